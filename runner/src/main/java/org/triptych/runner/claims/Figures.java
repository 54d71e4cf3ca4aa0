package org.triptych.runner.claims;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers for people to read. */
public final class Figures {
  private Figures() {}

  /** Four significant digits, or the whole number where that has more. */
  public static String brief(double value) {
    BigDecimal exact = BigDecimal.valueOf(value);
    return (Math.abs(value) >= 1000
            ? exact.setScale(0, RoundingMode.HALF_UP)
            : exact.round(new MathContext(4)))
        .stripTrailingZeros()
        .toPlainString();
  }

  /** A table cell, with a dash for an empty one. */
  public static String brief(String cell) {
    return cell.isEmpty() ? "-" : brief(Double.parseDouble(cell));
  }
}
