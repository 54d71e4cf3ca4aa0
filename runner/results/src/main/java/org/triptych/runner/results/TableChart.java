package org.triptych.runner.results;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.Digits;
import org.triptych.formats.Figure;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.charts.Series;
import org.triptych.runner.claims.RunTable;
import org.triptych.runner.claims.ShownTable;
import org.triptych.runner.experiment.ChartSpec;

/** Draws a table as its experiment's file asks. */
final class TableChart {
  private static final int MOST_CATEGORIES = 60;
  private static final int MOST_SERIES = 24;

  private final ChartSpec spec;
  private final ShownTable table;
  private final UnaryOperator<String> words;
  private final List<String> categories = new ArrayList<>();
  private final List<String> styles = new ArrayList<>();
  private final Set<String> leftOut = new LinkedHashSet<>();
  private final Map<Map<String, Literal>, ResultTable> rowsByChoice = new HashMap<>();
  private final boolean byCategory;

  private record Dot(ResultRow row, Series.Value value) {}

  private TableChart(ChartSpec spec, ShownTable table, UnaryOperator<String> words) {
    this.spec = spec;
    this.table = table;
    this.words = words;
    byCategory =
        spec.categories()
            || spec.lines().stream()
                .flatMap(line -> rows(line).records().stream())
                .map(row -> row.text(spec.x()))
                .anyMatch(x -> Figure.parse(x).isEmpty());
  }

  /** {@code words} puts the name of a column, or the value of a key, into words. */
  static Chart of(ChartSpec spec, ShownTable table, UnaryOperator<String> words, String source) {
    TableChart chart = new TableChart(spec, table, words);
    List<Series> series =
        spec.lines().stream().flatMap(line -> chart.series(line).stream()).toList();
    return new Chart(
        spec.title(),
        spec.across(),
        spec.up(),
        spec.log(),
        chart.categories.stream().map(chart::heading).toList(),
        series,
        Stream.concat(Stream.of(source), chart.leftOut.stream())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("; ")));
  }

  private ResultTable rows(ChartSpec.Line line) {
    return rowsByChoice.computeIfAbsent(
        line.within(spec.where()),
        where -> table.rows(where, List.of(spec.x()), spec.x(), spec.only()));
  }

  /**
   * One for each setting of a sweep, and for each value of any other key by which rows that share
   * an x differ.
   */
  private List<Series> series(ChartSpec.Line line) {
    ResultTable rows = rows(line);
    Series.Origin origin = origin(rows, line);
    List<Dot> dots =
        rows.records().stream()
            .flatMap(row -> value(rows, row, line).map(value -> new Dot(row, value)).stream())
            .toList();
    // The paper's figures repeat beside each of our rows that they stand for.
    UnaryOperator<Stream<Series.Value>> once =
        values -> origin == Series.Origin.PAPER ? values.distinct() : values;
    List<String> apart = keysApart(dots, once.apply(dots.stream().map(Dot::value)).count());
    return dots.stream()
        .collect(
            Collectors.groupingBy(
                dot -> dot.row.texts(apart), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(
            some ->
                series(
                    line.label()
                        + apart.stream()
                            .map(
                                key ->
                                    ", "
                                        + name(rows.requireColumn(key))
                                        + " "
                                        + words.apply(some.get(0).row.text(key)))
                            .collect(Collectors.joining()),
                    origin,
                    once.apply(some.stream().map(Dot::value))
                        .sorted(Comparator.comparingDouble(Series.Value::x))
                        .toList()))
        .toList();
  }

  /** The first keys that tell so many figures apart, where x alone does not. */
  private List<String> keysApart(List<Dot> dots, long figures) {
    List<String> apart = new ArrayList<>();
    LongSupplier told =
        () ->
            dots.stream()
                .map(dot -> List.of(dot.row.texts(apart), dot.value.x()))
                .distinct()
                .count();
    for (String key : Stream.concat(table.settings().stream(), table.keys().stream()).toList()) {
      long before = told.getAsLong();
      apart.add(key);
      if (before >= figures
          || told.getAsLong() == before
          || dots.stream().map(dot -> dot.row.texts(apart)).distinct().count() > MOST_SERIES) {
        apart.remove(key);
      }
    }
    return apart;
  }

  private String name(Column key) {
    return words.apply(key.role() == Column.Role.SETTING ? key.of() : key.name());
  }

  private Series series(String subject, Series.Origin origin, List<Series.Value> values) {
    if (!styles.contains(subject)) {
      styles.add(subject);
    }
    return new Series(
        subject
            + switch (origin) {
              case MEASURED -> "";
              case PAPER -> " (paper)";
              case PREDICTED -> " (prediction, not measured)";
            },
        origin,
        styles.indexOf(subject),
        values);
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

  private Optional<Series.Value> value(ResultTable rows, ResultRow row, ChartSpec.Line line) {
    ShownTable.Pair pair = table.pair(rows, row, line.column(), line.over());
    double y =
        Figure.number(RunTable.undressed(pair.ours()))
            .map(BigDecimal::doubleValue)
            .orElse(Double.NaN);
    if (Double.isNaN(y) || !rows.has(spec.x())) {
      return Optional.empty();
    }
    if (spec.log() && (y <= 0 || (!byCategory && row.approximately(spec.x()) <= 0))) {
      leftOut.add("values of 0 or less are left out");
      return Optional.empty();
    }
    return Optional.of(
            new Series.Value(
                byCategory ? place(row.text(spec.x())) : row.approximately(spec.x()),
                y,
                Figure.number(pair.spread()).map(BigDecimal::doubleValue).orElse(0.0),
                ""))
        .filter(value -> !Double.isNaN(value.x()));
  }

  private double place(String category) {
    if (!categories.contains(category)) {
      if (categories.size() == MOST_CATEGORIES) {
        leftOut.add("only the first " + MOST_CATEGORIES + " categories are drawn");
        return Double.NaN;
      }
      categories.add(category);
    }
    return categories.indexOf(category);
  }

  /** A category in words, with the chart's ratio for it. */
  private String heading(String category) {
    ChartSpec.Line ratio = spec.ratio();
    if (ratio == null) {
      return words.apply(category);
    }
    ResultTable rows = rows(ratio);
    UnaryOperator<String> brief =
        figure -> Figure.number(figure).map(Digits::inProse).orElse("not measured");
    return words.apply(category)
        + rows.records().stream()
            .filter(row -> row.text(spec.x()).equals(category))
            .map(
                row -> {
                  ShownTable.Pair pair = table.pair(rows, row, ratio.column(), ratio.over());
                  return ". "
                      + (ratio.label() + " " + RunTable.settingOf(rows, row).label()).strip()
                      + ": "
                      + brief.apply(pair.ours())
                      + (pair.paper().isEmpty()
                          ? ""
                          : " (paper: " + brief.apply(pair.paper()) + ")");
                })
            .collect(Collectors.joining());
  }
}
