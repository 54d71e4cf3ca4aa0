package org.triptych.runner.comparison;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import org.triptych.formats.Figure;

/** How far our figure is from a printed one. */
final class Distance {
  private static final int FEWEST_SAMPLES = 5;
  private static final double UNLIKELY = 0.05;

  private Distance() {}

  /** {@code error} is the printed standard error, if there is one. */
  static Outcome outcome(
      Figure printed, OurFigure ours, Optional<BigDecimal> error, int paperRuns) {
    if (isSame(printed, ours.figure())) {
      return Outcome.SAME;
    }
    BigDecimal off = ours.value().subtract(printed.value(), MathContext.DECIMAL128).abs();
    if (ours.figure().kind() != Figure.Kind.NUMBER) {
      return Outcome.LARGE;
    }
    boolean bothWhole =
        printed.value().scale() == 0 && ours.value().stripTrailingZeros().scale() <= 0;
    if (!bothWhole
        && off.compareTo(
                printed
                    .value()
                    .ulp()
                    .add(
                        printed.kind() == Figure.Kind.NUMBER
                            ? printed.rounding()
                            : BigDecimal.ZERO))
            <= 0) {
      return Outcome.LAST_DIGIT;
    }
    if (ours.samples().length >= FEWEST_SAMPLES && ours.chance(printed, paperRuns) >= UNLIKELY) {
      return Outcome.WITHIN_NOISE;
    }
    boolean small =
        off.movePointRight(1).compareTo(printed.value().abs()) < 0
            || error
                .filter(size -> off.multiply(BigDecimal.valueOf(5)).compareTo(size) < 0)
                .isPresent();
    return small ? Outcome.SMALL : Outcome.LARGE;
  }

  static boolean isSame(Figure printed, Figure ours) {
    int order = ours.value().compareTo(printed.value());
    boolean isNumber = ours.kind() == Figure.Kind.NUMBER;
    boolean atMost = ours.kind() == Figure.Kind.BELOW || ours.kind() == Figure.Kind.AT_MOST;
    return switch (printed.kind()) {
      // A p-value of <2e-16 is printed as 0.000.
      case NUMBER ->
          (isNumber || (atMost && printed.value().signum() == 0))
              && ours.value()
                      .subtract(printed.value(), MathContext.DECIMAL128)
                      .abs()
                      .compareTo(printed.rounding())
                  <= 0;
      case BELOW ->
          (isNumber || atMost) && (order < 0 || (order == 0 && ours.kind() == Figure.Kind.BELOW));
      case AT_MOST -> (isNumber || atMost) && order <= 0;
      case ABOVE -> !atMost && (order > 0 || (order == 0 && ours.kind() == Figure.Kind.ABOVE));
      case AT_LEAST -> !atMost && order >= 0;
      case ABSENT -> false;
    };
  }
}
