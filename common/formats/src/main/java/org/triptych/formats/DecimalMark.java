package org.triptych.formats;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Works out from a column's cells whether its decimal mark is a point or a comma. That decides
 * {@code 1,234} and {@code 1.234}, in which either sign could also divide thousands.
 */
public final class DecimalMark {
  private static final Pattern THOUSANDS_BY_COMMA =
      Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3})++(\\.\\d++)?");
  private static final Pattern THOUSANDS_BY_POINT =
      Pattern.compile("[+-]?[1-9]\\d{0,2}(\\.\\d{3})++(,\\d++)?");

  private boolean point;
  private boolean comma;

  /** A cell that was taken to have a decimal point for want of any sign to the contrary. */
  private @Nullable String assumed;

  /** Takes note of a cell that can be read in only one way. */
  public void learn(String cell) {
    if (cell.indexOf(',') >= 0 || (!point && cell.indexOf('.') >= 0)) {
      boolean byPoint = withPoint(cell).isPresent();
      boolean byComma = withComma(cell).isPresent();
      point |= byPoint && !byComma;
      comma |= byComma && !byPoint && cell.indexOf(',') >= 0;
    }
  }

  private static Optional<String> withPoint(String cell) {
    return Optional.of(THOUSANDS_BY_COMMA.matcher(cell).matches() ? cell.replace(",", "") : cell)
        .filter(DecimalMark::isFigure);
  }

  private static Optional<String> withComma(String cell) {
    String whole = THOUSANDS_BY_POINT.matcher(cell).matches() ? cell.replace(".", "") : cell;
    return Optional.of(whole.replace(',', '.'))
        .filter(plain -> !whole.contains(".") && isFigure(plain));
  }

  private static boolean isFigure(String cell) {
    return Figure.parse(cell).filter(figure -> !figure.isAbsent()).isPresent();
  }

  /** Whether the cell is a number with either mark. */
  public static boolean isNumber(String cell) {
    return withPoint(cell).or(() -> withComma(cell)).filter(Figure::isNumber).isPresent();
  }

  public boolean isPoint() {
    return point;
  }

  public boolean isComma() {
    return comma && !point;
  }

  /**
   * The cell with a decimal point and no other sign. One that stays unclear is returned as it is.
   */
  String plain(String cell) {
    if (isComma()) {
      return withComma(cell).orElse(cell);
    }
    return point && !comma && cell.indexOf(',') >= 0 ? withPoint(cell).orElse(cell) : cell;
  }

  /** Whether it would be a thousand times as large or small with the other mark. */
  static boolean isAmbiguous(String cell) {
    return (cell.indexOf(',') >= 0 || cell.indexOf('.') >= 0)
        && withPoint(cell).isPresent()
        && withComma(cell).isPresent();
  }

  /** Why a cell that {@link #plain} left unchanged is not a number. */
  public static String whyNot(String cell) {
    return isAmbiguous(cell)
        ? "could have a decimal comma or one for thousands; write it without a comma"
        : isNumber(cell)
            ? "has a comma, where other rows have another decimal mark"
            : "is not a number";
  }

  /**
   * The number in the column's next row, for a reader that keeps no rows; {@code what} names it.
   */
  public double number(Row row, int column, String what) {
    String cell = row.text(column, what);
    if (cell.length() == 1 && cell.charAt(0) >= '0' && cell.charAt(0) <= '9') {
      return cell.charAt(0) - '0';
    }
    learn(cell);
    if (assumed != null && isComma()) {
      throw row.error(
          "the "
              + what
              + " \""
              + cell
              + "\" has a decimal comma, so the point of \""
              + assumed
              + "\" above it may divide thousands; write numbers without a sign for thousands");
    }
    if (!point && !comma && cell.indexOf('.') >= 0) {
      assumed = cell;
    }
    // Where both marks occur, a cell that allows one reading has that one.
    String plain =
        point && comma && !isAmbiguous(cell)
            ? withPoint(cell).or(() -> withComma(cell)).orElse(cell)
            : plain(cell);
    return Figure.number(plain)
        .orElseThrow(() -> row.error("the " + what + " \"" + cell + "\" " + whyNot(cell)))
        .doubleValue();
  }
}
