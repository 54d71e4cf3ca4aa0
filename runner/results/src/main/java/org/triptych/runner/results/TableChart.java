package org.triptych.runner.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Figures;
import org.triptych.formats.Samples;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.charts.Series;
import org.triptych.runner.experiment.ChartSpec;

/** Draws a table as its experiment's file asks. */
final class TableChart {
  private TableChart() {}

  /** A sweep gets one measured line for each of its settings. */
  static Chart of(ChartSpec spec, Table table, boolean samples) {
    List<String> swept =
        table.columns().stream().filter(column -> column.startsWith(RunFolder.SWEPT)).toList();
    List<String> styles = new ArrayList<>();
    List<Series> all = new ArrayList<>();
    for (ChartSpec.Line line : spec.lines()) {
      Series.Origin origin =
          line.column().startsWith("paper_")
              ? Series.Origin.PAPER
              : Stream.of(line.column(), String.valueOf(line.over()))
                      .anyMatch(column -> column.startsWith("predicted_"))
                  ? Series.Origin.PREDICTED
                  : Series.Origin.MEASURED;
      matching(matching(table, spec.where()), line.where()).rows().stream()
          .collect(
              Collectors.groupingBy(
                  row ->
                      origin == Series.Origin.PAPER
                          ? ""
                          : Figures.naming(row, swept)
                              .replace(RunFolder.SWEPT, "")
                              .replace("=", " "),
                  LinkedHashMap::new,
                  Collectors.toList()))
          .forEach(
              (setting, rows) -> {
                List<Series.Value> values =
                    samples
                        ? means(values(spec, line, rows))
                        : values(spec, line, rows).stream().distinct().toList();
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

  private static Table matching(Table table, Map<String, String> wanted) {
    Table rows = table;
    for (Map.Entry<String, String> cell : wanted.entrySet()) {
      rows = rows.where(cell.getKey(), cell.getValue());
    }
    return rows;
  }

  private static List<Series.Value> values(
      ChartSpec spec, ChartSpec.Line line, List<Map<String, String>> rows) {
    return rows.stream()
        .map(
            row -> {
              double divisor = line.over() == null ? 1 : Figures.number(row, line.over());
              // The spread of a ratio is not that of its dividend.
              double spread = line.over() == null ? Figures.number(row, line.column() + "_sd") : 0;
              return new Series.Value(
                  Figures.number(row, spec.x()),
                  Figures.number(row, line.column()) / divisor,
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
