package org.triptych.runner.printed;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A table's text in rows and columns, before anything is known of what they mean.
 *
 * @param unsplit lines of the header that nothing divides into columns
 */
record Grid(String caption, List<Line> lines, List<String> notes, List<String> unsplit) {
  /** Stands in the further columns of a cell that spans several. */
  static final String SPANNED = "\uE000";

  static final Pattern CAPTION =
      Pattern.compile(
          "(?i)[#*\\s]*((supplementary |appendix )?(table|tab\\.|tabelle|tableau|tabla|表)"
              + " ?[A-Z]{0,3}\\.?\\d|table( [IVX]+\\b|:)).*");

  /** Where the file's markup puts a line. */
  enum Place {
    HEADER,
    BODY,
    UNKNOWN
  }

  /** {@code number} is its line in the file. */
  record Line(long number, List<String> cells, Place place) {
    Line {
      cells = cells.stream().map(Typography::tidy).toList();
    }

    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    /** The same, with nothing in a spanned column. */
    String text(int column) {
      return cell(column).replace(SPANNED, "");
    }

    List<String> filled() {
      return IntStream.range(0, cells.size())
          .mapToObj(this::text)
          .filter(cell -> !cell.isEmpty())
          .toList();
    }

    /** Its cells after the first that are not empty. */
    List<Cell> data() {
      return IntStream.range(1, cells.size())
          .mapToObj(this::text)
          .filter(cell -> !cell.isEmpty())
          .map(Grid::eitherWay)
          .toList();
    }

    boolean hasFigures() {
      return data().stream().anyMatch(Cell::hasFigures);
    }

    /** Whether it numbers the columns, as in (1) (2) (3). */
    boolean isNumbering() {
      List<String> numbers =
          filled().stream()
              .map(Typography::plain)
              .skip(text(0).isEmpty() || text(0).equals("(1)") ? 0 : 1)
              .toList();
      return !numbers.isEmpty()
          && numbers.stream().allMatch(cell -> cell.matches("[(\\[]\\d\\d?[a-z]?[)\\]]"));
    }

    /** Whether it lists named figures side by side, as in "AIC: 3 BIC: 4". */
    boolean isNamedValues() {
      return text(0).endsWith(":")
          && cells.size() > 3
          && (filled().size() == 2
              ? !text(1).isEmpty()
              : filled().size() > 3
                  && eitherWay(filled().get(filled().size() - 2)).kind() == Cell.Kind.TEXT
                  && !hasOnlyWords());
    }

    private boolean hasOnlyWords() {
      return data().stream().noneMatch(Cell::hasFigures);
    }

    Line with(List<String> others) {
      return new Line(number, others, place);
    }
  }

  Grid(String caption, List<Line> lines) {
    this(caption, lines, List.of(), List.of());
  }

  /** A cell by whichever decimal mark gives it figures. */
  static Cell eitherWay(String text) {
    Cell cell = Cell.read(text);
    return cell.hasFigures() || !text.contains(",") ? cell : new CellReader(true).read(text);
  }

  boolean hasFigures() {
    return lines.stream()
        .anyMatch(
            line ->
                line.filled().stream()
                    .anyMatch(
                        cell ->
                            eitherWay(cell).hasFigures()
                                || eitherWay(cell).kind() == Cell.Kind.UNREADABLE));
  }
}
