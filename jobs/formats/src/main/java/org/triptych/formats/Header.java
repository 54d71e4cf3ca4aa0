package org.triptych.formats;

import java.util.List;
import java.util.Locale;

/** The row that names a table's columns. Names match whatever their case and punctuation. */
public record Header(Row row) {
  /** The column with the first of these names that the header has, or -1. */
  public int column(List<String> names) {
    List<String> present = row.cells().stream().map(Header::key).toList();
    return names.stream()
        .mapToInt(name -> present.indexOf(key(name)))
        .filter(column -> column >= 0)
        .findFirst()
        .orElse(-1);
  }

  public boolean has(List<String> names) {
    return column(names) >= 0;
  }

  /** The column of this name, which must be there. */
  public int required(String name) {
    int column = column(List.of(name));
    if (column < 0) {
      throw row.error(
          "no column is named \"" + name + "\"; the columns are " + String.join(", ", row.cells()));
    }
    return column;
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_.\\-\\u00a0]", "");
  }
}
