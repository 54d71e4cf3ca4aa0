package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.Ran;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.system.Folders;

/** Steps that run for each seed, side by side, and what becomes of a run when some fail. */
class UnitsIT {
  private static final String SEEDS =
      """
      parameters:
        seed: {type: integers, value: 1..10}
        title: {type: text, value: first}
      steps:
        - name: train
          for_each: [seed]
          takes: []
          run: |
            echo "$seed" >> "$DIARY"
            [ "$seed" != "${CRASH-}" ] || { echo "ValueError: $SECRET in /home/someone/loss.py" >&2; exit 3; }
            printf 'y\\n5.%s\\n' "$((seed % 3))" > "$OUT/t.csv"
        - {name: sum, run: 'echo sum >> "$DIARY"; (echo rows; tail -n +2 "$train/t.csv" | wc -l) > "$OUT/t.csv"'}
        - {name: apart, after: [], takes: [], run: 'echo apart >> "$DIARY"; printf "y\\n2\\n" > "$OUT/t.csv"'}
      tables:
        - {name: scores, title: S, from: train/t.csv, repeats: seed}
        - {name: sum, title: S, from: sum/t.csv}
        - {name: apart, title: A, from: apart/t.csv}
      claims:
        - {id: scores, statement: S, why: W, measure: {kind: value, table: scores, column: y}, expect: {above: 1}}
        - {id: sum, statement: S, why: W, measure: {kind: value, table: sum, column: rows}, expect: {above: 1}}
        - {id: apart, statement: S, why: W, measure: {kind: value, table: apart, column: y}, expect: {above: 1}}
      """;

  @TempDir Path top;

  private Map<String, String> crashing(String seed) {
    return Map.of(
        "DIARY", top.resolve("diary").toString(), "CRASH", seed, "SECRET", "hunter2hunter2");
  }

  /** What ran since this was last asked. */
  private List<String> diary() throws IOException {
    List<String> lines = Files.readAllLines(top.resolve("diary"));
    Files.delete(top.resolve("diary"));
    return lines;
  }

  private static List<ResultRow> claims(Ran failed) {
    assertThat(failed.status()).as(failed.err()).isEqualTo(1);
    return ResultTable.read(Source.ofText("output", failed.out())).records();
  }

  @Test
  void furtherSeedsRunAlone() throws Exception {
    Study study = Study.in(top, SEEDS);
    assertThat(study.reproduce(crashing("")).column("samples")).containsExactly("10", "1", "1");
    assertThat(diary()).hasSize(12);
    assertThat(
            study
                .reproduce(crashing(""), "--set", "seed=1..15", "--set", "title=other")
                .column("measured"))
        .containsExactly("5.1", "15", "2");
    assertThat(diary()).containsExactlyInAnyOrder("11", "12", "13", "14", "15", "sum");
  }

  @Test
  void aFailureIsAFindingAndOnlyItIsResumed() throws Exception {
    Study study = Study.in(top, SEEDS);
    List<ResultRow> claims = claims(study.reproduce(crashing("4")));
    assertThat(claims)
        .extracting(row -> row.text("verdict") + " " + row.text("reason"))
        .containsExactly("not-comparable failed", "not-comparable failed", "reproduced ");
    assertThat(claims.get(0).text("note"))
        .contains("train/seed=4 failed", "status 3", "ValueError: $SECRET in …/loss.py", "9 of 10");
    assertThat(study.run().resolve("report.html"))
        .content(UTF_8)
        .contains("ValueError")
        .doesNotContain("hunter2");
    assertThat(diary()).hasSize(11).doesNotContain("sum");

    assertThat(Cli.spawn(study.home(), Map.of(), "runs", "judge", study.run()).status()).isZero();
    assertThat(Run.open(study.run()).provenance().status()).isEqualTo(Provenance.Status.FAILED);
    Cli.spawn(
        study.home(),
        Map.of(),
        "runs",
        "export",
        study.run(),
        "--as=letter",
        "--out",
        top.resolve("letter"));
    assertThat(top.resolve("letter/letter.md"))
        .content(UTF_8)
        .contains(
            "The step train stopped with an error for seed=4",
            "ValueError",
            "could not run without");
    Cli.spawn(study.home(), Map.of(), "runs", "export", study.run(), "--out", top.resolve("crate"));
    for (Path file : Folders.files(top.resolve("crate"))) {
      assertThat(file).content(UTF_8).doesNotContain("…/loss.py");
    }

    assertThat(
            Cli.spawn(study.home(), crashing(""), "runs", "resume", study.run(), "--format=csv")
                .column("verdict"))
        .containsOnly("reproduced");
    assertThat(diary()).containsExactly("4", "sum");
  }

  @Test
  void survivorsAreJudgedOnlyIfTheFileAllowsIt() throws Exception {
    List<ResultRow> claims =
        claims(
            Study.in(top, SEEDS.replace("for_each: [seed]", "for_each: [seed]\n    may_fail: true"))
                .reproduce(crashing("4"), "--set", "seed=1..15"));
    assertThat(claims).extracting(row -> row.text("verdict")).containsOnly("reproduced");
    assertThat(claims.subList(0, 2)).allMatch(row -> row.text("note").contains("14 of 15"));
    assertThat(claims.get(1).text("measured")).isEqualTo("14");
  }

  @Test
  void aRivalThatCrashedIsNotBeaten() throws Exception {
    Study study =
        Study.in(
            top,
            """
            parameters: {method: {type: choices, value: "a,b,c", choices: [a, b, c]}}
            steps: [{name: fit, for_each: [method], may_fail: true, run: 'case $method in a) y=2;; b) y=1;; c) false;; esac; echo "{\\"y\\": $y}" > "$OUT/t.json"'}]
            tables: [{name: t, title: T, from: fit/t.json, keys: [method]}]
            claims: [{id: c, statement: S, why: W, measure: {kind: lead, table: t, column: y, of: {method: a}}, expect: {above: 0}}]
            """);
    assertThat(claims(study.reproduce()).get(0).text("reason")).isEqualTo("failed");
  }

  @Test
  void aUnitReadsOnlyItsOwnUnitOfAnEarlierStep() throws Exception {
    Study study =
        Study.in(
            top,
            """
            parameters: {seed: {type: integers, value: 1..2}}
            steps:
              - {name: train, for_each: [seed], run: 'echo "$seed" > model; echo "$seed" > "$OUT/model"'}
              - {name: last, for_each: [seed], run: 'echo "$seed" >> "$DIARY"; cmp model "$train/model"; (echo y; cat model) > "y$seed.csv"', makes: [y$seed.csv]}
            tables: [{name: t, title: T, from: last/y$seed.csv}]
            claims: [{id: c, statement: S, why: W, measure: {kind: largest, table: t, column: y}, expect: {above: 1}}]
            """);
    study.reproduce(crashing("")).rows();
    diary();
    assertThat(study.reproduce(crashing(""), "--set", "seed=1..3").column("measured"))
        .containsExactly("3");
    assertThat(diary()).containsExactly("3");
  }

  @Test
  void unitsRunSideBySideButATimedStepAlone() throws Exception {
    Study study =
        Study.in(
            top,
            """
            parameters: {seed: {type: integers, value: 1..2}}
            steps:
              - name: meet
                for_each: [seed]
                time_limit: 20s
                run: |
                  echo "in" >> "$DIARY"
                  until [ "$(grep -c in "$DIARY")" = 2 ]; do sleep 0.1; done
                  sleep 0.3; echo out >> "$DIARY"
              - {name: last, after: [], for_each: [seed], run: 'echo start >> "$DIARY"; sleep 0.3; echo stop >> "$DIARY"; printf "y\\n2\\n" > "$OUT/t.csv"'}
            tables: [{name: t, title: T, from: last/t.csv, timed: true, repeats: seed}]
            """);
    assertThat(study.reproduce(crashing(""), "--jobs", "4").status()).isZero();
    assertThat(diary()).containsExactly("in", "in", "out", "out", "start", "stop", "start", "stop");
  }

  @Test
  void whatNamesItsOwnFolderIsFoundThere() throws Exception {
    Study study =
        Study.in(
            top,
            """
            parameters: {seed: {type: integers, value: 1..3}}
            steps:
              - {name: venv, run: 'pwd > place'}
              - {name: last, for_each: [seed], run: 'test "$(cat place)" = "$PWD"; printf "y\\n2\\n" > "$OUT/t.csv"'}
            tables: [{name: t, title: T, from: last/t.csv}]
            """);
    assertThat(study.reproduce("--jobs", "3").status()).isZero();
  }

  @Test
  void aSweepSaysHowRobustAClaimIs() throws Exception {
    Study study =
        Study.in(
            top,
            """
            parameters: {a: {type: integer, value: 1, paper: 1}, b: {type: integer, value: 0}}
            steps: [{name: last, run: 'printf "y\\n%s\\n" "$((10 * a + b - 10))" > "$OUT/t.csv"'}]
            """);
    assertThat(study.reproduce("--set", "a=0..2", "--set", "b=0,1").rows()).hasSize(6);
    assertThat(Cli.spawn(study.home(), Map.of(), "runs", "show", study.run()).out())
        .contains(
            "holds in 2 of 6 settings.", "The figure runs from -10 to 11.", "variance: a (100%).");
    assertThat(study.run().resolve("report.html"))
        .content(UTF_8)
        .contains("holds in 2 of 6 settings", "<title>Specification curve: S</title>");
  }
}
