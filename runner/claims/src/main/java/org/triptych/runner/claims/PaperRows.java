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
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.runner.comparison.Comparison;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.Published;
import org.triptych.runner.experiment.Reduction;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.printed.Cell;
import org.triptych.runner.printed.Part;
import org.triptych.runner.statistics.Estimate;
import org.triptych.runner.statistics.Statistic;

/** The paper's own rows of a table; none where the experiment gives none. */
final class PaperRows {
  private final ResultTable table;
  private final RowIndex index;
  private final List<String> keys;
  private final List<String> sameFor;

  static final PaperRows NONE = new PaperRows(new ResultTable(), List.of());

  private PaperRows(ResultTable table, List<String> sameFor) {
    this.table = table;
    this.sameFor = sameFor;
    index = new RowIndex(table);
    keys = table.columns(Column::namesRows);
  }

  /** A table from a file takes the keys and columns of ours, and so has no rows without that. */
  static PaperRows of(TableSpec spec, Supplier<Optional<ResultTable>> ours) {
    Published paper = spec.published();
    if (paper == null) {
      return NONE;
    }
    return paper.file() == null
        ? new PaperRows(paper.toTable(), paper.sameFor())
        : ours.get()
            .map(
                table ->
                    new PaperRows(
                        new Comparison(paper.layout(), table, paper.pairing(spec)).papersFigures(),
                        paper.sameFor()))
            .orElse(NONE);
  }

  List<String> figureColumns() {
    return table.columns(column -> !column.namesRows());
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

  /** The rows with these values, as far as the paper has their columns. */
  List<ResultRow> matching(Map<String, Literal> where) {
    Map<String, Literal> shared = new LinkedHashMap<>(where);
    shared.keySet().retainAll(table.columns());
    return index.matching(shared);
  }

  /** The rows that agree with the measure's choice, as far as the paper has its columns. */
  List<ResultRow> matching(Measure measure) {
    return matching(measure.where()).stream()
        .filter(
            row ->
                measure.between().entrySet().stream()
                    .allMatch(
                        sides ->
                            !table.has(sides.getKey())
                                || sides.getValue().stream()
                                    .anyMatch(side -> side.matches(row.text(sides.getKey())))))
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
    return figure(row, column, Part.VALUE);
  }

  private Figure figure(ResultRow row, String column, Part part) {
    String text = row.text(column);
    Cell cell = Cell.read(text);
    InputException.require(
        cell.kind() == Cell.Kind.ABSENT || (cell.hasFigures() && !cell.isDoubtful(text)),
        "the published "
            + column
            + " of "
            + row.name(keys)
            + " is \""
            + text
            + "\", which is not a number");
    return cell.get(part).orElse(Figure.ABSENT);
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
    return measure.compared().isEmpty()
        ? reduced(measure, rows)
        : bySide(measure, rows).flatMap(sides -> reduced(measure, sides));
  }

  /**
   * One row for each side of a difference or a lead, with the named ones first; nothing if these
   * are not that.
   */
  private Optional<List<ResultRow>> bySide(Measure measure, List<ResultRow> rows) {
    String column = measure.compared().orElseThrow();
    List<ResultRow> named =
        measure.sides().stream()
            .flatMap(side -> rows.stream().filter(row -> side.matches(row.text(column))))
            .toList();
    boolean oneEach =
        rows.stream().map(row -> row.text(column)).distinct().count() == rows.size()
            && named.size() == measure.sides().size();
    return Optional.of(
            Stream.concat(named.stream(), rows.stream().filter(row -> !named.contains(row)))
                .toList())
        .filter(any -> oneEach);
  }

  private Optional<Statistic> reduced(Measure measure, List<ResultRow> rows) {
    if (rows.isEmpty()
        || (measure.along() != null && rows.stream().anyMatch(row -> place(row, measure).isEmpty()))
        || !prints(measure)
        || !unclear(measure).isEmpty()
        || (measure.kind().takesOneRow() && rows.size() > 1)) {
      return Optional.empty();
    }
    if (measure.kind() == Reduction.DEVIATION) {
      return Optional.of(
          Statistic.of(Estimate.printed(figure(rows.get(0), measure.column(), Part.ERROR))));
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
        : Optional.of(Reductions.apply(points, measure, table.name()));
  }

  /**
   * The same of all its rows, to hold against the paper's own claim. A blank cell may hide any
   * value. There is nothing where the paper may mean other rows than the measure does, or has
   * rounded the places that it uses.
   */
  Optional<Statistic> ownTest(Measure measure, List<String> ourKeys) {
    boolean usesPlaces =
        measure.kind() == Reduction.EXPONENT || measure.kind() == Reduction.FIRST_ABOVE_ONE;
    // What the paper prints after ± need not be a deviation.
    return measure.kind() == Reduction.DEVIATION
            || (usesPlaces && !keys.contains(measure.along()))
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
