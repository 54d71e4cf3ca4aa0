package org.triptych.runner.history;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.triptych.formats.Figures;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.RunFolder;

/** Compares one table of two runs, row by row. */
record TableDiff(String experiment, TableSpec spec, List<String> keys) {
  private static final String SPREAD = "_sd";
  private static final Set<String> LABELS = Set.of("data", "topology", RunFolder.REUSED_FROM);

  /** Two timings differ by more than noise when they are this many joint deviations apart. */
  private static final double DEVIATIONS = 2;

  /** {@code compared} counts the cells, keys aside, that both tables have. */
  record Result(List<Change> changes, int compared) {}

  Result between(ResultTable before, ResultTable after) {
    Map<String, Map<String, String>> first = byKey(before);
    Map<String, Map<String, String>> second = byKey(after);
    List<String> columns = measured(before).filter(after.columns()::contains).toList();
    List<Change> changes = new ArrayList<>();
    int compared = 0;
    for (String key :
        Stream.concat(first.keySet().stream(), second.keySet().stream()).distinct().toList()) {
      Map<String, String> a = first.get(key);
      Map<String, String> b = second.get(key);
      if (a != null && b != null) {
        // In a table of nothing but keys, the row itself is the result.
        compared += Math.max(1, columns.size());
        columns.forEach(
            column ->
                (spec.timed() ? timing(key, column, a, b) : result(key, column, a, b))
                    .ifPresent(changes::add));
      } else if (!spec.timed()) {
        changes.add(drift(key, "", a == null ? "no row" : "a row", b == null ? "no row" : "a row"));
      }
    }
    if (!spec.timed()) {
      measured(before)
          .filter(column -> !columns.contains(column))
          .forEach(column -> changes.add(drift("", column, "a column", "no column")));
      measured(after)
          .filter(column -> !columns.contains(column))
          .forEach(column -> changes.add(newColumn(column)));
    }
    return new Result(changes, compared);
  }

  private Stream<String> measured(ResultTable table) {
    return table.columns().stream()
        .filter(
            column ->
                !keys.contains(column) && !LABELS.contains(column) && !column.startsWith("paper_"));
  }

  private Change drift(String key, String column, String before, String after) {
    return new Change(
        Change.Kind.RESULT, experiment, spec.name(), key, column, before, after, "", true);
  }

  private Change newColumn(String column) {
    String why = "only the second run has this column";
    return new Change(
        Change.Kind.NOT_COMPARED, experiment, spec.name(), "", column, "", "", why, false);
  }

  private Map<String, Map<String, String>> byKey(ResultTable table) {
    Map<String, Map<String, String>> rows = new LinkedHashMap<>();
    Map<String, Integer> seen = new HashMap<>();
    for (Map<String, String> row : table.records()) {
      String key = Figures.naming(row, keys);
      int count = seen.merge(key, 1, Integer::sum);
      rows.put(count == 1 && !key.isEmpty() ? key : (key + " row " + count).strip(), row);
    }
    return rows;
  }

  private Optional<Change> result(
      String key, String column, Map<String, String> a, Map<String, String> b) {
    String before = a.getOrDefault(column, "");
    String after = b.getOrDefault(column, "");
    if (before.equals(after)) {
      return Optional.empty();
    }
    TableSpec.Approximate loose = spec.approximate();
    boolean near =
        loose != null
            && loose.values().contains(a.getOrDefault(loose.column(), ""))
            && Math.abs(Figures.number(a, column) - Figures.number(b, column)) <= loose.within();
    return Optional.of(
        new Change(
            Change.Kind.RESULT,
            experiment,
            spec.name(),
            key,
            column,
            before,
            after,
            near ? "no drift: these rows are approximate" : "",
            !near));
  }

  /** A timing is a column with a spread beside it. */
  private Optional<Change> timing(
      String key, String column, Map<String, String> a, Map<String, String> b) {
    double before = Figures.number(a, column);
    double after = Figures.number(b, column);
    if (!a.containsKey(column + SPREAD) || !Double.isFinite(after / before) || before == after) {
      return Optional.empty();
    }
    double noise =
        DEVIATIONS
            * Math.hypot(
                Figures.number(a, column + SPREAD) / before,
                Figures.number(b, column + SPREAD) / after);
    String verdict =
        Double.isNaN(noise)
            ? "noise unknown, from one sample"
            : (Math.abs(Math.log(after / before)) <= noise ? "within" : "beyond")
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
            Figures.brief(before),
            Figures.brief(after),
            String.format(Locale.ROOT, "ratio %.2f, %s", after / before, verdict),
            false));
  }
}
