package org.triptych.runner.printed;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.triptych.formats.DecimalMark;
import org.triptych.formats.InputException;

/** Works out whether a table's decimal mark is a comma. */
final class Decimals {
  private static final Pattern NUMBER = Pattern.compile("[\\d.,]*\\d");
  private static final Pattern BRACKETS = Pattern.compile("[(\\[].*");

  private Decimals() {}

  static boolean areCommas(String file, List<PrintedTable.Row> rows, int labels) {
    DecimalMark mark = new DecimalMark();
    List<String> numbers =
        rows.stream()
            .flatMap(row -> row.cells().stream().skip(labels))
            .filter(cell -> Grid.eitherWay(cell).hasFigures())
            // In brackets, a comma may divide the ends of an interval.
            .flatMap(cell -> NUMBER.matcher(BRACKETS.matcher(cell).replaceFirst("")).results())
            .map(MatchResult::group)
            .toList();
    numbers.forEach(mark::learn);
    boolean money =
        rows.stream()
            .flatMap(row -> row.cells().stream().skip(labels))
            .anyMatch(cell -> cell.matches("[$£].*"));
    if (!numbers.isEmpty()
        && !money
        && !mark.isPoint()
        && !mark.isComma()
        && numbers.stream().allMatch(number -> number.contains(","))) {
      throw InputException.at(
          file,
          rows.get(0).line(),
          "\"" + numbers.get(0) + "\" " + DecimalMark.whyNot(numbers.get(0)));
    }
    return mark.isComma();
  }
}
