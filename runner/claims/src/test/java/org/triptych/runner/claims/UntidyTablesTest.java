package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables, ours or the paper's, that leave things out or add rows of another kind. */
class UntidyTablesTest {
  private static final String BLANK =
      "keys: [k], published: {columns: [k, v], rows: [[2, 1.9], [4, 3.1], [8, '-']]}";

  @ParameterizedTest
  @CsvSource({
    "largest, above: 5, reproduced",
    "last, above: 5, reproduced",
    "last, below: 4, not-reproduced",
    "last, within: 0.1, reproduced"
  })
  void aCellThatThePaperLeavesBlankMayHoldAnything(String kind, String expect, String outcome) {
    assertThat(
            Judged.outcome(
                BLANK,
                "column: v, along: k, kind: " + kind,
                "expect: {" + expect + "}",
                "k,v 2,1.9 4,3.1 8,5.5"))
        .isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          k      | [k, v], rows: [[1, 1], [2, 2], [Inf, 3]]        | smallest_step, along: k | above: 0   | k,v 1,1 2,2 Inf,3
          k      | [k, x, v], rows: [[a, 0.1, 14], [b, 0.3, 26]]   | exponent, along: x      | above: 0.9 | k,x,v a,0.14,14 b,0.26,26
          k, day | [k, v], rows: [[a, 0.90]]                       | smallest                | below: 0.6 | k,day,v a,1,0.5 a,2,0.9
          """)
  void thePaperIsNotAccusedByRowsThatItMayNotMean(
      String keys, String published, String kind, String expect, String csv) {
    assertThat(
            Judged.outcome(
                "keys: [" + keys + "], published: {columns: " + published + "}",
                "column: v, kind: " + kind,
                "expect: {" + expect + "}",
                csv))
        .isIn("reproduced", "not-comparable failed");
  }

  @Test
  void thePapersKeysTellMeasurementsApart() {
    assertThat(
            Judged.outcome(
                "repeats: r, published: {columns: [k, w], rows: [[a, 1], [b, 1]]}",
                "kind: smallest, column: v",
                "expect: {above: 0.6}",
                "k,r,v a,1,0.991 a,2,0.992 a,3,0.993 b,4,0.501 b,5,0.502 b,6,0.503"))
        .isEqualTo("not-reproduced");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          keys: [k]             | k,v a,50 b,50 c,50 Total,150                         | sums up
          keys: [k]             | k,v a,33.3 b,33.4 c,33.2 Total,100.0                 | sums up
          keys: [k]             | k,v a,10 b,20 ,30                                    | sums up
          keys: [k]             | k,v a,10 b,20 Total:,30                              | sums up
          keys: [k], repeats: r | k,r,v a,1,10 b,1,20 Total,1,30 a,2,11 b,2,22 Total,2,33 | sums up
          repeats: r            | r,v Fold1,1.1 Fold2,1.3 Mean(all),1.2                | sums up
          keys: [k]             | k,v,w a,1,2 k,w,v b,3,4                              | second header
          keys: [k]             | k,w a,1 b,2 k,w,v c,3,4                              | second header
          keys: [k]             | k,v,gpus a,"12,480","0,1"                            | decimal comma or one for thousands
          keys: [k]             | k;v;w;version a;12.480;0,91;3.1                      | may divide thousands
          """)
  void whatWouldBeMisreadIsRefused(String table, String csv, String cause) {
    assertThatThrownBy(
            () -> Judged.outcome(table, "kind: largest, column: v", "expect: {above: 0}", csv))
        .hasMessageContainingAll(cause, "line");
  }

  @Test
  void aMethodMayBeNamedAfterAnAverage() {
    assertThat(
            Judged.claim(
                    "keys: [k]",
                    "kind: largest, column: v",
                    "expect: {above: 0}",
                    "t.csv",
                    "k,v\nfirst,0.85\nmean pooling,0.86\nlast,0.87\n")
                .text("verdict"))
        .isEqualTo("reproduced");
  }

  @Test
  void equalSamplesAreNoSurerForTheirManyDigits() {
    assertThat(
            Judged.outcome(
                "repeats: r",
                "kind: value, column: v",
                "expect: {above: 0.9666}",
                "r,v 1,0.9666666666666667 2,0.9666666666666667 3,0.9666666666666667"))
        .isEqualTo("not-comparable noise");
  }

  @ParameterizedTest
  @CsvSource({
    "F,not-comparable noise",
    "0.0,not-comparable noise",
    "maybe,not-comparable noise",
    "TRUE,reproduced"
  })
  void onlyAYesSaysThatTimesHadSettled(String word, String outcome) {
    assertThat(
            Judged.outcome(
                "timed: true, repeats: r",
                "kind: value, column: v",
                "expect: {above: 90}",
                "r,v,settled 1,130,S 2,112,S 3,106,S 4,103,S 5,100,S".replace("S", word)))
        .isEqualTo(outcome);
  }

  @Test
  void aCaseThatOnlyTheOtherSeriesHaveIsUndecided() {
    assertThat(
            Judged.one(
                    "keys: [m, k]",
                    "kind: value, column: v, where: {m: A}",
                    "each: k, expect: {above: 0}",
                    "t.csv",
                    "m,k,v\nA,x,1\nB,x,1\nB,z,1\nC,other,1\n")
                .column("reason"))
        .isEqualTo(Map.of("c_x", "", "c_z", "settings"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          keys: [k]             | last, along: k           | k,v,w 1,NA,1 1,0.5,NA 2,NA,1 2,0.4,NA | reproduced
          keys: [k], repeats: r | value, where: {k: a}     | k,r,v a,1,2.11 a,2,2.12 b,NA,NA       | reproduced
          keys: [k], repeats: r | value, where: {k: b}     | k,r,v a,1,2.11 b,1,2.12 b,NA,NA       | not-comparable failed
          keys: [k]             | smallest, over: w        | k,v,w a,1,2 b,1,0                     | not-comparable failed
          """)
  void aGapIsNoFaultOfTheTable(String table, String kind, String csv, String outcome) {
    assertThat(Judged.outcome(table, "column: v, kind: " + kind, "expect: {above: 0}", csv))
        .isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource({"small/train.csv,settings", "/copy/full/train.csv,''"})
  void dataOfTheSameNameInAnotherFolderIsNotThePapers(String used, String reason) {
    assertThat(
            Judged.of(
                    "parameters: {d: {type: data, value: "
                        + used
                        + ", paper: full/train.csv}}\n"
                        + "tables: [{name: t, title: T, from: t.csv}]\n"
                        + "claims: [{id: c, statement: S, why: W, measure: {table: t, kind: value,"
                        + " column: v}, expect: {above: 0}}]",
                    "t.csv",
                    "v\n1\n")
                .row("c")
                .text("reason"))
        .isEqualTo(reason);
  }
}
