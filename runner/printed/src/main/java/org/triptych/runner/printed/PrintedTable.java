package org.triptych.runner.printed;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;

/**
 * A table as it was printed, with each error joined to its figure. A run stores the paper's in this
 * form.
 *
 * @param labels how many of the first columns name the rows
 * @param columns each column's headings, from the top down
 * @param unsplit lines of the header that nothing divides into columns
 */
public record PrintedTable(
    String caption,
    int labels,
    List<List<String>> columns,
    List<String> unsplit,
    List<Row> rows,
    List<String> notes,
    boolean decimalComma) {
  /** Divides the headings of one column in its name. */
  public static final String BETWEEN_HEADINGS = " / ";

  /** Ends the name of a column whose headings an earlier one has too. */
  public static final Pattern REPEATED = Pattern.compile(" ?#\\d+$");

  private static final Pattern STATED =
      Pattern.compile(
          "(?<![\\p{L}-])(?:[nN]|df|(?!codes|[pP]\\b)\\p{L}[\\p{L}\\d²-]++) ?[=:]"
              + " ?-?[\\d,]*\\.?\\d+");

  /** {@code panel} is the title above it; else empty. */
  public record Row(long line, String panel, List<String> cells) {}

  public Cell cell(Row row, int column) {
    return new CellReader(decimalComma).readInBody(row.cells.get(column));
  }

  /** The columns after the labels. */
  public IntStream figureColumns() {
    return IntStream.range(labels, columns.size());
  }

  /** The same with other headings, of which none is left to divide. */
  public PrintedTable headed(List<List<String>> others) {
    return new PrintedTable(caption, labels, others, List.of(), rows, notes, decimalComma);
  }

  /** Refuses a cell that seems meant as a figure, since it would go unchecked. */
  public PrintedTable requireReadable(String file) {
    Set<Integer> withFigures =
        figureColumns()
            .filter(column -> rows.stream().anyMatch(row -> cell(row, column).hasFigures()))
            .boxed()
            .collect(Collectors.toSet());
    for (Row row : rows) {
      boolean amongFigures = figureColumns().anyMatch(column -> cell(row, column).hasFigures());
      for (int column = labels; column < columns.size(); column++) {
        Cell.Kind kind = cell(row, column).kind();
        String text = row.cells.get(column);
        if (kind == Cell.Kind.UNREADABLE
            || (kind == Cell.Kind.TEXT
                && withFigures.contains(column)
                && (text.contains("\\") || (amongFigures && text.matches(".*\\d.*"))))) {
          throw InputException.at(
              file,
              row.line,
              "cell "
                  + (column + 1)
                  + (columns.get(column).isEmpty()
                      ? ""
                      : " (" + String.join(" ", columns.get(column)) + ")")
                  + " is \""
                  + text
                  + "\", which cannot be read as a figure; write it like 2.33, 2.33 (1.19), 2.33 ±"
                  + " 1.19 or [0.1, 0.4]");
        }
      }
    }
    InputException.require(!withFigures.isEmpty(), file + " has no figure below its header");
    return this;
  }

  /** What it prints that no comparison looks at: cells of words, and figures among its notes. */
  public List<String> unchecked() {
    Stream<String> words =
        rows.stream()
            .flatMap(
                row ->
                    figureColumns()
                        .filter(column -> cell(row, column).kind() == Cell.Kind.TEXT)
                        .mapToObj(row.cells::get));
    Stream<String> figures =
        Stream.of(
                notes.stream(),
                columns.stream().flatMap(List::stream),
                rows.stream().flatMap(row -> row.cells.stream().skip(labels)))
            .flatMap(texts -> texts)
            .flatMap(text -> STATED.matcher(text).results())
            .map(MatchResult::group);
    return Stream.concat(figures, words).distinct().toList();
  }

  /** With one name for each column, any panel as the first, and figures in one spelling. */
  public ResultTable toResultTable(String name) {
    boolean panels = rows.stream().anyMatch(row -> !row.panel.isEmpty());
    Map<String, Integer> seen = new HashMap<>();
    ResultTable table =
        new ResultTable(
                Stream.concat(
                        panels ? Stream.of("panel") : Stream.empty(),
                        columns.stream().map(headings -> String.join(BETWEEN_HEADINGS, headings)))
                    .map(
                        column ->
                            seen.merge(column, 1, Integer::sum) == 1
                                ? column
                                : (column + " #" + seen.get(column)).strip())
                    .toList())
            .named(name);
    for (Row row : rows) {
      table.addRow(
          Stream.concat(
                  panels ? Stream.of(row.panel) : Stream.empty(),
                  IntStream.range(0, columns.size()).mapToObj(column -> standard(row, column)))
              .toList(),
          row.line);
    }
    return table;
  }

  private String standard(Row row, int column) {
    String text = row.cells.get(column);
    Cell cell = cell(row, column);
    return cell.hasFigures()
            && (column >= labels || (decimalComma && cell.isBare()))
            && (decimalComma || !Figure.isNumber(text))
        ? cell.standard()
        : text;
  }
}
