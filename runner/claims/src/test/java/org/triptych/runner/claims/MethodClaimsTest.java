package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;

/** Differences, leads and deviations. The intervals were worked out with R's t.test and qchisq. */
class MethodClaimsTest {
  private static final String TABLE = "keys: [data, method], repeats: seed";
  private static final String A_LESS_B = "kind: difference, column: y, between: {method: [A, B]}";
  private static final String A_LEADS = "kind: lead, column: y, of: {method: A}";

  private static String rows(String data, String method, double... values) {
    return IntStream.range(0, values.length)
        .mapToObj(seed -> data + "," + method + "," + seed + "," + values[seed] + "\n")
        .collect(Collectors.joining());
  }

  private static Judged judged(String table, String measure, String rest, String... rows) {
    return Judged.one(
        table, measure, rest, "t.csv", "data,method,seed,y\n" + String.join("", rows));
  }

  private static final String A = rows("x", "A", 71.1, 81.2, 60.9, 91.3, 76.0);
  private static final String B = rows("x", "B", 70.0, 80.0, 60.0, 90.0, 75.0);
  private static final String C = rows("x", "C", 72.3, 82.1, 62.2, 92.2, 77.4);

  @Test
  void aDifferenceIsPairedBySeed() {
    ResultRow row = judged(TABLE, A_LESS_B, "expect: {above: 0}", B, A, C).row("c");
    assertThat(row.texts(List.of("verdict", "measured", "samples")))
        .containsExactly("reproduced", "1.1", "5");
    assertThat(row.approximately("low")).isCloseTo(0.9037, Offset.offset(0.002));
  }

  @Test
  void aLeadIsOverTheBestOfTheOthers() {
    assertThat(judged(TABLE, A_LEADS, "expect: {above: 0}", A, B).column("verdict"))
        .containsEntry("c", "reproduced");
    assertThat(
            judged(TABLE, A_LEADS, "expect: {above: 0}", A, B, C)
                .row("c")
                .texts(List.of("verdict", "measured")))
        .containsExactly("not-reproduced", "-1.14");
    assertThat(
            judged(TABLE, A_LEADS + ", better: lower", "expect: {above: 0}", A, C)
                .row("c")
                .texts(List.of("verdict", "measured")))
        .containsExactly("reproduced", "1.14");
  }

  @Test
  void aRivalThatIsMissingLeavesItUndecided() {
    Judged judged =
        judged(
            TABLE,
            A_LEADS,
            "each: data, expect: {above: 0}",
            A,
            B,
            C,
            A.replace("x", "z"),
            B.replace("x", "z"));
    assertThat(judged.column("verdict"))
        .isEqualTo(Map.of("c_x", "not-reproduced", "c_z", "not-comparable"));
    assertThat(judged.row("c_z").text("note")).contains("method=C");
    assertThat(judged(TABLE, A_LESS_B, "expect: {above: 0}", A, C).row("c").text("note"))
        .contains("lacks", "method=B");
    assertThat(judged(TABLE, A_LEADS, "expect: {above: 0}", A).column("verdict"))
        .containsEntry("c", "not-comparable");
    assertThat(
            judged(
                    TABLE
                        + ", published: {keys: 2, columns: [data, method, y], rows: [[x, A, 76],"
                        + " [x, B, 75], [x, D, 70]]}",
                    A_LEADS,
                    "expect: {above: 0}",
                    A,
                    B)
                .row("c")
                .text("note"))
        .contains("method=D");
  }

  @Test
  void thePapersOwnRowsGiveItsDifference() {
    String paper =
        TABLE
            + ", published: {keys: 2, columns: [data, method, y], rows: [[x, B, %s], [x, C, 1.0],"
            + " [x, A, '76.1 ± 11.3']]}";
    assertThat(
            judged(paper.formatted("75.0"), A_LESS_B, "expect: {within: 0.5}", A, B)
                .row("c")
                .texts(List.of("verdict", "paper")))
        .containsExactly("reproduced", "1.1");
    assertThat(
            judged(paper.formatted("79.0"), A_LESS_B, "expect: {above: 0}", A, B).column("verdict"))
        .containsEntry("c", "contradictory");
    assertThat(
            judged(
                    paper.formatted("75.0"),
                    "kind: deviation, column: y, where: {method: A}",
                    "expect: {factor: 4}",
                    A)
                .row("c")
                .texts(List.of("verdict", "paper")))
        .containsExactly("reproduced", "11.3");
  }

  @Test
  void severalRowsForASideAreRefused() {
    assertThatThrownBy(
            () -> judged(TABLE, A_LESS_B, "expect: {above: 0}", A, B, A.replace("x", "z")))
        .hasMessageContaining("2 rows where the measure needs one");
  }

  @Test
  void aDeviationHasAnInterval() {
    ResultRow row =
        judged(
                TABLE,
                "kind: deviation, column: y",
                "expect: {below: 2}",
                rows("x", "A", 1, 2, 3, 4))
            .row("c");
    assertThat(row.texts(List.of("verdict", "reason", "measured", "low", "high")))
        .containsExactly("not-comparable", "noise", "1.290994", "0.731335", "4.813534");
    assertThat(
            judged(TABLE, "kind: deviation, column: y", "expect: {below: 2}", rows("x", "A", 1))
                .row("c")
                .text("reason"))
        .isEqualTo("noise");
  }

  @Test
  void eachTakesSeveralColumnsAndReadsBack() {
    String yaml =
        "tables: [{name: t, title: T, from: t.csv, "
            + TABLE
            + "}]\n"
            + "claims: [{id: c, statement: S, why: W, each: [data, method], measure: {kind: value,"
            + " table: t, column: y}, expect: {above: 1}}]";
    Judged judged =
        Judged.of(yaml, "t.csv", "data,method,seed,y\n" + A + B + A.replace("x", "z z"));
    assertThat(judged.column("verdict"))
        .isEqualTo(
            Map.of(
                "c_x_A",
                "reproduced",
                "c_x_B",
                "reproduced",
                "c_z z_A",
                "reproduced",
                "c_z z_B",
                "not-comparable"));
    assertThat(
            VerdictTables.read(
                    VerdictTables.claims(judged.verdicts().claims()),
                    new ResultTable(),
                    new ResultTable(),
                    List.of(Judged.experiment(yaml)))
                .claims())
        .extracting(Judgement::which)
        .isEqualTo(judged.verdicts().claims().stream().map(Judgement::which).toList());
  }
}
