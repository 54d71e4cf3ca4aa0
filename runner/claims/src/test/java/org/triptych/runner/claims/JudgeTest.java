package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.formats.ResultRow;
import org.triptych.runner.experiment.Experiment;

class JudgeTest {
  private static final String EXPERIMENT =
      """
      tables:
        - name: t
          title: T
          from: t.csv
          keys: [size]
          published: {columns: [size, score], rows: [[1, 0.50], [2, 0.40], [3, 0.30]]}
        - {name: u, title: U, from: t.csv}
      parameters: {data: {type: text, value: real}}
      conditions:
        real: {fact: data, equals: real, otherwise: get the real data}
        other: {fact: data, equals: other, otherwise: get other data}
        cluster: {fact: nodes, at_least: 2, otherwise: get a cluster}
      claims:
        - {id: score, statement: S, measure: {kind: value, table: t, column: score}, each: size, expect: {within: 0.1}, why: noise, needs: [real]}
        - {id: rises, statement: S, measure: {kind: smallest_step, table: t, column: score, along: size}, expect: {at_least: 0}, why: by definition, needs: [other]}
        - {id: ratio, statement: S, paper: 1.2, measure: {kind: largest, table: t, column: score, over: other}, expect: {factor: 2}, why: roughly}
        - {id: good, statement: S, measure: {kind: largest, table: u, column: other}, expect: {below: 1}, why: W}
        - {id: found, statement: S, measure: {kind: largest, table: u, column: other}, expect: {below: 1}, why: W, searched: true}
        - {id: unfound, statement: S, measure: {kind: largest, table: u, column: other}, expect: {above: 1}, why: W, searched: true}
        - {id: fast, statement: S, measure: {kind: largest, table: t, column: other}, expect: {above: 0}, why: W, needs: [real, cluster, other],
           prediction: {kind: smallest, table: t, column: score}}
      headlines:
        - {id: holds, statement: H, where: abstract, claims: [good]}
        - {id: open, statement: H, claims: [good, fast]}
        - {id: fails, statement: H, claims: [fast, ratio]}
        - {id: impossible, statement: H, claims: [ratio, rises]}
        - id: either
          statement: H
          claims: [rises]
          or: [[ratio]]
          explanations:
            - {text: "{a}", figures: {a: {kind: value, table: t, column: absent}}}
            - {text: "Ours {a%}, theirs {b}.", figures: {a: {kind: largest, table: t, column: score}, b: {kind: largest, table: t, column: paper_score}}}
      """;

  private final Judged judged =
      Judged.of(EXPERIMENT, "t.csv", "size,score,other\n1,0.6,0.2\n2,0.29,0.2\n");

  @Test
  void everyVerdictAndReasonCanBeReached() {
    assertThat(judged.rows())
        .extracting(
            row ->
                String.join(" ", row.get("claim"), row.get("verdict"), row.get("reason")).strip())
        .containsExactly(
            "score_1 reproduced",
            "score_2 not-reproduced",
            "score_3 not-comparable settings",
            "rises contradictory",
            "ratio not-reproduced",
            "good reproduced",
            "found not-comparable settings",
            "unfound not-reproduced",
            "fast not-comparable hardware");
    assertThat(judged.column("paper"))
        .containsEntry("score_2", "0.4")
        .containsEntry("rises", "-0.1")
        .containsEntry("good", "");
    assertThat(judged.column("measured"))
        .containsEntry("ratio", "3")
        .containsEntry("score_3", "")
        .containsEntry("fast", "0.2");
    assertThat(judged.column("case")).containsEntry("score_2", "size=2").containsEntry("good", "");
    assertThat(judged.column("headline"))
        .containsEntry("good", "holds")
        .containsEntry("ratio", "fails")
        .containsEntry("found", "");
    assertThat(judged.column("note"))
        .containsEntry(
            "fast",
            "get a cluster | get other data | prediction from this run's costs, not a measurement:"
                + " 0.29")
        .containsEntry("score_3", "the table t lacks rows that the claim is about: size=3")
        .containsEntry(
            "ratio",
            "must be within a factor of 2: roughly | the table t lacks rows that the claim is"
                + " about: size=3")
        .containsEntry("rises", "the paper's own table gives -0.1; by definition");
  }

  @ParameterizedTest
  @CsvSource({"other,true", "real,false"})
  void thePaperProfileIsAdvisedOnlyWhereItWouldChangeTheRun(String paper, boolean advised) {
    String parameters = "value: real, effort: true, paper: " + paper;
    Judged run =
        Judged.of(
            EXPERIMENT.replace("value: real", parameters),
            "t.csv",
            "size,score,other\n1,0.6,0.2\n");

    assertThat(run.row("score_3").get("note").contains("--profile paper")).isEqualTo(advised);
  }

  @Test
  void aHeadlineIsAsGoodAsTheWorstClaimOfItsBestReading() {
    assertThat(judged.verdicts().headlines())
        .extracting(headline -> headline.verdict().label(), HeadlineVerdict::explanation)
        .containsExactly(
            tuple("reproduced", "This run measures 0.2, which must be below 1."),
            tuple(
                "not-comparable",
                "Of 2 checks, 1 reproduced, 1 not-comparable. The worst is fast: this run measures"
                    + " 0.2, which must be above 0; undecided here: get a cluster."),
            tuple(
                "not-reproduced",
                "Of 2 checks, 1 not-reproduced, 1 not-comparable. The worst is ratio: this run"
                    + " measures 3, where the paper has 1.2."),
            tuple(
                "contradictory",
                "Of 2 checks, 1 not-reproduced, 1 contradictory. The worst is rises: this run"
                    + " measures -0.31, where the paper has -0.1."),
            tuple("not-reproduced", "Ours 60%, theirs 0.5."));
  }

  @ParameterizedTest
  @CsvSource({
    "{within: 1},4,reproduced",
    "{within: 1},6,reproduced",
    "{within: 1},3.99,not-reproduced",
    "{within: 1},6.01,not-reproduced",
    "{within: 0},5,reproduced",
    "{factor: 2},2.5,reproduced",
    "{factor: 2},10,reproduced",
    "{factor: 2},2.49,not-reproduced",
    "{factor: 2},-5,not-reproduced",
    "{factor: 1},5,reproduced",
    "{above: 5},5,not-reproduced",
    "{at_least: 5},5,reproduced",
    "{at_least: 5},4.99,not-reproduced",
    "{below: 5},5,not-reproduced"
  })
  void theEdgesOfAMargin(String expect, String value, String verdict) {
    assertThat(
            Judged.claim(
                "keys: []",
                "kind: value, column: y",
                "paper: 5, expect: " + expect,
                "t.csv",
                "y\n" + value + "\n"))
        .containsEntry("verdict", verdict);
  }

  @Test
  void noisyTimingsDecideNothingAndTheNoteSaysWhatWould() {
    String times = "r,sqlite,hbase\n1,1038,59\n2,955,23\n3,1394,39\n4,1178,22\n5,1268,45\n";
    ResultRow size =
        Judged.claim(
            "timed: true, repeats: r",
            "kind: value, column: sqlite, over: hbase",
            "paper: 34, expect: {factor: 1.5}",
            "t.csv",
            times);
    assertThat(size).containsEntry("verdict", "not-comparable").containsEntry("reason", "noise");
    assertThat(size.get("note"))
        .contains("of 5 repeats")
        .containsPattern("about 1\\d repeats would decide it");
    assertThat(
            Judged.claim(
                "timed: true, repeats: r",
                "kind: value, column: sqlite, over: hbase",
                "expect: {above: 1}",
                "t.csv",
                times))
        .containsEntry("verdict", "reproduced");
  }

  @Test
  void anIntervalWiderThanTheMarginOnBothSidesIsNoise() {
    assertThat(
            Judged.claim(
                    "repeats: r",
                    "kind: value, column: y",
                    "paper: 2, expect: {within: 0.1}",
                    "t.csv",
                    "r,y\n1,1\n2,3\n")
                .get("note"))
        .contains("repeats would decide it");
    assertThat(
            Judged.claim(
                    "repeats: r",
                    "kind: value, column: y",
                    "expect: {above: 2}",
                    "t.csv",
                    "r,y\n1,1\n2,3\n")
                .get("note"))
        .contains("not even 100,000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"timed: true", "repeats: r"})
  void aTimingWithoutSamplesOrASingleSampleIsNoise(String table) {
    ResultRow claim =
        Judged.claim(
            table,
            "kind: value, column: a, over: b",
            "expect: {above: 1}",
            "t.csv",
            "r,a,b\n1,100,1\n");
    assertThat(claim)
        .containsEntry("reason", "noise")
        .containsEntry("measured", "100")
        .containsEntry("low", "")
        .containsEntry("spread", "");
    assertThat(claim.get("note")).contains("one sample");
  }

  @ParameterizedTest
  @CsvSource({"20,not-reproduced,", "30,not-reproduced,", "31,not-comparable,settings"})
  void aFigureThatNeverPassesOneRefutesATurningPointThatTheTableReaches(
      int claimed, String verdict, String reason) {
    ResultRow claim =
        Judged.claim(
            "keys: [x]",
            "kind: first_above_one, column: y, along: x",
            "paper: " + claimed + ", expect: {within: 0}",
            "t.csv",
            "x,y\n30,1\n10,0.2\n20,0.5\n");
    assertThat(claim)
        .containsEntry("verdict", verdict)
        .containsEntry("reason", Objects.requireNonNullElse(reason, ""))
        .containsEntry("measured", "");
    assertThat(claim.get("note")).contains("never exceeds 1");
  }

  @Test
  void aPapersTableThatNeverPassesOneContradictsItsTurningPoint() {
    ResultRow claim =
        Judged.claim(
            "keys: [x], published: {columns: [x, y], rows: [[1, 0.5], [2, 0.6]]}",
            "kind: first_above_one, column: y, along: x",
            "paper: 2, expect: {within: 0}",
            "t.csv",
            "x,y\n1,\n");
    assertThat(claim).containsEntry("verdict", "contradictory");
    assertThat(claim.get("note")).contains("no value above 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"range", "smallest_step", "exponent"})
  void oneRowIsTooFewForSomeMeasures(String kind) {
    assertThat(
            Judged.claim(
                "keys: [x]",
                "kind: " + kind + ", column: y, along: x",
                "expect: {above: 0}",
                "t.csv",
                "x,y\n1,2\n"))
        .containsEntry("reason", "settings");
  }

  @Test
  void withoutPublishedRowsTheCasesAreThoseMeasured() {
    assertThat(
            Judged.of(
                    "tables: [{name: t, title: T, from: t.csv}]\n"
                        + "claims: [{id: c, statement: S, why: W, measure: {table: t, kind: value,"
                        + " column: y, where: {g: a}}, each: x, expect: {above: 1}}]",
                    "t.csv",
                    "g,x,y\na,1,2\na,2,0\nb,3,2\n")
                .column("verdict"))
        .isEqualTo(Map.of("c_1", "reproduced", "c_2", "not-reproduced"));
  }

  @Test
  void aConditionsReasonFollowsFromItsFactUnlessItNamesOne() {
    Experiment experiment =
        Judged.experiment(
            """
            parameters: {k: {type: integer, value: 1}, input: {type: data, value: x}}
            conditions:
              a: {fact: k, equals: 1, otherwise: O}
              b: {fact: input, equals: x, otherwise: O}
              c: {fact: rows, at_least: 2, otherwise: O}
              d: {fact: k, equals: 1, reason: hardware, otherwise: O}
            """);
    assertThat(experiment.conditions().values())
        .extracting(condition -> condition.reasonIn(experiment).label())
        .containsExactly("settings", "data", "data", "hardware");
  }

  @ParameterizedTest
  @CsvSource({"1e3,reproduced", "999,not-comparable"})
  void aConditionMayTestAFactThatAStepRecorded(String rows, String verdict) {
    String experiment =
        """
        facts: [facts.csv]
        conditions: {big: {fact: rows, at_least: 1000, otherwise: O}}
        tables: [{name: t, title: T, from: t.csv}]
        claims: [{id: c, statement: S, why: W, measure: {table: t, kind: value, column: y}, expect: {above: 1}, needs: [big]}]
        """;
    assertThat(
            Judged.of(experiment, "t.csv", "y\n2\n", "facts.csv", "fact,value\nrows," + rows + "\n")
                .row("c"))
        .containsEntry("verdict", verdict);
  }
}
