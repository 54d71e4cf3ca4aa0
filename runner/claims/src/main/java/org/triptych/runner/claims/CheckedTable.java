package org.triptych.runner.claims;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.ResultTable;
import org.triptych.runner.comparison.CheckedFigure;
import org.triptych.runner.comparison.Tally;

/**
 * A table that a claim held against the printed one: some rows of {@code cells.csv}.
 *
 * @param setting the point of a sweep, as in {@code k=10}
 */
public record CheckedTable(String experiment, String setting, String table, Tally tally) {
  /** The column {@code setting} is there only after a sweep. */
  public static ResultTable rows(List<CheckedTable> tables) {
    ResultTable rows =
        new ResultTable(
            Stream.of(List.of("experiment", "table"), CheckedFigure.COLUMNS, List.of("setting"))
                .flatMap(List::stream)
                .toList());
    tables.forEach(
        each ->
            each.tally
                .figures()
                .forEach(
                    figure ->
                        rows.addRow(
                            Stream.of(
                                    List.of(each.experiment, each.table),
                                    figure.cells(),
                                    List.of(each.setting))
                                .flatMap(List::stream)
                                .toList())));
    return tables.stream().allMatch(each -> each.setting.isEmpty())
        ? rows.without(List.of("setting"))
        : rows;
  }

  static List<CheckedTable> read(ResultTable rows) {
    return rows.records().stream()
        .collect(
            Collectors.groupingBy(
                row -> row.texts(List.of("experiment", "setting", "table")),
                LinkedHashMap::new,
                Collectors.mapping(CheckedFigure::of, Collectors.toList())))
        .entrySet()
        .stream()
        .map(
            each ->
                new CheckedTable(
                    each.getKey().get(0),
                    each.getKey().get(1),
                    each.getKey().get(2),
                    new Tally(each.getValue())))
        .toList();
  }
}
