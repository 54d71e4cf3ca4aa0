package org.triptych.runner.claims;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.triptych.formats.Figures;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Row;
import org.triptych.formats.Source;
import org.triptych.formats.Spelling;
import org.triptych.formats.TableReader;

/**
 * A table to draw figures from.
 *
 * @param name what messages call it, with its file
 */
public record MeasuredTable(String name, List<String> columns, List<Line> lines) {
  /** With a comma and three digits, a number could be a thousand times what it seems. */
  private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");

  /** A row by column name, with its line in the file. */
  public record Line(long number, Map<String, String> cells, Map<String, String> plainCells) {
    Line(long number, Map<String, String> cells) {
      this(number, cells, new HashMap<>());
    }

    /** Remembered, since a claim for each of many rows compares every row many times. */
    String plain(String column) {
      return plainCells.computeIfAbsent(column, any -> Figures.plain(cell(column)));
    }

    String cell(String column) {
      return cells.getOrDefault(column, "");
    }
  }

  /** A table that Triptych holds already. */
  public static MeasuredTable of(String name, ResultTable table) {
    List<Map<String, String>> rows = table.records();
    return new MeasuredTable(
        "the table " + name,
        table.columns(),
        IntStream.range(0, rows.size()).mapToObj(i -> new Line(i + 2, rows.get(i))).toList());
  }

  /**
   * Reads a table as any program or spreadsheet wrote it.
   *
   * @param wanted columns that the experiment names: they mark the header, in any letter case
   */
  static MeasuredTable read(String table, Source file, Collection<String> wanted) {
    try (TableReader reader = new TableReader(file)) {
      long most = reader.peek().stream().mapToLong(row -> named(row, wanted)).max().orElse(0);
      Row header =
          reader
              .header(row -> named(row.row(), wanted) == most)
              .orElseThrow(() -> new InputException(file.name() + " is empty"))
              .row();
      List<String> columns = columns(header, wanted);
      List<Line> lines = new ArrayList<>();
      reader.forEach(
          row -> {
            Map<String, String> cells = new LinkedHashMap<>();
            IntStream.range(0, columns.size())
                .filter(i -> !columns.get(i).isEmpty())
                .forEach(i -> cells.put(columns.get(i), row.cell(i)));
            lines.add(new Line(row.line(), cells));
          });
      List<String> named = columns.stream().filter(column -> !column.isEmpty()).toList();
      named.forEach(column -> takeDecimalCommas(column, lines));
      return new MeasuredTable("the table " + table + " (" + file.name() + ")", named, lines);
    } catch (InputException e) {
      throw new InputException("the table " + table + " cannot be used: " + e.getMessage(), e);
    }
  }

  private static long named(Row row, Collection<String> wanted) {
    return row.cells().stream()
        .filter(cell -> wanted.stream().anyMatch(cell::equalsIgnoreCase))
        .count();
  }

  private static List<String> columns(Row header, Collection<String> wanted) {
    List<String> columns =
        header.cells().stream()
            .map(
                cell ->
                    wanted.stream()
                        .filter(
                            name ->
                                name.equalsIgnoreCase(cell)
                                    && !header.cells().contains(name)
                                    && !wanted.contains(cell))
                        .findFirst()
                        .orElse(cell))
            .toList();
    for (String column : columns) {
      if (!column.isEmpty() && columns.indexOf(column) != columns.lastIndexOf(column)) {
        throw header.error("two columns are named \"" + column + "\"");
      }
    }
    return columns;
  }

  /** Only in a column of numbers with no point, where some comma can be nothing else. */
  private static void takeDecimalCommas(String column, List<Line> lines) {
    List<String> cells =
        lines.stream().map(line -> line.cell(column)).filter(cell -> !cell.isEmpty()).toList();
    if (cells.stream()
            .allMatch(cell -> !cell.contains(".") && Figures.isNumber(cell.replace(',', '.')))
        && cells.stream()
            .anyMatch(cell -> cell.contains(",") && !THOUSANDS.matcher(cell).matches())) {
      lines.forEach(line -> line.cells().put(column, line.cell(column).replace(',', '.')));
    }
  }

  /** The cell, which must be a finite number. */
  double number(Line line, String column) {
    double value = Figures.number(line.cells(), column);
    if (Double.isNaN(value)) {
      String cell = line.cell(column);
      throw fault(
          line,
          cell.isEmpty()
              ? column + " is empty"
              : column
                  + " is \""
                  + cell
                  + "\", which "
                  + (THOUSANDS.matcher(cell).matches()
                      ? "could have a decimal comma or one for thousands; write it without a comma"
                      : "is not a number"));
    }
    return value;
  }

  InputException fault(Line line, String problem) {
    return InputException.at(name, line.number(), problem);
  }

  void requireColumn(String column) {
    InputException.require(
        columns.contains(column), name + ": " + Spelling.unknown("column", column, columns));
  }

  /** The rows with these values. A column that the table lacks is no obstacle. */
  List<Line> where(Map<String, String> wanted) {
    List<Line> found = lines;
    for (Map.Entry<String, String> cell : wanted.entrySet()) {
      String value = Figures.plain(cell.getValue());
      found =
          found.stream()
              .filter(
                  line ->
                      !line.cells().containsKey(cell.getKey())
                          || value.equals(line.plain(cell.getKey())))
              .toList();
    }
    return found;
  }

  /** The same table with a column's numbers divided. */
  MeasuredTable divided(String column, double divisor) {
    return new MeasuredTable(
        name,
        columns,
        lines.stream()
            .map(
                line -> {
                  Map<String, String> cells = new LinkedHashMap<>(line.cells());
                  cells.computeIfPresent(
                      column,
                      (any, cell) ->
                          Figures.isNumber(cell)
                              ? Double.toString(Double.parseDouble(cell) / divisor)
                              : cell);
                  return new Line(line.number(), cells);
                })
            .toList());
  }

  ResultTable toResultTable() {
    ResultTable table = new ResultTable(columns);
    lines.forEach(line -> table.addRow(List.copyOf(line.cells().values())));
    return table;
  }
}
