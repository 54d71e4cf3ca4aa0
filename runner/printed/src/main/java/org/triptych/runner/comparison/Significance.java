package org.triptych.runner.comparison;

import java.math.BigDecimal;
import java.util.Optional;
import org.triptych.formats.Figure;

/** Whether a figure is significant at 5%, where that can be told. */
final class Significance {
  private static final BigDecimal LEVEL = new BigDecimal("0.05");
  private static final BigDecimal CRITICAL = new BigDecimal("1.96");

  private Significance() {}

  static Optional<Boolean> ofPValue(Figure p) {
    int order = p.value().compareTo(LEVEL);
    return switch (p.kind()) {
      case NUMBER -> Optional.of(order < 0);
      case BELOW, AT_MOST -> Optional.of(true).filter(any -> order <= 0);
      case ABOVE, AT_LEAST -> Optional.of(false).filter(any -> order >= 0);
      case ABSENT -> Optional.empty();
    };
  }

  /** Of an estimate, with the figure in its brackets. */
  static Optional<Boolean> of(Figure estimate, Figure inBrackets, PaperCells.Bracket bracket) {
    return switch (bracket) {
      case STANDARD_ERROR ->
          Optional.of(
              estimate.value().abs().compareTo(inBrackets.value().abs().multiply(CRITICAL)) > 0);
      case T_STATISTIC -> Optional.of(inBrackets.value().abs().compareTo(CRITICAL) > 0);
      case P_VALUE -> ofPValue(inBrackets);
      case DEVIATION -> Optional.empty();
    };
  }

  static boolean differ(Optional<Boolean> one, Optional<Boolean> other) {
    return one.isPresent() && other.isPresent() && !one.equals(other);
  }
}
