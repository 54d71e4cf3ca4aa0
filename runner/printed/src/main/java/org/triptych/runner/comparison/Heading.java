package org.triptych.runner.comparison;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.triptych.runner.printed.PrintedTable;

/**
 * The labels of one row or column, from the outermost in.
 *
 * @param occurrence how many before it have the same labels
 */
record Heading(List<String> labels, int occurrence) {
  String name() {
    return String.join(PrintedTable.BETWEEN_HEADINGS, labels);
  }

  /** With each that comes again numbered. */
  static List<Heading> numbered(Stream<List<String>> all) {
    Map<List<String>, Integer> seen = new HashMap<>();
    return all.map(labels -> labels.stream().filter(label -> !label.isEmpty()).toList())
        .map(labels -> new Heading(labels, seen.merge(labels, 1, Integer::sum) - 1))
        .toList();
  }
}
