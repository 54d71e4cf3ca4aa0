package org.triptych.runner.comparison;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.formats.Figure;
import org.triptych.runner.printed.Cell;
import org.triptych.runner.printed.Part;

/** Names the slip that would explain why a figure of ours is not the printed one. */
record Slips(PaperCells paper, PaperCells.Place place, Part part, Figure printed, OurFigure ours) {
  private static final List<Integer> USUAL_RUNS = List.of(3, 5, 10, 20, 25, 30, 50, 100);

  /** Empty if none would. */
  String likeliest(int paperRuns, boolean valueIsSame) {
    if (ours.figure().kind() != Figure.Kind.NUMBER) {
      return "ours is only a bound";
    }
    if (printed.kind() != Figure.Kind.NUMBER || printed.value().signum() == 0) {
      return "";
    }
    return Stream.of(
            Optional.of("only the sign differs").filter(any -> fits(ours.value().negate())),
            factor(List.of(2)),
            fewerDigits(),
            deviation(
                Stream.concat(
                    Stream.of(ours.samples().length, paperRuns),
                    paper.counts(place).map(count -> count.value().intValue()))),
            neighbour(),
            factor(printed.value().precision() > 1 ? List.of(1, 3) : List.of()),
            deviation(
                valueIsSame && printed.value().precision() > 1
                    ? USUAL_RUNS.stream()
                    : Stream.empty()))
        .flatMap(Optional::stream)
        .findFirst()
        .orElse("");
  }

  private boolean fits(BigDecimal value) {
    return Distance.isSame(printed, new Figure(Figure.Kind.NUMBER, value));
  }

  private Optional<String> factor(List<Integer> powers) {
    return powers.stream()
        .filter(
            power ->
                fits(ours.value().scaleByPowerOfTen(power))
                    || fits(ours.value().scaleByPowerOfTen(-power)))
        .findFirst()
        .map(
            power ->
                "a factor of "
                    + BigDecimal.TEN.pow(power)
                    + (power == 2 ? ", as between a share and a percentage" : ""));
  }

  private Optional<String> fewerDigits() {
    return Optional.of("ours is written with fewer digits")
        .filter(
            any ->
                ours.samples().length == 1
                    && ours.value().scale() > 0
                    && ours.value().scale() < printed.value().scale()
                    && Distance.isSame(ours.figure(), printed));
  }

  private Optional<String> deviation(Stream<Integer> counts) {
    return counts
        .filter(count -> part == Part.ERROR && count > 1)
        .flatMap(
            count -> {
              BigDecimal root = BigDecimal.valueOf(Math.sqrt(count));
              return fits(ours.value().divide(root, MathContext.DECIMAL64))
                  ? Stream.of(
                      "ours may be a standard deviation, and the paper's the standard error of "
                          + count)
                  : fits(ours.value().multiply(root))
                      ? Stream.of(
                          "the paper's may be a standard deviation, and ours the standard error of "
                              + count)
                      : Stream.empty();
            })
        .findFirst();
  }

  private Optional<String> neighbour() {
    return Stream.of(List.of(0, -1), List.of(0, 1), List.of(-1, 0), List.of(1, 0))
        .map(step -> new PaperCells.Place(place.row() + step.get(0), place.column() + step.get(1)))
        .filter(
            next ->
                paper
                    .cells
                    .getOrDefault(next, Cell.EMPTY)
                    .get(part)
                    .filter(
                        figure ->
                            figure.kind() == Figure.Kind.NUMBER
                                && Distance.isSame(figure, ours.figure()))
                    .isPresent())
        .findFirst()
        .map(
            next -> {
              Axis axis = next.row() == place.row() ? Axis.COLUMNS : Axis.ROWS;
              return "ours is what the paper prints in the neighbouring "
                  + axis.noun()
                  + ", "
                  + paper.heading(axis, next).name();
            });
  }
}
