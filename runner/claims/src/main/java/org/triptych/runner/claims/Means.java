package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.triptych.formats.Column;
import org.triptych.formats.Digits;
import org.triptych.formats.Figure;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.statistics.Estimate;

/** A table with one row for all the samples of each measurement: the means that the judge takes. */
final class Means {
  private Means() {}

  /** {@code naming} are the columns that say what a row measures. */
  static ResultTable of(TableSpec spec, ResultTable table, List<String> naming) {
    Estimates estimates = new Estimates(spec, table, Optional.empty(), spec.repeats());
    List<Column> schema = new ArrayList<>();
    Set<String> averaged = new HashSet<>();
    for (Column column : table.schema()) {
      if (naming.contains(column.name()) || column.isAdded()) {
        schema.add(column);
      } else if (column.role() == Column.Role.MEASURED || column.role() == Column.Role.PREDICTED) {
        averaged.add(column.name());
        schema.add(column);
        schema.add(
            new Column(column.name() + "_sd", Column.Role.SPREAD, column.name())
                .avoiding(table.columns()));
      }
    }
    schema.add(new Column("samples", Column.Role.MEASURED).avoiding(table.columns()));
    ResultTable means = new ResultTable(table.name(), schema);
    Collection<List<ResultRow>> measurements =
        table.records().stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.texts(naming), LinkedHashMap::new, Collectors.toList()))
            .values();
    Set<String> constant =
        averaged.stream()
            .filter(
                column ->
                    measurements.stream()
                        .allMatch(
                            rows ->
                                rows.stream()
                                    .allMatch(
                                        row -> row.text(column).equals(rows.get(0).text(column)))))
            .collect(Collectors.toSet());
    for (List<ResultRow> rows : measurements) {
      List<Object> cells = new ArrayList<>();
      for (Column column : schema) {
        if (constant.contains(column.name())) {
          cells.addAll(List.of(rows.get(0).cell(column.name()), ""));
        } else if (averaged.contains(column.name())) {
          cells.addAll(
              meanAndSpread(
                  estimates,
                  rows.stream()
                      .filter(row -> !spec.timed() || !row.text(column.name()).isEmpty())
                      .toList(),
                  column.name()));
        } else if (table.has(column.name())) {
          cells.add(rows.get(0).cell(column.name()));
        }
      }
      cells.add(
          rows.stream().map(row -> row.text(requireNonNull(spec.repeats()))).distinct().count());
      means.addRow(cells);
    }
    return means;
  }

  /** Where a sample has no figure there is no mean, and text stays only if all samples share it. */
  private static List<Object> meanAndSpread(
      Estimates estimates, List<ResultRow> rows, String column) {
    Set<String> texts = rows.stream().map(row -> row.text(column)).collect(Collectors.toSet());
    return Optional.of(rows)
        .filter(any -> !rows.isEmpty())
        .flatMap(any -> ClaimCase.ifUsable(() -> estimates.of(rows, column).estimate()))
        .filter(Estimate::isKnown)
        .map(
            mean ->
                List.<Object>of(
                    Digits.stored(mean.value(), List.of()),
                    mean.spread()
                        .<Object>map(spread -> Digits.stored(spread, List.of()))
                        .orElse("")))
        .orElse(
            List.of(
                texts.size() <= 1
                    ? String.join("", texts)
                    : texts.stream().anyMatch(Figure::isNumber) ? "NA" : "varies",
                ""));
  }
}
