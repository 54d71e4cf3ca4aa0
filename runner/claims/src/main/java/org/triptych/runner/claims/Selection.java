package org.triptych.runner.claims;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.Reduction;
import org.triptych.runner.statistics.Estimate;
import org.triptych.runner.statistics.Interval;
import org.triptych.runner.statistics.Statistic;

/**
 * The measurements that a measure is about, in order: ours, and those of the paper's that we lack.
 */
final class Selection {
  private final Measurements ours;
  private final Measure measure;
  private final List<Entry> entries = new ArrayList<>();
  private final List<ResultRow> shared = new ArrayList<>();
  private final List<Map<String, Literal>> lacking = new ArrayList<>();
  private final List<Measured> measured;

  /**
   * {@code x} is unknown where the row has no figure along the column; a row that we lack has no
   * {@code rows}.
   */
  private record Entry(Optional<BigDecimal> x, List<ResultRow> rows) {}

  /** {@code cells} are those of the measure's column and its divisor. */
  private record Measured(Entry entry, List<Estimates.Cell> cells) {
    boolean dividesByZero() {
      return cells.size() > 1
          && cells.get(1).estimate().isKnown()
          && cells.get(1).estimate().value().signum() == 0;
    }
  }

  /** With {@code likeWithLike}, only rows for which the paper has the figure count. */
  static Selection of(Measurements ours, PaperRows paper, Measure measure, boolean likeWithLike) {
    return measure.compared().isEmpty()
        ? new Selection(ours, paper, measure, likeWithLike)
        : new Selection(
            ours,
            measure,
            Sides.of(ours, paper, measure, likeWithLike).stream()
                .map(side -> new Selection(ours, paper, measure.side(side), false))
                .toList());
  }

  /** Of the rows that a difference or a lead compares, one for each side. */
  private Selection(Measurements ours, Measure measure, List<Selection> sides) {
    this.ours = ours;
    this.measure = measure;
    measured =
        sides.stream()
            .map(
                side ->
                    side.measured.isEmpty()
                        ? new Measured(
                            new Entry(Optional.of(BigDecimal.ZERO), List.of()), List.of())
                        : side.measured.get(0))
            .toList();
    measured.forEach(side -> entries.add(side.entry));
    sides.forEach(side -> shared.addAll(side.shared));
    sides.forEach(side -> lacking.addAll(side.lacking()));
  }

  private Selection(Measurements ours, PaperRows paper, Measure measure, boolean likeWithLike) {
    this.ours = ours;
    this.measure = measure;
    List<ResultRow> papers = paper.about(measure);
    Map<List<String>, Integer> places = new HashMap<>();
    boolean papersRowsOnly = likeWithLike || measure.kind() == Reduction.LAST;
    (likeWithLike ? papers : paper.matching(measure))
        .forEach(row -> places.putIfAbsent(paper.keyIn(ours.index, row), places.size()));
    Set<List<String>> found = new HashSet<>();
    boolean allThePapers = true;
    for (List<ResultRow> rows : ours.chosen(measure)) {
      rows.forEach(row -> found.add(row.texts(paper.keys())));
      Integer place = places.get(rows.get(0).texts(paper.keys()));
      Optional<BigDecimal> x =
          x(rows.get(0), place == null ? places.size() + entries.size() : place);
      if ((place != null || !papersRowsOnly || papers.isEmpty())
          && x.map(at -> measure.from() == null || at.compareTo(measure.from()) >= 0)
              .orElse(true)) {
        entries.add(new Entry(x, rows));
        allThePapers &= place != null;
      }
    }
    for (ResultRow row : papers) {
      List<String> key = paper.keyIn(ours.index, row);
      if (found.contains(key)) {
        shared.add(row);
      } else {
        lacking.add(paper.keyOf(row));
        entries.add(
            new Entry(
                measure.along() == null
                    ? Optional.ofNullable(places.get(key)).map(BigDecimal::valueOf)
                    : paper.place(row, measure),
                List.of()));
      }
    }
    entries.sort(Comparator.comparing(entry -> entry.x.orElse(Interval.ENDLESS)));
    refuseWhatIsAmbiguous(allThePapers);
    measured =
        entries
            .subList(
                measure.kind() == Reduction.LAST ? Math.max(0, entries.size() - 1) : 0,
                entries.size())
            .stream()
            .map(
                entry ->
                    new Measured(
                        entry,
                        entry.rows.isEmpty() || entry.x.isEmpty()
                            ? List.of()
                            : measure.figures().stream()
                                .map(column -> ours.estimates.of(entry.rows, column))
                                .toList()))
            .toList();
  }

  private Optional<BigDecimal> x(ResultRow row, int place) {
    return measure.along() == null
        ? Optional.of(BigDecimal.valueOf(place))
        : Optional.of(Estimates.figure(ours.table, row, measure.along()))
            .filter(figure -> figure.kind() == Figure.Kind.NUMBER)
            .map(Figure::value);
  }

  private void refuseWhatIsAmbiguous(boolean allThePapers) {
    InputException.require(
        !measure.kind().takesOneRow() || entries.size() <= 1 || entries.size() == lacking.size(),
        ours.table.name()
            + (lacking.isEmpty() ? " has " : " and the paper have ")
            + entries.size()
            + " rows where the measure needs one; choose one with where:, or, if they are"
            + " samples of one measurement, name the column that numbers them with repeats:");
    if (!allThePapers) {
      SummaryRows.refuseAmongMeasurements(
          ours.table,
          ours.spec,
          entries.stream().flatMap(entry -> entry.rows.stream()).toList(),
          measure.column());
    }
    for (int i = 1; measure.kind().dependsOnOrder() && i < entries.size(); i++) {
      Entry one = entries.get(i - 1);
      Entry next = entries.get(i);
      if (!one.rows.isEmpty()
          && one.x.isPresent()
          && next.x.isPresent()
          && one.x.get().compareTo(next.x.get()) == 0) {
        throw ours.table.fault(
            (next.rows.isEmpty() ? one : next).rows.get(0),
            (next.rows.isEmpty() ? "another row of the paper's" : "line " + one.rows.get(0).line())
                + (measure.along() == null
                    ? " stands for the same row of the paper's"
                    : " also has " + one.rows.get(0).name(List.of(measure.along())))
                + ", so the rows have no one order; choose one series with where:, or name the"
                + " column of their samples with repeats:");
      }
    }
  }

  /** The figure as it was measured. */
  Statistic statistic() {
    return statistic((column, cell) -> 1);
  }

  /** {@code share} gives the least share of a column's figure that the truth may be. */
  Statistic statistic(ToDoubleBiFunction<String, Estimates.Cell> share) {
    if (measured.isEmpty()
        || (entries.stream().anyMatch(entry -> entry.x.isEmpty())
            && (measure.kind().dependsOnOrder() || measure.kind() == Reduction.EXPONENT))) {
      return Statistic.of(Estimate.UNKNOWN);
    }
    return Reductions.apply(
        measured.stream()
            .map(each -> new Statistic.Point(each.entry.x.orElse(BigDecimal.ZERO), y(each, share)))
            .toList(),
        measure,
        ours.table.name());
  }

  private Estimate y(Measured row, ToDoubleBiFunction<String, Estimates.Cell> share) {
    Estimate y = Estimate.UNKNOWN;
    for (int i = 0; i < row.cells.size(); i++) {
      double least = share.applyAsDouble(measure.figures().get(i), row.cells.get(i));
      Estimate cell =
          least == 1 ? row.cells.get(i).estimate() : row.cells.get(i).estimate().perhapsOnly(least);
      y = i == 0 ? cell : row.dividesByZero() ? Estimate.UNKNOWN : y.over(cell);
    }
    return y;
  }

  /** The paper's rows that we have too. */
  List<ResultRow> shared() {
    return shared;
  }

  /** The keys of the paper's rows that we lack, or the measure's own if no row at all has them. */
  List<Map<String, Literal>> lacking() {
    return entries.size() == lacking.size() && !measure.where().isEmpty()
        ? List.of(measure.where())
        : lacking;
  }

  /** Whether every row that the figure needs is there. */
  boolean isWhole() {
    return !measured.isEmpty() && measured.stream().noneMatch(each -> each.entry.rows.isEmpty());
  }

  /** The cells that the figure needs and for which the code gave none, in words. */
  List<String> gaps() {
    List<String> gaps = new ArrayList<>();
    for (Measured row : measured) {
      if (!row.entry.rows.isEmpty() && row.entry.x.isEmpty()) {
        gaps.add(measure.along() + " has no figure in line " + row.entry.rows.get(0).line());
      }
      if (row.dividesByZero()) {
        gaps.add("the divisor " + measure.over() + " is 0" + at(row));
      }
      row.cells.stream()
          .filter(cell -> !cell.gap().isEmpty())
          .forEach(cell -> gaps.add(cell.gap() + at(row)));
    }
    return gaps;
  }

  private String at(Measured row) {
    String name = ours.name(row.entry.rows.get(0), measure);
    return name.isEmpty() ? "" : " at " + name;
  }

  /** The least share of its time to which any row might yet fall. */
  double falling() {
    return measured.stream()
        .flatMap(row -> row.cells.stream())
        .mapToDouble(Estimates.Cell::falling)
        .reduce(1, Math::min);
  }

  /** The rows with fewer samples than others have, in words. */
  List<String> shortOfSamples() {
    int most =
        Math.max(
            ours.mostSamples, measured.stream().flatMapToInt(Selection::samples).max().orElse(0));
    return measured.stream()
        .flatMap(
            row ->
                samples(row).min().stream()
                    .filter(count -> count < most)
                    .mapToObj(count -> count + " of " + most + at(row)))
        .toList();
  }

  private static IntStream samples(Measured row) {
    return row.cells.stream().flatMapToInt(cell -> cell.estimate().samples().stream());
  }
}
