package org.triptych.runner.claims;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.triptych.formats.Digits;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Expectation;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.experiment.Reduction;
import org.triptych.runner.statistics.Estimate;
import org.triptych.runner.statistics.Interval;
import org.triptych.runner.statistics.Statistic;

/** One case of a claim: held against the paper's own rows first, and then against ours. */
final class ClaimCase {
  private final Claim claim;
  private final Measure measure;
  private final PaperRows paper;
  private final Optional<BigDecimal> claimed;
  private final Optional<Interval> bound;
  private final Optional<Selection> rows;
  private final Statistic measured;
  private final Ruling ruling;

  /** {@code ours} is there unless an obstacle keeps the run from testing the claim. */
  ClaimCase(
      Plan plan,
      Claim claim,
      Measure measure,
      PaperRows paper,
      Optional<Measurements> ours,
      Optional<Ruling> obstacle) {
    this.claim = claim;
    this.measure = measure;
    this.paper = paper;
    Optional<Statistic> printed = paper.statistic(measure, paper.about(measure));
    bound =
        printed
            .filter(this::isBound)
            .filter(any -> measure.kind() == Reduction.VALUE && claim.expect().within() != null)
            .map(Statistic::interval)
            .filter(ends -> ends.finiteEnds().size() == 1);
    claimed =
        Optional.ofNullable(claim.paper())
            .or(() -> printed.filter(figure -> !isBound(figure)).flatMap(Statistic::value));
    Optional<Ruling> untested =
        paper
            .ownTest(measure, plan.experiment().table(measure.table()).naming())
            .flatMap(figure -> contradiction(claim, figure))
            .or(() -> obstacle)
            .or(
                () ->
                    Optional.of(
                            Ruling.undecided(
                                Reason.DATA,
                                "the published rows give no figure to compare ours with; give it as"
                                    + " paper:"))
                        .filter(any -> allowed().isEmpty()));
    Supplier<Selection> selecting =
        () -> Selection.of(ours.orElseThrow(), paper, measure, marginIsAroundPapersRows());
    if (untested.isPresent()) {
      rows = ours.flatMap(any -> ifUsable(selecting));
      measured =
          rows.flatMap(some -> ifUsable(some::statistic)).orElse(Statistic.of(Estimate.UNKNOWN));
      ruling = untested.get();
    } else {
      rows = Optional.of(selecting.get());
      measured = rows.get().statistic();
      ruling =
          new Weighing(
                  plan, claim, allowed().orElseThrow(), ours.orElseThrow(), rows.get(), measured)
              .ruling();
    }
  }

  /** A run that cannot test a claim need not have measured it. */
  static <T> Optional<T> ifUsable(Supplier<T> reading) {
    try {
      return Optional.of(reading.get());
    } catch (InputException notMeasured) {
      return Optional.empty();
    }
  }

  private boolean marginIsAroundPapersRows() {
    return claim.paper() == null && claim.expect().needsThePapersFigure();
  }

  /**
   * A figure such as {@code <.001} can be no margin's centre; a distance counts from its one end.
   */
  private boolean isBound(Statistic printed) {
    return marginIsAroundPapersRows()
        && measure.kind() != Reduction.FIRST_ABOVE_ONE
        && printed.interval().finiteEnds().size() < 2;
  }

  Optional<Interval> allowed() {
    return bound
        .map(
            ends ->
                new Interval(
                    ends.low().subtract(claim.expect().within(), Interval.WORKING),
                    ends.high().add(claim.expect().within(), Interval.WORKING)))
        .or(() -> claim.expect().allowed(claimed));
  }

  Ruling ruling() {
    return ruling.noting(
        Stream.concat(
            unclear(paper, measure),
            bound.stream()
                .map(
                    ends ->
                        "the paper prints only that the figure is "
                            + (Interval.finite(ends.low()).isEmpty() ? "below " : "above ")
                            + Digits.brief(ends.finiteEnds().get(0), List.of()))));
  }

  Judgement.Ours ours() {
    boolean none =
        measured.value().isEmpty()
            && (rows.isEmpty() || ruling.verdict() != Verdict.NOT_REPRODUCED);
    return new Judgement.Ours(
        measured.value(),
        measured.interval(),
        measured.spread(),
        OptionalInt.of(measured.samples().orElse(none ? 0 : 1)));
  }

  /** Beside a limit the paper's figure is only shown, so it is that of the same rows as ours. */
  Optional<BigDecimal> paperToShow() {
    return claim.paper() == null
            && !marginIsAroundPapersRows()
            && measured.value().isPresent()
            && ruling.verdict() != Verdict.CONTRADICTORY
        ? paper.statistic(measure, rows.orElseThrow().shared()).flatMap(Statistic::value)
        : claimed;
  }

  /**
   * That accuses the authors, so it must hold however they rounded their table and the figure that
   * they claim.
   */
  private static Optional<Ruling> contradiction(Claim claim, Statistic printed) {
    // A turning point is one of the table's keys, and those are not rounded.
    Optional<Interval> claimed =
        Optional.ofNullable(claim.paper())
            .map(
                value -> {
                  BigDecimal rounding =
                      claim.measure().kind() == Reduction.FIRST_ABOVE_ONE
                          ? BigDecimal.ZERO
                          : new Figure(Figure.Kind.NUMBER, value).rounding();
                  return new Interval(value.subtract(rounding), value.add(rounding));
                });
    List<Optional<Expectation.Side>> sides =
        Stream.of(claimed.map(Interval::low), claimed.map(Interval::high))
            .map(
                figure ->
                    claim
                        .expect()
                        .allowed(figure)
                        .map(allowed -> claim.expect().sideOf(printed.interval(), allowed)))
            .distinct()
            .toList();
    return sides
        .get(0)
        .filter(
            side ->
                sides.size() == 1
                    && (side == Expectation.Side.TOO_LOW || side == Expectation.Side.TOO_HIGH))
        .map(
            any ->
                Ruling.decided(
                    Verdict.CONTRADICTORY,
                    "the paper's own table gives "
                        + printed
                            .value()
                            .map(value -> Digits.of(Digits.stored(value, List.of())))
                            .orElse("no value above 1")
                        + "; "
                        + claim.why()));
  }

  private static Stream<String> unclear(PaperRows paper, Measure measure) {
    return paper.unclear(measure).stream()
        .map(
            column ->
                "the published rows do not say whose "
                    + column
                    + " they have, so their figures are not used; add that column, or same_for: ["
                    + column
                    + "]");
  }
}
