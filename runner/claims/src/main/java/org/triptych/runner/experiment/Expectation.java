package org.triptych.runner.experiment;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Digits;
import org.triptych.formats.InputException;
import org.triptych.runner.comparison.Outcome;
import org.triptych.runner.statistics.Interval;

/**
 * What a figure must be for a claim to hold: near the paper's, or beyond a bound.
 *
 * @param within the figure is at most this far from the paper's
 * @param factor the figure is at most this many times larger or smaller than the paper's
 * @param above the figure is greater than this
 * @param atLeast the figure is this or greater
 * @param below the figure is less than this
 * @param asPrinted for cells, the worst outcome that any figure may have: same, last-digit,
 *     within-noise, small or large
 */
public record Expectation(
    @Nullable BigDecimal within,
    @Nullable BigDecimal factor,
    @Nullable BigDecimal above,
    @Nullable BigDecimal atLeast,
    @Nullable BigDecimal below,
    @Nullable String asPrinted) {

  /** Where an interval lies, seen from the values that the claim allows. */
  public enum Side {
    TOO_LOW,
    INSIDE,
    TOO_HIGH,
    ACROSS_A_LIMIT
  }

  public Expectation {
    InputException.require(
        Stream.of(within, factor, above, atLeast, below, asPrinted).filter(Objects::nonNull).count()
            == 1,
        "expect needs exactly one of within, factor, above, at_least, below and as_printed");
    InputException.require(
        asPrinted == null || Outcome.of(asPrinted) != Outcome.MISSING,
        "as_printed cannot allow missing figures; leave those that you do not make out of the"
            + " published table");
    InputException.require(
        within == null || within.signum() >= 0, "within is a distance, so at least 0");
    InputException.require(
        factor == null || factor.compareTo(BigDecimal.ONE) >= 0,
        "factor is at least 1, as in 2 for half to twice");
  }

  /** Whether it is a margin around the paper's figure. */
  public boolean needsThePapersFigure() {
    return within != null || factor != null;
  }

  /** The values that it allows; nothing for a margin without the paper's figure. */
  public Optional<Interval> allowed(Optional<BigDecimal> paper) {
    if (asPrinted != null) {
      return Optional.empty();
    }
    if (within != null) {
      return paper.map(figure -> new Interval(figure.subtract(within), figure.add(within)));
    }
    if (factor != null) {
      return paper.map(
          figure ->
              Interval.spanning(figure.divide(factor, Interval.WORKING), figure.multiply(factor)));
    }
    return Optional.of(
        below != null
            ? new Interval(Interval.ENDLESS.negate(), below)
            : new Interval(above != null ? above : requireNonNull(atLeast), Interval.ENDLESS));
  }

  /** {@code allowed} is what {@link #allowed} gave. */
  public Side sideOf(Interval figure, Interval allowed) {
    Side low = sideOf(figure.low(), allowed);
    return low == sideOf(figure.high(), allowed) ? low : Side.ACROSS_A_LIMIT;
  }

  private Side sideOf(BigDecimal value, Interval allowed) {
    int toLow = value.compareTo(Interval.rounded(allowed.low()));
    int toHigh = value.compareTo(Interval.rounded(allowed.high()));
    if (toLow < 0 || (toLow == 0 && above != null)) {
      return Side.TOO_LOW;
    }
    return toHigh > 0 || (toHigh == 0 && below != null) ? Side.TOO_HIGH : Side.INSIDE;
  }

  /** For a claim on cells. */
  public Outcome worstAllowed() {
    return Outcome.of(requireNonNull(asPrinted));
  }

  public String describe() {
    if (asPrinted != null) {
      return "as printed"
          + (worstAllowed() == Outcome.SAME ? "" : ", or at worst " + worstAllowed());
    }
    if (within != null) {
      return within.signum() == 0 ? "equal" : "within " + Digits.of(within);
    }
    if (below != null) {
      return "below " + Digits.of(below);
    }
    if (factor != null) {
      return "within a factor of " + Digits.of(factor);
    }
    return above != null
        ? "above " + Digits.of(above)
        : "at least " + Digits.of(requireNonNull(atLeast));
  }
}
