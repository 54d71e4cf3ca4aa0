package org.triptych.runner.claims;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.formats.Spelling;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.printed.Cell;

/** A table of ours, whose rows are gathered into the measurements that a measure asks for. */
final class Measurements {
  /** Looking for a near spelling among more keys than this would take longer than the judging. */
  private static final int MOST_TO_SUGGEST_FROM = 500;

  final TableSpec spec;
  final RowIndex index;
  final Estimates estimates;
  final ResultTable table;

  /** The most samples that a measurement has, against which one with fewer is noticed. */
  final int mostSamples;

  private final Map<List<String>, Crossing> crossings = new HashMap<>();
  private final Map<String, String> units = new HashMap<>();
  private final Map<String, Double> interference = new HashMap<>();

  Measurements(TableSpec spec, RowIndex index, Estimates estimates) {
    this.spec = spec;
    this.index = index;
    this.estimates = estimates;
    table = index.table();
    // Timing stops once a row's mean is known well enough, so there the counts differ by design.
    mostSamples = spec.timed() ? 0 : estimates.mostSamples();
  }

  /** The rows that the measure chooses, with those together that make one measurement. */
  List<List<ResultRow>> chosen(Measure measure) {
    List<ResultRow> rows = index.matching(measure.where());
    String along = measure.along();
    if (spec.repeats() == null && along == null) {
      return rows.stream().map(List::of).toList();
    }
    List<String> naming = spec.naming();
    Collection<List<ResultRow>> alike =
        rows.stream()
            .collect(
                Collectors.groupingBy(
                    row -> List.of(row.texts(naming), along == null ? "" : row.text(along)),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values();
    return alike.stream()
        .flatMap(
            some ->
                spec.repeats() != null || isSparse(some, measure)
                    ? Stream.of(some)
                    : some.stream().map(List::of))
        .toList();
  }

  /**
   * The values of {@code each} that the measure's rows have, and those that they evidently lack.
   */
  List<String> cases(Measure measure, String each) {
    List<ResultRow> rows = index.matching(measure.where());
    List<String> chosen = List.copyOf(measure.where().keySet());
    return Stream.concat(
            rows.stream().map(row -> row.text(each)),
            rows.stream()
                .limit(chosen.isEmpty() ? 0 : 1)
                .flatMap(
                    row ->
                        crossings
                            .computeIfAbsent(
                                Stream.concat(chosen.stream(), Stream.of(each)).toList(),
                                any -> new Crossing(table, chosen, each))
                            .beside(row.text(each))
                            .stream()))
        .distinct()
        .toList();
  }

  /** Whether the rows fill different columns, as a log does with training and validation. */
  private static boolean isSparse(List<ResultRow> rows, Measure measure) {
    return measure.figures().stream()
        .allMatch(column -> rows.stream().filter(row -> Estimates.fills(row, column)).count() <= 1);
  }

  /** Names a row for a note, which may be exported and so quotes no text from the data. */
  String name(ResultRow row, Measure measure) {
    String name =
        row.name(
            Stream.concat(spec.naming().stream(), Stream.ofNullable(measure.along()))
                .distinct()
                .filter(key -> !key.equals(spec.repeats()) && !spec.quoted().contains(key))
                .toList());
    return name.isEmpty() && spec.repeats() == null && table.records().size() > 1
        ? "line " + row.line()
        : name;
  }

  /** Names the rows with these keys, and suggests a value of the table for one that it lacks. */
  String lacking(Map<String, Literal> keys) {
    return keys.entrySet().stream()
        .filter(key -> !spec.quoted().contains(key.getKey()))
        .map(
            key -> {
              Set<String> known = index.values(key.getKey());
              Optional<String> near =
                  index.spelling(key.getKey(), key.getValue()).isPresent()
                          || known.size() > MOST_TO_SUGGEST_FROM
                      ? Optional.empty()
                      : Spelling.likely(key.getValue().text(), known);
              return (key.getKey().isEmpty() ? "" : key.getKey() + "=")
                  + key.getValue()
                  + near.map(value -> " (did you mean \"" + value + "\"?)").orElse("");
            })
        .collect(Collectors.joining(" "));
  }

  /**
   * What follows a column's figures, such as % or ms; else empty. Two in one column are refused.
   */
  String unit(String column) {
    return units.computeIfAbsent(
        column,
        any -> {
          List<String> all =
              table.records().stream()
                  .map(row -> row.text(column))
                  .filter(text -> !Figure.isNumber(text))
                  .map(text -> Cell.read(text).unit())
                  .filter(unit -> !unit.isEmpty())
                  .distinct()
                  .toList();
          InputException.require(
              all.size() <= 1,
              table.name()
                  + " has "
                  + column
                  + " in "
                  + String.join(" and in ", all)
                  + "; write it in one unit");
          return String.join("", all);
        });
  }

  /**
   * The largest share in a column; 0 if all its cells are empty, and NaN if only some lack a
   * figure.
   */
  double interference(String column) {
    return interference.computeIfAbsent(
        column,
        any ->
            index.values(column).equals(Set.of(""))
                ? 0
                : table.records().stream()
                    .map(row -> Estimates.figure(table, row, column))
                    .mapToDouble(
                        figure -> figure.isAbsent() ? Double.NaN : figure.value().doubleValue())
                    .reduce(0, Math::max));
  }
}
