package org.triptych.formats;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number as it was printed: with its digits, as a bound such as {@code <.001}, or absent. This is
 * the one grammar of numbers.
 *
 * @param value keeps the printed digits, so 0.50 is not 0.5; 0 if the figure is absent
 */
public record Figure(Kind kind, BigDecimal value) {
  public static final Figure ABSENT = new Figure(Kind.ABSENT, BigDecimal.ZERO);

  private static final int MOST_CHARACTERS = 400;
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d{1,3})?");
  private static final Pattern BOUND = Pattern.compile("(<=?|>=?|≤|≥) *(.+)");

  /** What R, Python, Stata, spreadsheets and people write where they have no figure. */
  private static final Pattern NO_FIGURE =
      Pattern.compile(
          "(?i)|[.?–—]|-+|n/?a|n\\.a\\.|<na>|null|none|missing|[+-]?(nan|inf|infinity)|#(n/a|div/0!|num!|value!)");

  /** What the value says of the true figure. */
  public enum Kind {
    NUMBER,
    BELOW,
    AT_MOST,
    ABOVE,
    AT_LEAST,
    ABSENT
  }

  /** Nothing if the cell is other text. */
  public static Optional<Figure> parse(String cell) {
    Optional<Figure> number = number(cell).map(value -> new Figure(Kind.NUMBER, value));
    if (number.isPresent() || NO_FIGURE.matcher(cell).matches()) {
      return Optional.of(number.orElse(ABSENT));
    }
    Matcher bound = BOUND.matcher(cell);
    return bound.matches()
        ? number(bound.group(2)).map(value -> new Figure(bound(bound.group(1)), value))
        : Optional.empty();
  }

  private static Kind bound(String sign) {
    return switch (sign) {
      case "<" -> Kind.BELOW;
      case ">" -> Kind.ABOVE;
      case "<=", "≤" -> Kind.AT_MOST;
      default -> Kind.AT_LEAST;
    };
  }

  /** The cell's value if it is a plain number, and no larger than a {@code double} can be. */
  public static Optional<BigDecimal> number(String cell) {
    if (cell.length() > MOST_CHARACTERS || !NUMBER.matcher(cell).matches()) {
      return Optional.empty();
    }
    BigDecimal value = new BigDecimal(cell);
    return value.precision() - value.scale() > Double.MAX_EXPONENT * 3 / 10
        ? Optional.empty()
        : Optional.of(value);
  }

  public static boolean isNumber(String cell) {
    return number(cell).isPresent();
  }

  /**
   * A number in one spelling, so that 10.0 and 1e1 are equal. Other text stays, as does the id 007.
   */
  public static String canonical(String cell) {
    return number(cell)
        .filter(any -> !isId(cell))
        .map(value -> value.stripTrailingZeros().toPlainString())
        .orElse(cell);
  }

  /** Whether two cells are one number, one bound or one gap, however spelt. Infinity is no gap. */
  public static boolean areAlike(String one, String other) {
    Function<String, Object> meaning =
        cell ->
            parse(cell)
                .filter(figure -> figure.kind != Kind.NUMBER && !cell.matches("(?i).*inf.*"))
                .<Object>map(figure -> new Figure(figure.kind, figure.value.stripTrailingZeros()))
                .orElseGet(() -> canonical(cell));
    return one.equals(other) || meaning.apply(one).equals(meaning.apply(other));
  }

  /** Whether it starts with a zero that no number needs. */
  public static boolean isId(String cell) {
    return cell.length() > 1 && cell.charAt(0) == '0' && Character.isDigit(cell.charAt(1));
  }

  /** As {@link #parse} reads it, with the same digits. */
  public String text() {
    String sign =
        switch (kind) {
          case BELOW -> "<";
          case AT_MOST -> "<=";
          case ABOVE -> ">";
          case AT_LEAST -> ">=";
          case NUMBER, ABSENT -> "";
        };
    return isAbsent() ? "" : sign + value.toString().replace("E+", "e").replace('E', 'e');
  }

  public boolean isAbsent() {
    return kind == Kind.ABSENT;
  }

  /** How far rounding to the printed digits may have moved it. */
  public BigDecimal rounding() {
    return BigDecimal.valueOf(5, value.scale() + 1);
  }
}
