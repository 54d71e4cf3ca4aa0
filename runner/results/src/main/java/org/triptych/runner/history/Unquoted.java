package org.triptych.runner.history;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;

/**
 * A run's results without the text of its {@code quoted} columns. Where such text names a case of a
 * claim or a row of a sweep, a number takes its place.
 */
final class Unquoted {
  private final Run run;
  private final Map<String, Map<String, String>> numbers = new HashMap<>();

  Unquoted(Run run) {
    this.run = run;
  }

  private List<String> quoted(String experiment, String table) {
    return run.provenance().experiment(experiment).stream()
        .flatMap(record -> record.tables().stream())
        .filter(spec -> spec.name().equals(table))
        .flatMap(spec -> spec.quoted().stream())
        .toList();
  }

  private String numberOf(String kind, String text) {
    Map<String, String> known = numbers.computeIfAbsent(kind, any -> new HashMap<>());
    return known.computeIfAbsent(text, any -> String.valueOf(known.size() + 1));
  }

  static ResultTable table(ResultTable table, TableSpec spec) {
    return new Table(table).without(spec.quoted()).toResultTable();
  }

  ResultTable sweep(String experiment, ResultTable sweep) {
    return changed(
        sweep,
        row -> {
          String table = row.getOrDefault("table", "");
          List<String> quoted = quoted(experiment, table);
          String name = row.getOrDefault("row", "");
          if (quoted.stream().anyMatch(column -> name.contains(column + "="))) {
            row.put("row", "row " + numberOf(experiment + "/" + table, name));
          }
          return !quoted.contains(row.get("measure"));
        });
  }

  ResultTable claims() {
    return changed(
        run.folder().claims(),
        claim -> {
          String which = claim.getOrDefault("case", "");
          hidden(claim)
              .ifPresent(
                  number -> {
                    String text = which.substring(which.indexOf('=') + 1);
                    claim.compute(
                        "claim",
                        (any, id) ->
                            id.substring(0, Math.max(0, id.length() - text.length())) + number);
                    claim.put("case", which.substring(0, which.indexOf('=') + 1) + number);
                    claim.computeIfPresent(
                        "note", (any, note) -> note.replace(which, claim.get("case")));
                  });
          return true;
        });
  }

  /** The number that stands for a claim's case, if its text is quoted. */
  private Optional<String> hidden(Map<String, String> claim) {
    String experiment = claim.getOrDefault("experiment", "");
    String table = claim.getOrDefault("table", "");
    String which = claim.getOrDefault("case", "");
    return quoted(experiment, table).stream()
        .filter(column -> which.startsWith(column + "="))
        .findFirst()
        .map(column -> numberOf(experiment + "/" + table + "/" + column, which));
  }

  /** A headline's explanation may repeat a claim's note. */
  ResultTable headlines() {
    List<Map<String, String>> before = run.folder().claims().records();
    List<Map<String, String>> after = claims().records();
    Map<String, String> cases = new TreeMap<>(Comparator.<String>reverseOrder());
    for (int i = 0; i < before.size(); i++) {
      cases.put(before.get(i).getOrDefault("case", ""), after.get(i).getOrDefault("case", ""));
    }
    return changed(
        run.folder().headlines(),
        headline -> {
          cases.forEach(
              (text, number) ->
                  headline.computeIfPresent(
                      "explanation", (any, words) -> words.replace(text, number)));
          return true;
        });
  }

  /** {@code change} alters a row, and says whether it stays. */
  private static ResultTable changed(ResultTable table, Predicate<Map<String, String>> change) {
    ResultTable changed = new ResultTable(table.columns());
    for (Map<String, String> row : table.records()) {
      if (change.test(row)) {
        changed.addRow(List.copyOf(row.values()));
      }
    }
    return changed;
  }
}
