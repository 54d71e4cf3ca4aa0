package org.triptych.runner.claims;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Digits;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Expectation;
import org.triptych.runner.experiment.Interference;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.experiment.Reduction;
import org.triptych.runner.statistics.Interval;
import org.triptych.runner.statistics.Statistic;

/** Weighs what a run measured against a claim that it can test. */
record Weighing(
    Plan plan,
    Claim claim,
    Interval allowed,
    Measurements ours,
    Selection rows,
    Statistic measured) {
  static final String SEARCHED =
      "a search found a fit, which does not show that the authors worked that way; only their own"
          + " settings would decide it";
  private static final int MOST_NAMED = 5;

  Ruling ruling() {
    Ruling ruling = byTheInterval();
    return (ruling.verdict() == Verdict.NOT_COMPARABLE
            ? ruling
            : otherUnit(ruling.verdict()).or(() -> doubt(ruling.verdict())).orElse(ruling))
        .noting(
            Stream.of(
                    gaps(),
                    lacking(),
                    shortOfSamples(),
                    claim
                        .measure()
                        .compared()
                        .filter(any -> !measured.isPaired())
                        .map(
                            column ->
                                "the rows do not have the same repeats, so their samples count as"
                                    + " independent and not as pairs"))
                .flatMap(Optional::stream));
  }

  private Verdict verdict(Interval interval) {
    return verdict(claim.expect().sideOf(interval, allowed));
  }

  static Verdict verdict(Expectation.Side side) {
    return switch (side) {
      case INSIDE -> Verdict.REPRODUCED;
      case TOO_LOW, TOO_HIGH -> Verdict.NOT_REPRODUCED;
      case ACROSS_A_LIMIT -> Verdict.NOT_COMPARABLE;
    };
  }

  private Ruling byTheInterval() {
    Verdict verdict = verdict(measured.interval());
    boolean never =
        claim.measure().kind() == Reduction.FIRST_ABOVE_ONE && measured.value().isEmpty();
    boolean oneSample =
        claim.measure().kind() == Reduction.DEVIATION && measured.samples().isPresent();
    if (verdict == Verdict.NOT_COMPARABLE && gaps().isPresent()) {
      return Ruling.undecided(Reason.FAILED, gaps().get());
    }
    if (verdict == Verdict.NOT_COMPARABLE
        && ((!rows.isWhole() && !moreRepeatsWouldDecide())
            || (measured.value().isEmpty() && !never && !oneSample))) {
      return Ruling.undecided(
          Reason.SETTINGS,
          lacking()
              .orElse(
                  "the table " + claim.measure().table() + " has too few rows for this measure"));
    }
    // A turning point may lie beyond the last row that was measured.
    if (never && verdict(measured.atBest()) != Verdict.NOT_REPRODUCED) {
      return Ruling.undecided(
          Reason.SETTINGS,
          "the figure never exceeds 1, but the table "
              + claim.measure().table()
              + " ends too early; measure further along "
              + claim.measure().along());
    }
    if (verdict == Verdict.NOT_COMPARABLE) {
      return Ruling.undecided(Reason.NOISE, noise());
    }
    if (verdict == Verdict.REPRODUCED && claim.searched()) {
      return Ruling.undecided(Reason.SETTINGS, SEARCHED);
    }
    return Ruling.decided(
        verdict,
        (never ? "the figure never exceeds 1; " : "")
            + "must be "
            + claim.expect().describe()
            + ": "
            + claim.why());
  }

  /** 91.2% is read as 91.2, and a limit of 0.95 beside it was likely meant as 95%. */
  private Optional<Ruling> otherUnit(Verdict verdict) {
    boolean likeShares =
        allowed.finiteEnds().stream().allMatch(end -> end.abs().compareTo(BigDecimal.ONE) <= 0)
            && measured.value().filter(value -> value.compareTo(BigDecimal.TEN) >= 0).isPresent();
    return Optional.of(
            Ruling.undecided(
                Reason.SETTINGS,
                claim.measure().column()
                    + " is written in percent, and the claim's figures look like shares; write 95"
                    + " for 95%"))
        .filter(
            any ->
                likeShares
                    && claim.measure().over() == null
                    && ours.unit(claim.measure().column()).equals("%")
                    && verdict(
                            new Interval(
                                measured.interval().low().movePointLeft(2),
                                measured.interval().high().movePointLeft(2)))
                        != verdict);
  }

  /**
   * A verdict on times stands only if it would hold had they settled, and had no node slowed
   * another.
   */
  private Optional<Ruling> doubt(Verdict verdict) {
    if (rows.falling() < 1
        && verdict(rows.statistic((column, cell) -> cell.falling()).interval()) != verdict) {
      return Optional.of(
          Ruling.undecided(
              Reason.NOISE,
              "the times had not settled, and the verdict could differ if they went on falling as"
                  + " they did; warm up for longer"));
    }
    Interference slowed = claim.slowed();
    double share = slowed == null ? 0 : ours.interference(slowed.by());
    if (slowed == null || share == 0) {
      return Optional.empty();
    }
    if (Double.isNaN(share)) {
      return Optional.of(
          Ruling.undecided(
              Reason.FAILED, "the code gave no figure for " + slowed.by() + " in some rows"));
    }
    return Optional.of(
            rows.statistic(
                (column, cell) ->
                    cell.falling() / (column.equals(slowed.column()) ? 1 + share : 1)))
        .filter(unhindered -> verdict(unhindered.interval()) != verdict)
        .map(
            any ->
                Ruling.undecided(
                    Reason.HARDWARE,
                    "the nodes slowed each other by "
                        + percent(share)
                        + ", which is enough to change the verdict; give each a smaller share with"
                        + " --cpus-per-node, or use more cores"));
  }

  private static String percent(double share) {
    return Digits.inProse(BigDecimal.valueOf(100 * share)) + "%";
  }

  private OptionalInt repeatsNeeded() {
    return measured.repeatsFor(interval -> verdict(interval) != Verdict.NOT_COMPARABLE);
  }

  /** Then the rows that the table lacks are not what leaves the claim open. */
  private boolean moreRepeatsWouldDecide() {
    return measured.samples().orElse(0) > 1 && repeatsNeeded().isPresent();
  }

  private String noise() {
    if (measured.samples().isEmpty()) {
      return "the table gives only a bound, which allows values on both sides of the limit ("
          + claim.expect().describe()
          + ")";
    }
    int repeats = measured.samples().getAsInt();
    if (repeats < 2) {
      return "one sample does not show how much the figure varies; take about 5 repeats, and name"
          + " their column with repeats: in the table "
          + claim.measure().table();
    }
    OptionalInt needed = repeatsNeeded();
    return "the 95% interval of "
        + repeats
        + " repeats lies on both sides of the limit ("
        + claim.expect().describe()
        + "); "
        + (needed.isPresent()
            ? "about " + needed.getAsInt() + " repeats would decide it"
            : "the figure is so close to it, or its divisor so close to 0, that not even 100,000"
                + " repeats would decide it");
  }

  private Optional<String> gaps() {
    return some(rows.gaps(), Function.identity()).map(gaps -> "the code gave no figure: " + gaps);
  }

  private Optional<String> lacking() {
    return some(rows.lacking(), ours::lacking)
        .map(
            names ->
                "the table "
                    + claim.measure().table()
                    + " lacks rows that the claim is about"
                    + (names.matches("[, ]*") ? "" : ": " + names)
                    + (plan.differsFromThePaper()
                        ? plan.profile() == Profile.PAPER
                            ? "; leave the paper's own sizes out of --set"
                            : "; --profile paper runs the paper's own sizes"
                        : ""));
  }

  private Optional<String> shortOfSamples() {
    return some(rows.shortOfSamples(), Function.identity())
        .map(counts -> "fewer samples than elsewhere: " + counts);
  }

  private static <T> Optional<String> some(List<T> all, Function<T, String> name) {
    return all.isEmpty()
        ? Optional.empty()
        : Optional.of(
            all.stream().limit(MOST_NAMED).map(name).collect(Collectors.joining(", "))
                + (all.size() > MOST_NAMED ? " and " + (all.size() - MOST_NAMED) + " more" : ""));
  }
}
