package org.triptych.formats;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Numbers for people to read. */
public final class Figures {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?");

  private Figures() {}

  /** Whether a cell is a finite number, as any common program writes one. */
  public static boolean isNumber(String cell) {
    return NUMBER.matcher(cell).matches() && Double.isFinite(Double.parseDouble(cell));
  }

  /** A number in its one plain spelling, so that 10.0 and 1e1 are 10. Text, such as 007, stays. */
  public static String plain(String cell) {

    return isNumber(cell) && !cell.matches("0\\d.*")
        ? new BigDecimal(cell).stripTrailingZeros().toPlainString()
        : cell;
  }

  /** Whether two cells say the same. */
  public static boolean same(String one, String other) {
    return one.equals(other) || plain(one).equals(plain(other));
  }

  /** A row's cell as a number; NaN where it is none. */
  public static double number(Map<String, String> row, String column) {
    String cell = row.getOrDefault(column, "");
    return isNumber(cell) ? Double.parseDouble(cell) : Double.NaN;
  }

  /** Names a row by these columns, as in {@code query=hypernyms keys=10}. */
  public static String naming(Map<String, String> row, List<String> keys) {
    return keys.stream()
        .filter(row::containsKey)
        .map(key -> key + "=" + row.get(key))
        .collect(Collectors.joining(" "));
  }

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

  /**
   * A cell with its spread, if it has one. Only fractions are rounded: a whole number may be an id.
   */
  public static String withSpread(String cell, String spread) {
    if (!isNumber(cell)) {
      return cell;
    }
    if (!isNumber(spread) || Double.parseDouble(spread) == 0) {
      return cell.contains(".") ? brief(cell) : cell;
    }
    BigDecimal deviation = new BigDecimal(spread).round(new MathContext(2));
    return new BigDecimal(cell)
            .setScale(Math.max(0, deviation.scale()), RoundingMode.HALF_UP)
            .toPlainString()
        + " ± "
        + deviation.toPlainString();
  }

  /** The interval in a row's columns low and high, unless it is one point or has an open end. */
  public static Optional<String> interval(Map<String, String> row) {
    double low = number(row, "low");
    double high = number(row, "high");
    return low < high ? Optional.of(brief(low) + " to " + brief(high)) : Optional.empty();
  }

  /** Three significant digits and grouped thousands, for a sentence. */
  public static String inProse(double value) {
    return Math.abs(value) >= 1000
        ? String.format(Locale.ROOT, "%,.0f", value)
        : BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros().toPlainString();
  }

  /** A column's name for people, as in {@code one process (s)}. */
  public static String heading(String column) {
    return column
        .replaceFirst("_(m?s)$", " ($1)")
        .replaceFirst("nodes(\\d+)", "$1 nodes")
        .replace('_', ' ');
  }
}
