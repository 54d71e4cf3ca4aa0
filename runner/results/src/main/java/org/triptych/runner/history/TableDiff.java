package org.triptych.runner.history;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Column;
import org.triptych.formats.Digits;
import org.triptych.formats.Figure;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.runner.experiment.TableSpec;

/** Compares one table of two runs, row by row. */
final class TableDiff {
  /** Two timings differ by more than noise when they are this many joint deviations apart. */
  private static final double DEVIATIONS = 2;

  final List<Change> changes = new ArrayList<>();

  /** The cells, keys aside, that both tables have. */
  int compared;

  private final String experiment;
  private final TableSpec spec;
  private final ResultTable before;
  private final List<String> keys;

  TableDiff(String experiment, TableSpec spec, ResultTable before, ResultTable after) {
    this.experiment = experiment;
    this.spec = spec;
    this.before = before;
    // Without declared keys, row names say which row this is.
    List<String> declared = before.columns(Column::namesRows);
    keys =
        spec.rowKeys().isEmpty() && before.has("") && after.has("")
            ? Stream.concat(declared.stream(), Stream.of("")).toList()
            : declared;
    RowIndex spellings = new RowIndex(before, new RowIndex(after)::values);
    Map<String, ResultRow> first = byKey(before, (column, key) -> key);
    Map<String, ResultRow> second =
        byKey(
            after,
            (column, key) ->
                spellings
                    .spelling(column, Literal.unquoted(key))
                    .filter(other -> !mayBeVersions(key, other))
                    .orElse(key));
    List<String> columns = measured(before).stream().filter(measured(after)::contains).toList();
    Stream.concat(first.keySet().stream(), second.keySet().stream())
        .distinct()
        .forEach(key -> compare(key, columns, first.get(key), second.get(key)));
    if (!spec.timed()) {
      measured(before).stream()
          .filter(column -> !columns.contains(column))
          .forEach(column -> changes.add(result("", column, "a column", "no column", false)));
      measured(after).stream()
          .filter(column -> !columns.contains(column))
          .forEach(
              column -> changes.add(leftOut("", column, "only the second run has this column")));
    }
  }

  /** As keys, 3.1 and 3.10 are two versions, while 3 and 3.0 are one number. */
  private static boolean mayBeVersions(String one, String other) {
    return Stream.of(one, other).allMatch(key -> key.matches("[1-9]\\d*\\.0*[1-9]\\d*"));
  }

  private List<String> measured(ResultTable table) {
    return table.columns(column -> !column.isAdded() && !keys.contains(column.name()));
  }

  private Map<String, ResultRow> byKey(ResultTable table, BinaryOperator<String> spelling) {
    Map<String, ResultRow> rows = new LinkedHashMap<>();
    Map<String, Integer> seen = new HashMap<>();
    for (ResultRow row : table.records()) {
      String key =
          keys.stream()
              .filter(table::has)
              .map(
                  column ->
                      (column.isEmpty() ? "" : column + "=")
                          + spelling.apply(column, row.text(column)))
              .collect(Collectors.joining(" "));
      int count = seen.merge(key, 1, Integer::sum);
      rows.put(count == 1 && !key.isEmpty() ? key : (key + " row " + count).strip(), row);
    }
    return rows;
  }

  private void compare(
      String key, List<String> columns, @Nullable ResultRow a, @Nullable ResultRow b) {
    if (a != null && b != null) {
      // In a table of nothing but keys, the row itself is the result.
      compared += Math.max(1, columns.size());
      columns.forEach(
          column ->
              (spec.timed() ? timing(key, column, a, b) : cell(key, column, a, b))
                  .ifPresent(changes::add));
    } else if (spec.equals(TableSpec.FACTS)) {
      changes.add(leftOut(key, "", "only one run records this fact"));
    } else if (!spec.timed()) {
      changes.add(
          result(key, "", a == null ? "no row" : "a row", b == null ? "no row" : "a row", false));
    }
  }

  private Change result(String key, String column, String was, String now, boolean near) {
    return new Change(
        Change.Kind.RESULT,
        experiment,
        spec.name(),
        key,
        column,
        was,
        now,
        near ? "no drift: these rows are approximate" : "",
        !near);
  }

  private Change leftOut(String key, String column, String why) {
    return new Change(
        Change.Kind.NOT_COMPARED, experiment, spec.name(), key, column, "", "", why, false);
  }

  private Optional<Change> cell(String key, String column, ResultRow a, ResultRow b) {
    String was = a.text(column);
    String now = b.text(column);
    if (Figure.areAlike(was, now)) {
      return Optional.empty();
    }
    TableSpec.Approximate loose = spec.approximate();
    boolean near =
        loose != null
            && loose.values().contains(a.text(loose.column()))
            && a.number(column)
                .flatMap(one -> b.number(column).map(one::subtract))
                .filter(gap -> gap.abs().compareTo(BigDecimal.valueOf(loose.within())) <= 0)
                .isPresent();
    return Optional.of(result(key, column, was, now, near));
  }

  /** A timing is a column with a spread beside it. */
  private Optional<Change> timing(String key, String column, ResultRow a, ResultRow b) {
    double was = a.approximately(column);
    double now = b.approximately(column);
    Optional<String> spread = before.column(Column.Role.SPREAD, column);
    if (spread.isEmpty() || !Double.isFinite(now / was) || was == now) {
      return Optional.empty();
    }
    double noise =
        DEVIATIONS
            * Math.hypot(a.approximately(spread.get()) / was, b.approximately(spread.get()) / now);
    String verdict =
        Double.isNaN(noise)
            ? "noise unknown, from one sample"
            : (Math.abs(Math.log(now / was)) <= noise ? "within" : "beyond")
                + " the noise of ±"
                + Math.round(100 * noise)
                + "%";
    return Optional.of(
        new Change(
            Change.Kind.TIMING,
            experiment,
            spec.name(),
            key,
            column,
            Digits.brief(was),
            Digits.brief(now),
            String.format(Locale.ROOT, "ratio %.2f, %s", now / was, verdict),
            false));
  }
}
