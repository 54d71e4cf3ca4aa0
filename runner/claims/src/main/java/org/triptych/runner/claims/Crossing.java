package org.triptych.runner.claims;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;

/**
 * Which values of a column belong together, because the same series has them. If method A has the
 * data sets x and y, and B has x, y and z, then A lacks z. A series that shares none with them is
 * of another study.
 */
final class Crossing {
  private final Map<String, Set<String>> groups = new HashMap<>();

  /** A series is the rows that agree in these columns. */
  Crossing(ResultTable table, List<String> series, String column) {
    Map<List<String>, String> firsts = new HashMap<>();
    for (ResultRow row : table.records()) {
      Set<String> one = beside(row.text(column));
      Set<String> other =
          beside(firsts.computeIfAbsent(row.texts(series), any -> row.text(column)));
      if (!other.contains(row.text(column))) {
        Set<String> larger = one.size() > other.size() ? one : other;
        Set<String> smaller = one.size() > other.size() ? other : one;
        larger.addAll(smaller);
        smaller.forEach(value -> groups.put(value, larger));
      }
    }
  }

  /** The value, and those that belong with it. */
  Set<String> beside(String value) {
    return groups.computeIfAbsent(value, any -> new LinkedHashSet<>(List.of(value)));
  }
}
