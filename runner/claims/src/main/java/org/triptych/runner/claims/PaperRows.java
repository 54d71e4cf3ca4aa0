package org.triptych.runner.claims;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.Reduction;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.statistics.Estimate;
import org.triptych.runner.statistics.Statistic;

/** The paper's own rows of a table; none where the experiment gives none. */
final class PaperRows {
  private final ResultTable table;
  private final RowIndex index;
  private final List<String> keys;
  private final List<String> sameFor;

  PaperRows(TableSpec.@Nullable Published published) {
    table = published == null ? new ResultTable() : published.toTable();
    index = new RowIndex(table);
    keys = published == null ? List.of() : published.keyColumns();
    sameFor = published == null ? List.of() : published.sameFor();
  }

  List<String> keys() {
    return keys;
  }

  /** The paper's values in a key column. */
  Set<String> keys(String column) {
    return keys.contains(column) ? index.values(column) : Set.of();
  }

  boolean has(String column) {
    return table.has(column);
  }

  static Literal cell(ResultRow row, String column) {
    return (Literal) row.cell(column);
  }

  Map<String, Literal> keyOf(ResultRow row) {
    Map<String, Literal> key = new LinkedHashMap<>();
    keys.forEach(column -> key.put(column, cell(row, column)));
    return key;
  }

  /** The row's keys as our table spells them; shorter if it lacks one. */
  List<String> keyIn(RowIndex ours, ResultRow row) {
    return keys.stream()
        .flatMap(column -> ours.spelling(column, cell(row, column)).stream())
        .toList();
  }

  /**
   * The rows by their keys as a table of ours spells them; none if it lacks one of those columns.
   */
  Map<List<String>, ResultRow> byKeyIn(ResultTable ours) {
    Map<List<String>, ResultRow> rows = new HashMap<>();
    if (keys.stream().allMatch(ours::has)) {
      RowIndex spellings = new RowIndex(ours, this::keys);
      table.records().forEach(row -> rows.putIfAbsent(keyIn(spellings, row), row));
    }
    return rows;
  }

  /** The rows that agree with the measure's choice, as far as the paper has its columns. */
  List<ResultRow> matching(Measure measure) {
    Map<String, Literal> shared = new LinkedHashMap<>(measure.where());
    shared.keySet().retainAll(table.columns());
    return index.matching(shared).stream()
        .filter(
            row ->
                measure.from() == null
                    || place(row, measure).map(x -> x.compareTo(measure.from()) >= 0).orElse(true))
        .toList();
  }

  /** Those of them for which the paper does not leave the measure's figure out. */
  List<ResultRow> about(Measure measure) {
    return matching(measure).stream()
        .filter(
            row ->
                measure.figures().stream()
                    .filter(table::has)
                    .noneMatch(column -> figure(row, column).isAbsent()))
        .toList();
  }

  /** Nothing if the measure has no {@code along}, or the paper no figure in it. */
  Optional<BigDecimal> place(ResultRow row, Measure measure) {
    return Optional.ofNullable(measure.along()).flatMap(row::number);
  }

  private Figure figure(ResultRow row, String column) {
    return Figure.parse(row.text(column))
        .orElseThrow(
            () ->
                new InputException(
                    "the published "
                        + column
                        + " of "
                        + row.name(keys)
                        + " is \""
                        + row.text(column)
                        + "\", which is not a number"));
  }

  /**
   * The columns by which the measure picks rows, and of which the paper's rows do not say whose
   * they are.
   */
  List<String> unclear(Measure measure) {
    return prints(measure)
        ? measure.where().keySet().stream()
            .filter(column -> !table.has(column) && !sameFor.contains(column))
            .toList()
        : List.of();
  }

  private boolean prints(Measure measure) {
    return Stream.concat(measure.figures().stream(), Stream.ofNullable(measure.along()))
        .allMatch(table::has);
  }

  /** The measure of these rows of the paper's, with every value that their rounding allows. */
  Optional<Statistic> statistic(Measure measure, List<ResultRow> rows) {
    if (rows.isEmpty()
        || (measure.along() != null && rows.stream().anyMatch(row -> place(row, measure).isEmpty()))
        || !prints(measure)
        || !unclear(measure).isEmpty()
        || (measure.kind() == Reduction.VALUE && rows.size() > 1)) {
      return Optional.empty();
    }
    List<Statistic.Point> points = new ArrayList<>();
    for (ResultRow row : rows) {
      Estimate y = printed(row, measure.column());
      if (measure.over() != null) {
        Estimate divisor = printed(row, measure.over());
        y = divisor.value().signum() == 0 ? Estimate.UNKNOWN : y.over(divisor);
      }
      points.add(
          new Statistic.Point(
              measure.along() == null
                  ? BigDecimal.valueOf(points.size())
                  : figure(row, measure.along()).value(),
              y));
    }
    points.sort(Comparator.comparing(Statistic.Point::x));
    // Where rows tie, the paper has several series, and the measure does not say which is meant.
    boolean ties =
        points.stream().map(point -> point.x().stripTrailingZeros()).distinct().count()
            < points.size();
    return ties && measure.kind().dependsOnOrder()
        ? Optional.empty()
        : Optional.of(Selection.reduced(points, measure, table.name()));
  }

  /**
   * The same of all its rows, to hold against the paper's own claim. A blank cell may hide any
   * value. There is nothing where the paper may mean other rows than the measure does, or has
   * rounded the places that it uses.
   */
  Optional<Statistic> ownTest(Measure measure, List<String> ourKeys) {
    boolean usesPlaces =
        measure.kind() == Reduction.EXPONENT || measure.kind() == Reduction.FIRST_ABOVE_ONE;
    return (usesPlaces && !keys.contains(measure.along()))
            || ourKeys.stream().anyMatch(key -> !table.has(key) && !sameFor.contains(key))
        ? Optional.empty()
        : statistic(measure, matching(measure));
  }

  private Estimate printed(ResultRow row, String column) {
    return keys.contains(column)
        ? Estimate.exact(figure(row, column))
        : Estimate.printed(figure(row, column));
  }
}
