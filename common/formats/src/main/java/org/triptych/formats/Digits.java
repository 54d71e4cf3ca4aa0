package org.triptych.formats;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes numbers for people and for files. Very small and very large ones get an exponent. */
public final class Digits {
  private static final int BRIEF = 4;
  private static final int STORED = 6;
  private static final int MOST_PRINTED = 30;

  private Digits() {}

  /** With all its digits but the zeros at the end. */
  public static String of(BigDecimal value) {
    BigDecimal bare = value.stripTrailingZeros();
    int exponent = exponent(bare);
    return exponent >= -6 && exponent < 16
        ? bare.toPlainString()
        : bare.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
  }

  private static int exponent(BigDecimal value) {
    return value.precision() - value.scale() - 1;
  }

  /** Four significant digits, or the whole number where that has more. */
  public static String brief(double value) {
    return brief(BigDecimal.valueOf(value), List.of());
  }

  /** The same, with as many more digits as show its distance from each mark. */
  public static String brief(BigDecimal value, Collection<BigDecimal> marks) {
    return of(rounded(value, wholeOr(BRIEF, value), marks));
  }

  /** For a sentence: three significant digits, or the whole number with grouped thousands. */
  public static String inProse(BigDecimal value) {
    BigDecimal rounded = rounded(value, wholeOr(BRIEF - 1, value), List.of());
    return exponent(rounded) >= 3 && exponent(rounded) < 16
        ? String.format(Locale.ROOT, "%,.0f", rounded)
        : of(rounded);
  }

  private static int wholeOr(int digits, BigDecimal value) {
    return exponent(value) < 16 ? Math.max(digits, exponent(value) + 1) : digits;
  }

  /**
   * For a file: six decimals, or six digits where that is finer, and more where the marks need
   * them.
   */
  public static BigDecimal stored(BigDecimal value, Collection<BigDecimal> marks) {
    return rounded(value, exponent(value) < -3 ? STORED : exponent(value) + 1 + STORED, marks);
  }

  /**
   * Rounding may hide a tenth of the distance to a mark. A quotient that is equal to one has no
   * last digit to show.
   */
  private static BigDecimal rounded(BigDecimal value, int digits, Collection<BigDecimal> marks) {
    BigDecimal rounded = value.round(new MathContext(digits, RoundingMode.HALF_EVEN));
    BigDecimal least = rounded.subtract(value).abs().movePointRight(1);
    boolean endless = value.stripTrailingZeros().precision() > MOST_PRINTED;
    return marks.stream()
            .map(mark -> mark.subtract(value).abs())
            .allMatch(
                distance -> distance.compareTo(least) >= 0 || (endless && distance.signum() == 0))
        ? rounded
        : rounded(value, digits + 1, marks);
  }

  /**
   * A cell with its spread, if it has one. Only fractions are rounded: a whole number may be an id.
   */
  public static String withSpread(String cell, String spread) {
    Optional<BigDecimal> value = Figure.number(cell);
    Optional<BigDecimal> deviation =
        Figure.number(spread)
            .filter(each -> each.signum() != 0)
            .map(each -> each.round(new MathContext(2)));
    if (value.isEmpty() || deviation.isEmpty()) {
      return value
          .filter(any -> cell.contains("."))
          .map(each -> brief(each, List.of()))
          .orElse(cell);
    }
    BigDecimal mean =
        value.get().setScale(Math.max(0, deviation.get().scale()), RoundingMode.HALF_UP);
    return Math.abs(exponent(deviation.get())) > 8
        ? brief(value.get(), List.of()) + " ± " + of(deviation.get())
        : mean.toPlainString() + " ± " + deviation.get().toPlainString();
  }
}
