package org.triptych.runner.history;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.Verdicts;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.Run;

/**
 * A run's results without the text of its {@code quoted} columns. Where such text names a case of a
 * claim or a row of a sweep, a number takes its place.
 */
final class Unquoted {
  private final Run run;
  private final Map<List<String>, Map<String, String>> numbers = new HashMap<>();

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

  private String numberOf(List<String> kind, String text) {
    Map<String, String> known = numbers.computeIfAbsent(kind, any -> new HashMap<>());
    return known.computeIfAbsent(text, any -> String.valueOf(known.size() + 1));
  }

  Optional<ResultTable> table(String experiment, TableSpec spec) {
    return run.results(experiment, spec.name())
        .map(
            table ->
                spec.equals(TableSpec.SWEEP)
                    ? sweep(experiment, table)
                    : table.without(spec.quoted()));
  }

  private ResultTable sweep(String experiment, ResultTable sweep) {
    ResultTable kept = sweep.with(List.of());
    for (ResultRow row : sweep.records()) {
      List<String> quoted = quoted(experiment, row.text("table"));
      String name = row.text("row");
      String shown =
          quoted.stream().anyMatch(column -> column.isEmpty() || name.contains(column + "="))
              ? "row " + numberOf(List.of(experiment, row.text("table")), name)
              : name;
      if (!quoted.contains(row.text("measure"))) {
        kept.addRow(
            sweep.columns().stream()
                .map(column -> column.equals("row") ? shown : row.text(column))
                .toList());
      }
    }
    return kept;
  }

  Verdicts verdicts() {
    // The longer of two cases that start alike is replaced first.
    Map<String, String> labels = new TreeMap<>(Comparator.<String>reverseOrder());
    List<Judgement> claims = new ArrayList<>();
    for (Judgement claim : run.verdicts().claims()) {
      String experiment = claim.origin().experiment();
      Optional<Judgement.Case> hidden =
          claim
              .which()
              .filter(
                  each -> !Collections.disjoint(quoted(experiment, claim.table()), each.columns()))
              .map(
                  each ->
                      new Judgement.Case(
                          each.columns(),
                          IntStream.range(0, each.columns().size())
                              .mapToObj(
                                  at ->
                                      quoted(experiment, claim.table())
                                              .contains(each.columns().get(at))
                                          ? numberOf(
                                              List.of(
                                                  experiment,
                                                  claim.table(),
                                                  each.columns().get(at)),
                                              each.values().get(at))
                                          : each.values().get(at))
                              .toList()));
      hidden.ifPresent(number -> labels.put(claim.which().orElseThrow().label(), number.label()));
      claims.add(hidden.map(claim::withCase).orElse(claim).unquoted());
    }
    // An explanation may repeat a claim's note.
    return new Verdicts(
        claims,
        run.verdicts().headlines().stream()
            .map(
                headline -> {
                  String words = headline.explanation();
                  for (Map.Entry<String, String> label : labels.entrySet()) {
                    words = words.replace(label.getKey(), label.getValue());
                  }
                  return headline.explained(words);
                })
            .toList(),
        run.verdicts().tables());
  }
}
