package org.triptych.runner.claims;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.triptych.documents.Documents;
import org.triptych.formats.ResultRow;
import org.triptych.formats.Source;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Overrides;
import org.triptych.runner.experiment.Profile;

/** The verdicts on an experiment file and its tables, all given as text. */
record Judged(Verdicts verdicts) {

  static Experiment experiment(String yaml) {
    return Documents.read(
        Source.ofText("demo.yaml", "name: demo\npaper: Demo\nworkflow: demo\n" + yaml),
        Experiment.class);
  }

  /** {@code files} are names and contents in turn. */
  static Judged of(String yaml, String... files) {
    Experiment experiment = experiment(yaml);
    List<String> all = List.of(files);
    Plan plan =
        Plan.of(
            experiment, Profile.QUICK, new Overrides(Map.of()).settings(experiment, Profile.QUICK));
    return new Judged(
        Judge.judge(
            plan,
            StepTables.of(
                plan,
                name ->
                    Optional.of(name)
                        .filter(all::contains)
                        .map(any -> Source.ofText(name, all.get(all.indexOf(name) + 1)))),
            table -> ""));
  }

  /** One claim on the table {@code t}, which has these further keys. */
  static Judged one(String table, String measure, String rest, String... files) {
    return of(
        "tables: [{name: t, title: T, from: t.csv, "
            + table
            + "}]\nclaims: [{id: c, statement: S, why: W, measure: {table: t, "
            + measure
            + "}, "
            + rest
            + "}]",
        files);
  }

  /** The same claim's row of claims.csv. */
  static ResultRow claim(String table, String measure, String rest, String... files) {
    return one(table, measure, rest, files).row("c");
  }

  /** Its verdict, and any reason after a space. The rows of {@code csv} are divided by spaces. */
  static String outcome(String table, String measure, String rest, String csv) {
    ResultRow row = claim(table, measure, rest, "t.csv", csv.replace(' ', '\n') + "\n");
    return (row.text("verdict") + " " + row.text("reason")).strip();
  }

  List<ResultRow> rows() {
    return VerdictTables.claims(verdicts.claims()).records();
  }

  ResultRow row(String claim) {
    return rows().stream().filter(row -> row.text("claim").equals(claim)).findFirst().orElseThrow();
  }

  Map<String, String> column(String name) {
    return rows().stream()
        .collect(Collectors.toMap(row -> row.text("claim"), row -> row.text(name)));
  }
}
