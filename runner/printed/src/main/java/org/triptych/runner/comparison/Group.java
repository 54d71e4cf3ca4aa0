package org.triptych.runner.comparison;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;

/** Our rows that make one measurement, under their keys. */
record Group(Heading heading, List<ResultRow> rows) {
  /**
   * Rows with the same keys are samples if a column numbers them, or if no row stands alone and the
   * paper repeats none.
   */
  static List<Group> all(ResultTable table, OurColumns columns, PaperCells paper) {
    Map<List<String>, List<ResultRow>> alike =
        table.records().stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.texts(columns.keys), LinkedHashMap::new, Collectors.toList()));
    boolean hasOtherColumns =
        table.columns().size() > columns.keys.size() + columns.figures.size()
            || columns.figures.stream().anyMatch(column -> !paper.mentions(column));
    boolean unnumbered =
        !hasOtherColumns
            && alike.values().stream().allMatch(rows -> rows.size() > 1)
            && Stream.of(Axis.values())
                .flatMap(axis -> paper.headings(axis).stream())
                .allMatch(heading -> heading.occurrence() == 0)
            && alike.size() * columns.figures.size() >= paper.cells.size();
    Map<List<String>, Boolean> sampled = new HashMap<>();
    alike.forEach(
        (key, rows) ->
            sampled.put(
                key,
                unnumbered
                    || (!columns.repeats.isEmpty()
                        && rows.stream().map(row -> row.texts(columns.repeats)).distinct().count()
                            == rows.size())));
    Map<List<String>, Integer> seen = new HashMap<>();
    List<Group> groups = new ArrayList<>();
    for (ResultRow row : table.records()) {
      List<String> key = row.texts(columns.keys);
      int occurrence = seen.merge(key, 1, Integer::sum) - 1;
      boolean together = sampled.getOrDefault(key, false);
      if (!together || occurrence == 0) {
        groups.add(
            new Group(
                new Heading(key, occurrence),
                together ? requireNonNull(alike.get(key)) : List.of(row)));
      }
    }
    return groups;
  }
}
