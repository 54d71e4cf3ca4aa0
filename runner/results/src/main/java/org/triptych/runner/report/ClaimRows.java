package org.triptych.runner.report;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.triptych.formats.Column;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.runner.claims.RunTable;
import org.triptych.runner.display.Display;
import org.triptych.runner.display.Html;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;

/** The rows that a claim rests on: its samples, where its table has any. */
final class ClaimRows {
  private static final int MOST_ROWS = 200;

  private final Run run;
  private final Experiment experiment;
  private final Map<String, RowIndex> indexes = new HashMap<>();
  private final Map<String, Map<String, Map<String, Literal>>> points = new HashMap<>();

  /**
   * One claim's rows.
   *
   * @param file the path, from the report's folder, of the file that holds them
   */
  record Shown(String title, String html, String file) {}

  ClaimRows(Run run, Experiment experiment) {
    this.run = run;
    this.experiment = experiment;
  }

  /** {@code measure} is that of the claim's own case. Nothing, if the run has no such rows. */
  Optional<Shown> of(Measure measure, String setting) {
    TableSpec spec = experiment.table(measure.table());
    List<ResultRow> own =
        matching(spec, measure.where(), setting).stream()
            .filter(
                row ->
                    measure.between().entrySet().stream()
                        .allMatch(
                            sides ->
                                sides.getValue().stream()
                                    .anyMatch(side -> side.matches(row.text(sides.getKey())))))
            .filter(
                row ->
                    measure.from() == null
                        || row.number(requireNonNull(measure.along()))
                            .map(x -> x.compareTo(measure.from()) >= 0)
                            .orElse(true))
            .toList();
    TableSpec holder = spec.samples() == null ? spec : experiment.table(spec.samples());
    List<ResultRow> rows =
        spec.samples() == null
            ? own
            : own.stream()
                .flatMap(
                    mean ->
                        matching(
                            holder,
                            spec.keys().stream()
                                .collect(
                                    Collectors.toMap(
                                        key -> key, key -> Literal.unquoted(mean.text(key)))),
                            setting)
                            .stream())
                .toList();
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    ResultTable all = index(holder).table();
    Table table =
        new Table(
            all.with(rows.subList(0, Math.min(rows.size(), MOST_ROWS)))
                .select(
                    all.columns(
                        column ->
                            column.namesRows() || measure.columns().contains(column.name()))));
    String noun = holder.repeats() == null ? "row" : "sample";
    return Optional.of(
        new Shown(
            rows.size() == 1 ? "Its " + noun : "Its " + rows.size() + " " + noun + "s",
            Html.printed(
                table
                    .display(
                        experiment::heading,
                        (row, column, text) ->
                            new Display.Cell(
                                FurtherTable.inWords(experiment, holder, column, text)))
                    .noting(
                        rows.size() > MOST_ROWS ? "These are the first " + MOST_ROWS + "." : "")),
            run.folder().tablePath(experiment.name(), holder.name())));
  }

  private RowIndex index(TableSpec spec) {
    return indexes.computeIfAbsent(
        spec.name(), name -> new RowIndex(run.table(experiment.name(), name).toResultTable()));
  }

  /** An export may lack a quoted column by which a claim picks its rows. */
  private List<ResultRow> matching(TableSpec spec, Map<String, Literal> where, String setting) {
    RowIndex index = index(spec);
    Map<String, Literal> point =
        points.computeIfAbsent(spec.name(), any -> pointsOf(index.table())).get(setting);
    if (point == null || !index.table().columns().containsAll(where.keySet())) {
      return List.of();
    }
    Map<String, Literal> both = new LinkedHashMap<>(where);
    both.putAll(point);
    return index.matching(both);
  }

  /** By the label of each point of a sweep, the cells that pick its rows. */
  private static Map<String, Map<String, Literal>> pointsOf(ResultTable table) {
    List<String> settings = table.columns(column -> column.role() == Column.Role.SETTING);
    Map<String, Map<String, Literal>> points = new HashMap<>();
    table
        .records()
        .forEach(
            row ->
                points.computeIfAbsent(
                    RunTable.settingOf(table, row).label(),
                    any ->
                        settings.stream()
                            .collect(
                                Collectors.toMap(
                                    column -> column, column -> Literal.text(row.text(column))))));
    return points;
  }
}
