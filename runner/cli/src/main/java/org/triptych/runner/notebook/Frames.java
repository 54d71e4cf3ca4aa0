package org.triptych.runner.notebook;

import org.triptych.formats.Figure;
import org.triptych.formats.ResultTable;
import org.triptych.runner.results.Table;

/**
 * Hands tables to Tablesaw, which groups, sorts, joins and computes, and takes them back. Only the
 * notebooks' kernel has it.
 */
public final class Frames {
  private Frames() {}

  /** A column of numbers becomes one of doubles, and any other one of text. */
  public static tech.tablesaw.api.Table frame(Table table) {
    tech.tablesaw.api.Table frame = tech.tablesaw.api.Table.create();
    for (String column : table.columns()) {
      // 007 is an id, which a number would not keep.
      boolean numbers =
          table.values(column).stream()
              .allMatch(
                  cell -> Figure.isNumber(cell) && !Figure.isId(cell) && !cell.matches("\\d{16,}"));
      frame.addColumns(
          numbers
              ? tech.tablesaw.api.DoubleColumn.create(
                  column,
                  table.toResultTable().records().stream()
                      .mapToDouble(row -> row.approximately(column))
                      .toArray())
              : tech.tablesaw.api.StringColumn.create(
                  column, table.rows().stream().map(row -> row.getOrDefault(column, "")).toList()));
    }
    return frame;
  }

  /** For {@code show}, {@code chart} and {@code write}. */
  public static Table table(tech.tablesaw.api.Table frame) {
    ResultTable table = new ResultTable(frame.columnNames());
    for (int place = 0; place < frame.rowCount(); place++) {
      int row = place;
      table.addRow(
          frame.columns().stream()
              .map(
                  column ->
                      column.isMissing(row)
                          ? ""
                          : column.get(row) instanceof Double number
                              ? Figure.canonical(number.toString())
                              : column.getString(row))
              .toList());
    }
    return new Table(table);
  }
}
