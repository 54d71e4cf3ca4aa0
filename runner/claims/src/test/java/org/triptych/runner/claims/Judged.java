package org.triptych.runner.claims;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.triptych.documents.Documents;
import org.triptych.formats.Source;
import org.triptych.runner.experiment.Experiment;

/** The verdicts on an experiment file and its tables, all given as text. */
record Judged(Verdicts verdicts) {
  static Experiment experiment(String yaml) {
    return Documents.read(
        Source.ofText("demo.yaml", "name: demo\npaper: Demo\nworkflow: demo\n" + yaml),
        Experiment.class);
  }

  /** {@code files} are names and contents in turn. The run's only fact is {@code data=real}. */
  static Judged of(String yaml, String... files) {
    Experiment experiment = experiment(yaml);
    List<String> all = List.of(files);
    return new Judged(
        Verdicts.of(
            new Plan(experiment, Map.of("data", "real", "nodes", "1"), Map.of(), "one machine"),
            new StepOutputs(
                experiment,
                name ->
                    all.contains(name)
                        ? Source.ofText(name, all.get(all.indexOf(name) + 1))
                        : Source.of(Path.of("absent", name)))));
  }

  /** One claim on the table {@code t}, which has these further keys. */
  static Map<String, String> claim(String table, String measure, String rest, String... files) {
    return of(
            "tables: [{name: t, title: T, from: t.csv, "
                + table
                + "}]\nclaims: [{id: c, statement: S, why: W, measure: {table: t, "
                + measure
                + "}, "
                + rest
                + "}]",
            files)
        .row("c");
  }

  Map<String, String> row(String claim) {
    return verdicts.claims().records().stream()
        .filter(row -> row.get("claim").equals(claim))
        .findFirst()
        .orElseThrow();
  }

  Map<String, String> column(String name) {
    return verdicts.claims().records().stream()
        .collect(Collectors.toMap(row -> row.get("claim"), row -> row.get(name)));
  }
}
