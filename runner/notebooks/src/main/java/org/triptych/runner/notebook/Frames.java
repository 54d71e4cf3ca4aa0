package org.triptych.runner.notebook;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.triptych.formats.Figure;
import org.triptych.formats.ResultTable;
import org.triptych.runner.results.Table;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.columns.Column;

/** Hands tables to Tablesaw, which groups, sorts, joins and computes, and takes them back. */
public final class Frames {
  private Frames() {}

  /**
   * A column of numbers becomes one of doubles, in which NA is missing, and any other one of text.
   * The frame is named after the data and topology that made the rows.
   */
  public static tech.tablesaw.api.Table frame(Table table) {
    tech.tablesaw.api.Table frame = tech.tablesaw.api.Table.create(table.source());
    table.columns().forEach(column -> frame.addColumns(column(table, column)));
    return frame;
  }

  private static Column<?> column(Table table, String name) {
    // 007 is an id, which a number would not keep. "none" is a method unless numbers stand beside
    // it.
    List<String> cells = table.values(name);
    boolean numbers =
        (cells.isEmpty() || cells.stream().anyMatch(Figure::isNumber))
            && cells.stream()
                .allMatch(
                    cell ->
                        Figure.isNumber(cell)
                            ? !Figure.isId(cell) && !cell.matches("\\d{16,}")
                            : cell.matches("(?i)n/?a|nan"));
    return numbers
        ? new GroupableNumbers(
            name,
            table.toResultTable().records().stream()
                .mapToDouble(row -> row.approximately(name))
                .toArray())
        : StringColumn.create(
            name, table.rows().stream().map(row -> row.getOrDefault(name, "")).toList());
  }

  /** For {@code chart} and {@code write}. */
  public static Table table(tech.tablesaw.api.Table frame) {
    return table(frame, number -> Figure.canonical(number.toString()));
  }

  /** The same, with each double written so. */
  static Table table(tech.tablesaw.api.Table frame, Function<Double, String> digits) {
    ResultTable table = new ResultTable(frame.columnNames());
    for (int place = 0; place < frame.rowCount(); place++) {
      int row = place;
      table.addRow(
          frame.columns().stream()
              .map(
                  column ->
                      column.isMissing(row)
                          ? ""
                          : column.get(row) instanceof Double number && Double.isFinite(number)
                              ? digits.apply(number)
                              : column.getString(row))
              .toList());
    }
    // Tablesaw adds this word to the name of what it groups.
    return new Table(table, Objects.toString(frame.name(), "").replaceFirst("(^| )summary$", ""));
  }
}
