package org.triptych.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One way to take a file as rows: by a separator, as JSON Lines, or as one of its sheets.
 *
 * @param name says so to the user
 * @param top its first rows
 * @param rows starts at the first row again; only one layout of a file is ever read
 */
record Layout(String name, List<Row> top, Supplier<Rows> rows) {
  static final int TOP_ROWS = 50;

  /** Gives the rows that are not empty, then null. */
  interface Rows {
    @Nullable Row next();
  }

  /** The first rows. A fault ends them, and is reported only if this layout is read. */
  static List<Row> top(Rows rows) {
    List<Row> top = new ArrayList<>();
    try {
      for (Row row = rows.next(); row != null && top.size() < TOP_ROWS; row = rows.next()) {
        top.add(row);
      }
      return top;
    } catch (InputException fault) {
      return top;
    }
  }

  /** The commonest number of cells; of two as common, the larger. */
  static int usualSize(List<Row> rows) {
    Map<Integer, Integer> counts = new TreeMap<>();
    rows.forEach(row -> counts.merge(row.size(), 1, Integer::sum));
    return counts.entrySet().stream()
        .reduce((best, next) -> next.getValue() >= best.getValue() ? next : best)
        .map(Map.Entry::getKey)
        .orElse(0);
  }
}
