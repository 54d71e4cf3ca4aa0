package org.triptych.runner.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.charts.Series;
import org.triptych.runner.experiment.ChartSpec;

/** Draws a table as its experiment's file asks. */
final class TableChart {
  private TableChart() {}

  /** A sweep gets one measured line for each of its settings. */
  static Chart of(ChartSpec spec, Table table, boolean samples) {
    ResultTable results = table.toResultTable();
    List<Column> swept =
        results.schema().stream().filter(column -> column.role() == Column.Role.SETTING).toList();
    List<String> styles = new ArrayList<>();
    List<Series> all = new ArrayList<>();
    for (ChartSpec.Line line : spec.lines()) {
      Series.Origin origin = origin(results, line);
      matching(matching(results, spec.where()), line.where()).records().stream()
          .collect(
              Collectors.groupingBy(
                  row ->
                      origin == Series.Origin.PAPER
                          ? ""
                          : swept.stream()
                              .map(column -> column.of() + " " + row.text(column.name()))
                              .collect(Collectors.joining(" ")),
                  LinkedHashMap::new,
                  Collectors.toList()))
          .forEach(
              (setting, rows) -> {
                List<Series.Value> values =
                    samples
                        ? means(
                            values(
                                spec,
                                line,
                                results.column(Column.Role.SPREAD, line.column()),
                                rows))
                        : values(
                                spec, line, results.column(Column.Role.SPREAD, line.column()), rows)
                            .stream()
                            .distinct()
                            .toList();
                String subject = line.label() + (setting.isEmpty() ? "" : ", " + setting);
                if (!values.isEmpty()) {
                  if (!styles.contains(subject)) {
                    styles.add(subject);
                  }
                  all.add(
                      new Series(
                          subject
                              + switch (origin) {
                                case MEASURED -> "";
                                case PAPER -> " (paper)";
                                case PREDICTED -> " (prediction, not measured)";
                              },
                          origin,
                          styles.indexOf(subject),
                          values));
                }
              });
    }
    return new Chart(spec.title(), spec.across(), spec.up(), spec.log(), all, table.source());
  }

  /** One point for all the samples at each x. */
  private static List<Series.Value> means(List<Series.Value> samples) {
    return samples.stream()
        .collect(Collectors.groupingBy(Series.Value::x, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(
            alike -> {
              Samples ys = Samples.of(alike, Series.Value::y);
              return new Series.Value(alike.get(0).x(), ys.mean(), ys.spread().orElse(0), "");
            })
        .toList();
  }

  private static Series.Origin origin(ResultTable table, ChartSpec.Line line) {
    List<Column.Role> roles =
        Stream.concat(Stream.of(line.column()), Stream.ofNullable(line.over()))
            .filter(table::has)
            .map(column -> table.requireColumn(column).role())
            .toList();
    return roles.indexOf(Column.Role.PUBLISHED) == 0
        ? Series.Origin.PAPER
        : roles.contains(Column.Role.PREDICTED) ? Series.Origin.PREDICTED : Series.Origin.MEASURED;
  }

  /** An export may lack a quoted column by which a chart picks its rows. */
  private static ResultTable matching(ResultTable table, Map<String, Literal> wanted) {
    return table.columns().containsAll(wanted.keySet())
        ? table.where(wanted)
        : table.with(List.of());
  }

  private static List<Series.Value> values(
      ChartSpec spec, ChartSpec.Line line, Optional<String> spreads, List<ResultRow> rows) {
    return rows.stream()
        .map(
            row -> {
              double divisor = line.over() == null ? 1 : row.approximately(line.over());
              // The spread of a ratio is not that of its dividend.
              double spread = line.over() == null ? spreads.map(row::approximately).orElse(0.0) : 0;
              return new Series.Value(
                  row.approximately(spec.x()),
                  row.approximately(line.column()) / divisor,
                  Double.isNaN(spread) ? 0 : spread,
                  "");
            })
        .filter(
            value ->
                Double.isFinite(value.x() + value.y())
                    && (!spec.log() || (value.x() > 0 && value.y() > 0)))
        .sorted(Comparator.comparingDouble(Series.Value::x))
        .toList();
  }
}
