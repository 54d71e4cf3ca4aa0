package org.triptych.runner.comparison;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Optional;
import org.triptych.formats.Figure;
import org.triptych.runner.printed.Cell;
import org.triptych.runner.printed.Part;

/**
 * Holds one cell of ours against the printed one.
 *
 * @param power of ten that takes ours to the paper's unit
 * @param stars whether both tables mark significance with stars
 * @param errorBeside our partner of the standard error that the paper prints in the next column
 */
record CellCheck(
    PaperCells paper,
    PaperCells.Place place,
    OurCell ours,
    int power,
    boolean stars,
    Optional<OurCell> errorBeside,
    int paperRuns) {
  private Cell printed() {
    return requireNonNull(paper.cells.get(place));
  }

  Comparison.Entry check(Part part) {
    Figure printed = printed().get(part).orElseThrow();
    Optional<OurFigure> found = ourFigure(part);
    if (found.isEmpty()) {
      return Comparison.missing(
          paper, place, part, ours.gap(part), ours.figures(Part.VALUE).isEmpty());
    }
    OurFigure our = found.get();
    String unit = ours.first().unit();
    boolean otherUnit =
        !unit.isEmpty()
            && !paper.unit(place).isEmpty()
            && !unit.strip().equalsIgnoreCase(paper.unit(place).strip());
    Optional<BigDecimal> error =
        printedError()
            .filter(
                any ->
                    part != Part.ERROR && paper.bracket(place) == PaperCells.Bracket.STANDARD_ERROR)
            .map(Figure::value);
    Outcome outcome = otherUnit ? Outcome.LARGE : Distance.outcome(printed, our, error, paperRuns);
    Optional<Conclusion> changes =
        outcome != Outcome.SAME
                && printed.kind() == Figure.Kind.NUMBER
                && printed.value().signum() * our.value().signum() < 0
            ? Optional.of(Conclusion.SIGN)
            : Optional.of(Conclusion.SIGNIFICANCE)
                .filter(
                    any ->
                        part == Part.VALUE
                            ? starsDiffer() || crossesALevel(printed, our)
                            : part != Part.ERROR
                                && outcome != Outcome.SAME
                                && crossesOne(printed, our));
    String slip =
        otherUnit
            ? "ours is in " + unit.strip() + ", the paper's in " + paper.unit(place).strip()
            : outcome.isWorseThan(Outcome.LAST_DIGIT)
                    || changes.equals(Optional.of(Conclusion.SIGN))
                ? new Slips(paper, place, part, printed, our)
                    .likeliest(paperRuns, isSame(printed().get(Part.VALUE), ourFigure(Part.VALUE)))
                : "";
    String hint =
        slip.isEmpty() && part == Part.VALUE && starsDiffer()
            ? "the paper has " + stars(printed()) + ", ours " + stars(ours.first())
            : slip;
    return new Comparison.Entry(
        new CheckedFigure(
            paper.heading(Axis.ROWS, place).name(),
            paper.heading(Axis.COLUMNS, place).name(),
            part,
            printed.text(),
            our.text(printed),
            outcome,
            changes,
            hint),
        our.samples().length,
        our.chance(printed, paperRuns),
        false);
  }

  private static String stars(Cell cell) {
    return cell.stars() == 0 ? "no star" : cell.stars() + (cell.stars() == 1 ? " star" : " stars");
  }

  private Optional<OurFigure> ourFigure(Part part) {
    return OurFigure.of(ours, part, power, paper.spread);
  }

  private Optional<Figure> printedError() {
    return printed()
        .get(Part.ERROR)
        .or(
            () ->
                paper
                    .errorBeside(place)
                    .map(paper.cells::get)
                    .flatMap(cell -> cell.get(Part.VALUE)));
  }

  private boolean starsDiffer() {
    return stars && printed().stars() != ours.first().stars();
  }

  private static boolean isSame(Optional<Figure> printed, Optional<OurFigure> our) {
    return printed.isPresent()
        && our.isPresent()
        && Distance.isSame(printed.get(), our.get().figure());
  }

  /**
   * Figures that round to the printed ones change nothing, even if the printed ones lie on the
   * other side.
   */
  private boolean crossesALevel(Figure printed, OurFigure our) {
    boolean same = Distance.isSame(printed, our.figure());
    boolean boundOfP =
        printed.kind() == Figure.Kind.BELOW
            && printed.value().scale() > 1
            && printed().unit().isEmpty();
    if (paper.holdsPValue(place) || boundOfP) {
      return !same
          && Significance.differ(
              Significance.ofPValue(printed), Significance.ofPValue(our.figure()));
    }
    Optional<Figure> error = printedError();
    Optional<OurFigure> ourError =
        errorBeside
            .flatMap(cell -> OurFigure.of(cell, Part.VALUE, power, paper.spread))
            .or(() -> ourFigure(Part.ERROR))
            .filter(found -> found.term() != Term.DEVIATION);
    return error.isPresent()
        && ourError.isPresent()
        && !(same && isSame(error, ourError))
        && Significance.differ(
            Significance.of(printed, error.get(), paper.bracket(place)),
            Significance.of(our.figure(), ourError.get().figure(), paper.bracket(place)));
  }

  /** An end of the interval of an odds ratio or the like. */
  private boolean crossesOne(Figure printed, OurFigure our) {
    return printed.value().compareTo(BigDecimal.ONE) * our.value().compareTo(BigDecimal.ONE) < 0
        && (paper.labels(place).anyMatch(Term::namesRatios)
            || paper
                .heading(
                    Axis.COLUMNS,
                    new PaperCells.Place(
                        place.row(), Math.max(paper.table.labels(), place.column() - 1)))
                .labels()
                .stream()
                .anyMatch(Term::namesRatios));
  }
}
