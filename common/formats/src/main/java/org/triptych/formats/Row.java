package org.triptych.formats;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One record of a table, which knows where it came from. */
public final class Row {

  private final String file;
  private final long line;
  private final String[] cells;
  private final @Nullable String fault;

  public Row(String file, long line, String[] cells) {
    this(file, line, cells, null);
  }

  /** {@code fault} says why the record could not be divided into cells. */
  Row(String file, long line, String[] cells, @Nullable String fault) {
    this.fault = fault;
    this.file = file;
    this.line = line;
    this.cells = cells;
  }

  public long line() {
    return line;
  }

  public int size() {
    return cells.length;
  }

  public List<String> cells() {
    return List.of(cells);
  }

  /** The number of cells that are not empty. */
  public int filled() {
    int filled = 0;
    for (String cell : cells) {
      filled += cell.isEmpty() ? 0 : 1;
    }
    return filled;
  }

  /** The number of cells, without the empty ones at the end. */
  public int width() {
    int width = cells.length;
    while (width > 0 && cells[width - 1].isEmpty()) {
      width--;
    }
    return width;
  }

  @Nullable String fault() {
    return fault;
  }

  Row afterAnEmptyCell() {
    return new Row(
        file, line, IntStream.range(-1, size()).mapToObj(this::cell).toArray(String[]::new));
  }

  /** The cell, or the empty text where the row has no such column. */
  public String cell(int column) {
    return column >= 0 && column < cells.length ? cells[column] : "";
  }

  /** The cell, which must not be empty; {@code what} names it in the error. */
  public String text(int column, String what) {
    String cell = cell(column);
    if (cell.isEmpty()) {
      throw error("the " + what + " is missing in \"" + String.join(" ", cells).strip() + "\"");
    }
    return cell;
  }

  public boolean isNumber(int column) {
    return DecimalMark.isNumber(cell(column));
  }

  public InputException error(String problem) {
    return new InputException(place() + ": " + problem);
  }

  /** The file and line. */
  public String place() {
    return file + ", line " + line;
  }
}
