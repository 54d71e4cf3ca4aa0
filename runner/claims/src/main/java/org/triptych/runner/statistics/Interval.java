package org.triptych.runner.statistics;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The values that a figure may truly have, in decimals. An end that nothing bounds is endless. */
public record Interval(BigDecimal low, BigDecimal high) {
  /** So far beyond any figure that arithmetic with figures leaves it there. */
  public static final BigDecimal ENDLESS = new BigDecimal("1e9999");

  public static final Interval ANYTHING = new Interval(ENDLESS.negate(), ENDLESS);

  /** Quotients are cut here, and compared with fewer digits, so that 2/3 - 1/6 is a half. */
  public static final MathContext WORKING = new MathContext(50);

  private static final MathContext COMPARED = new MathContext(40);
  private static final int FAR = 5000;

  public static Interval of(BigDecimal point) {
    return new Interval(point, point);
  }

  /** From the least of these values to the greatest. */
  public static Interval spanning(BigDecimal... values) {
    return new Interval(Collections.min(List.of(values)), Collections.max(List.of(values)));
  }

  /** A value as it is compared and reported. */
  public static BigDecimal rounded(BigDecimal value) {
    int exponent = value.precision() - value.scale();
    if (value.signum() == 0 || exponent < -FAR) {
      return BigDecimal.ZERO;
    }
    return exponent > FAR
        ? ENDLESS.multiply(BigDecimal.valueOf(value.signum()))
        : value.round(COMPARED);
  }

  /** Nothing for an endless value. */
  public static Optional<BigDecimal> finite(BigDecimal value) {
    return Optional.of(rounded(value)).filter(each -> Double.isFinite(each.doubleValue()));
  }

  static BigDecimal decimal(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value)
        : value < 0 ? ENDLESS.negate() : ENDLESS;
  }

  /** The ends that are not endless. */
  public List<BigDecimal> finiteEnds() {
    return Stream.of(low, high).flatMap(end -> finite(end).stream()).toList();
  }

  boolean holdsZero() {
    return low.signum() <= 0 && high.signum() >= 0;
  }

  Interval plus(Interval other) {
    return new Interval(low.add(other.low, WORKING), high.add(other.high, WORKING));
  }

  Interval times(BigDecimal factor) {
    return spanning(low.multiply(factor, WORKING), high.multiply(factor, WORKING));
  }

  Interval over(Interval divisor) {
    return divisor.holdsZero()
        ? ANYTHING
        : spanning(
            low.divide(divisor.low, WORKING),
            low.divide(divisor.high, WORKING),
            high.divide(divisor.low, WORKING),
            high.divide(divisor.high, WORKING));
  }
}
