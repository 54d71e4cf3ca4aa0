package org.triptych.runner.results;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.triptych.formats.Column;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.runner.claims.RunTable;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.TableSpec;

/** Finds the rows that a claim rests on: its samples, where its table has any. */
public final class ClaimSamples {
  private final Run run;
  private final Experiment experiment;
  private final Map<String, RowIndex> indexes = new HashMap<>();
  private final Map<String, Map<String, Map<String, Literal>>> points = new HashMap<>();

  public ClaimSamples(Run run, Experiment experiment) {
    this.run = run;
    this.experiment = experiment;
  }

  /** The table that holds a measure's samples. */
  public TableSpec holder(Measure measure) {
    TableSpec spec = experiment.table(measure.table());
    return spec.samples() == null ? spec : experiment.table(spec.samples());
  }

  /** {@code measure} is that of the claim's own case, and {@code setting} its point of a sweep. */
  public ResultTable of(Measure measure, String setting) {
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
    TableSpec holder = holder(measure);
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
    return index(holder).table().with(rows);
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
