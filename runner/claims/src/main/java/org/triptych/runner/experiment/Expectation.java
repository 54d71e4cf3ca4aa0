package org.triptych.runner.experiment;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.runner.statistics.Interval;

/**
 * What a figure must be for a claim to hold: near the paper's, or beyond a bound.
 *
 * @param within the figure is at most this far from the paper's
 * @param factor the figure is at most this many times larger or smaller than the paper's
 * @param above the figure is greater than this
 * @param atLeast the figure is this or greater
 * @param below the figure is less than this
 */
public record Expectation(
    @Nullable Double within,
    @Nullable Double factor,
    @Nullable Double above,
    @Nullable Double atLeast,
    @Nullable Double below) {
  /** Keeps binary rounding from deciding a figure that lies exactly on the edge. */
  private static final double ROUNDING = 1e-12;

  /** Where a value lies, seen from the values that the claim allows. */
  public enum Side {
    TOO_LOW,
    INSIDE,
    TOO_HIGH
  }

  public Expectation {
    InputException.require(
        Stream.of(within, factor, above, atLeast, below).filter(Objects::nonNull).count() == 1,
        "expect needs exactly one of within, factor, above, at_least and below");
    InputException.require(within == null || within >= 0, "within is a distance, so at least 0");
    InputException.require(
        factor == null || factor >= 1, "factor is at least 1, as in 2 for half to twice");
  }

  /** Whether it is a margin around the paper's figure. */
  public boolean needsThePapersFigure() {
    return within != null || factor != null;
  }

  /** {@code claimed} is the paper's figure, which a margin needs. */
  public Side sideOf(double value, OptionalDouble claimed) {
    if (below != null) {
      return value < below ? Side.INSIDE : Side.TOO_HIGH;
    }
    if (!needsThePapersFigure()) {
      return (above != null ? value > above : value >= requireNonNull(atLeast) - ROUNDING)
          ? Side.INSIDE
          : Side.TOO_LOW;
    }
    double paper = claimed.orElseThrow();
    Interval allowed = allowed(paper);
    double slack =
        within != null && within == 0 && paper == Math.rint(paper) ? 0 : ROUNDING * Math.abs(paper);
    return value < allowed.low() - slack
        ? Side.TOO_LOW
        : value > allowed.high() + slack ? Side.TOO_HIGH : Side.INSIDE;
  }

  /** The values that it allows. A margin around a figure that is NaN has such ends too. */
  public Interval allowed(double paper) {
    if (below != null) {
      return new Interval(Double.NEGATIVE_INFINITY, below);
    }
    if (!needsThePapersFigure()) {
      return new Interval(
          above != null ? above : requireNonNull(atLeast), Double.POSITIVE_INFINITY);
    }
    double one = within != null ? paper - within : paper / requireNonNull(factor);
    double other = within != null ? paper + within : paper * requireNonNull(factor);
    return new Interval(Math.min(one, other), Math.max(one, other));
  }

  public String describe() {
    if (within != null) {
      return within == 0 ? "equal" : "within " + ResultTable.text(within);
    }
    if (below != null) {
      return "below " + ResultTable.text(below);
    }
    if (factor != null) {
      return "within a factor of " + ResultTable.text(factor);
    }
    return above != null
        ? "above " + ResultTable.text(above)
        : "at least " + ResultTable.text(requireNonNull(atLeast));
  }
}
