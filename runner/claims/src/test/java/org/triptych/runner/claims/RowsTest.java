package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which rows a claim reads, and what a gap, a tie or a row of totals does to it. */
class RowsTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '"3.10"' | 3.1,9 3.10,1 | reproduced
          3.10     | 3.1,9 3.10,1 | reproduced
          3.1      | 3.1,9 3.10,1 | not-reproduced
          '"3.10"' | 3.1,1        | not-comparable settings
          10       | 10.0,1       | reproduced
          10       | 10.0,1 1e1,1 | not-comparable settings
          007      | 7,1          | not-comparable settings
          7        | 007,1        | not-comparable settings
          """)
  void keysAreTextAndANumberMayPickOneOtherSpelling(String key, String rows, String outcome) {
    assertThat(
            Judged.outcome(
                "keys: [k]",
                "kind: largest, column: v, where: {k: " + key + "}",
                "expect: {below: 5}",
                "k,v " + rows))
        .isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource({"'',true", "'quoted: [k]',false"})
  void aMisspeltKeyGetsASuggestionUnlessThatWouldQuoteTheData(String quoted, boolean suggested) {
    String note =
        Judged.claim(
                "keys: [k], " + quoted,
                "kind: value, column: v, where: {k: Logti}",
                "expect: {below: 5}",
                "t.csv",
                "k,v\nlogit,1\nprobit,2\n")
            .text("note");

    assertThat(note.contains("did you mean \"logit\"")).isEqualTo(suggested);
  }

  @ParameterizedTest
  @ValueSource(strings = {"NA", "", "nan", "-Inf", "None", "#N/A", "."})
  void aGapTouchesOnlyTheClaimsThatNeedIt(String gap) {
    Judged judged =
        Judged.one(
            "keys: [k], repeats: r",
            "kind: value, column: v",
            "each: k, expect: {above: 0}",
            "t.csv",
            "k,r,v\na,1,2.1\na,2,2.11\nb,1,2.1\nb,2," + gap + "\nb,3,2.11\n");

    assertThat(judged.column("reason")).isEqualTo(Map.of("c_a", "", "c_b", "failed"));
    assertThat(judged.row("c_b").text("note")).contains("for r=2 at k=b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0,0.8, 0,,0.7 1,0.5, 1,,0.8 | reproduced
          0,0.8,NA 1,0.5,0.8          | reproduced
          0,0.8, 0,,0.8 1,0.5,        | not-comparable failed
          0,0.8,0.8 NA,0.5,0.1        | not-comparable failed
          """)
  void theLastRowOfASparseLogIsTheLastPlaceAlongIt(String rows, String outcome) {
    assertThat(
            Judged.outcome(
                "keys: []",
                "kind: last, column: v, along: epoch",
                "expect: {above: 0.75}",
                "epoch,loss,v " + rows))
        .isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          keys: []     | last          | a,0,9 a,1,7 a,2,6 a,0,5 | line 5: line 2 also has k=0
          keys: [m, k] | smallest_step | a,1,1 a,2,2 b,1,3 b,2,4 | choose one series
          keys: [m, k] | first_above_one | a,1,1 b,1.0,3         | no one order
          """)
  void rowsThatTieHaveNoOrder(String table, String kind, String rows, String cause) {
    assertThatThrownBy(
            () ->
                Judged.outcome(
                    table,
                    "kind: " + kind + ", column: v, along: k",
                    "expect: {above: 0}",
                    "m,k,v " + rows))
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          repeats: k | value    | 1,0.9 2,0.8 Mittelwert,0.85
          repeats: k | value    | a,0.9 b,0.8 std,0.07
          keys: [k]  | largest  | a,0.9 b,0.8 Total,1.7
          keys: [k]  | smallest | a,0.9 b,0.8 sd,0.07
          """)
  void aRowThatSumsUpTheOthersIsRefused(String table, String kind, String rows) {
    assertThatThrownBy(
            () ->
                Judged.outcome(
                    table, "kind: " + kind + ", column: v", "expect: {above: 0}", "k,v " + rows))
        .hasMessageContainingAll("line 4", "sums up");
  }

  @Test
  void aMethodMayBeCalledMean() {
    assertThat(
            Judged.outcome(
                "keys: [k]",
                "kind: largest, column: v",
                "expect: {above: 0}",
                "k,v knn,0.91 forest,0.83 mean,0.62"))
        .isEqualTo("reproduced");
  }

  @Test
  void aVerdictCountsItsSamplesAndSaysWhereSomeAreLost() {
    Judged judged =
        Judged.one(
            "keys: [k], repeats: r",
            "kind: value, column: v",
            "each: k, expect: {above: 0}",
            "t.csv",
            "k,r,v\na,1,5.1\na,2,5.2\na,3,5.3\nb,1,5.1\nb,3,5.2\n");

    assertThat(judged.column("samples")).isEqualTo(Map.of("c_a", "3", "c_b", "2"));
    assertThat(judged.row("c_a").text("note")).doesNotContain("fewer");
    assertThat(judged.row("c_b").text("note"))
        .endsWith("fewer samples than elsewhere: 2 of 3 at k=b");
  }

  @Test
  void twoVerdictsCannotShareAName() {
    assertThatThrownBy(
            () ->
                Judged.of(
                    """
                    tables: [{name: t, title: T, from: t.csv}]
                    claims:
                      - {id: c, statement: S, why: W, each: k, expect: {above: 0}, measure: &m {table: t, kind: value, column: v}}
                      - {id: c_a, statement: S, why: W, expect: {above: 0}, measure: *m}
                    """,
                    "t.csv",
                    "k,v\na,1\n"))
        .hasMessageContaining("both be named c_a");
  }
}
