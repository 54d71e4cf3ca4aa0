package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.formats.ResultRow;

/** The edges of tables with samples. */
class SamplesTest {
  private static ResultRow ofMeans(String means, String measure) {
    return Judged.of(
            "tables: [{name: t, title: T, from: t.csv, keys: [x], samples: s}, {name: s, title: S,"
                + " from: s.csv, keys: [x], repeats: r}]\n"
                + "claims: [{id: c, statement: S, why: W, expect: {above: 0}, measure: {table: t,"
                + " kind: value, column: a"
                + measure
                + "}}]",
            "t.csv",
            "x,a,b\n1," + means + "\n",
            "s.csv",
            "x,r,a,b\n1,1,90,50\n1,2,110,50\n")
        .row("c");
  }

  @Test
  void aStatedMeanMayBeOffByItsRoundingAndOnePercent() {
    assertThat(ofMeans("101.1,1", "")).containsEntry("measured", "100");
    assertThatThrownBy(() -> ofMeans("101.2,1", "")).hasMessageContaining("average 100");
  }

  @Test
  void twoSamplesHaveASpreadAndTheirRatioToAConstantStaysPositive() {
    assertThat(ofMeans("100,1", "")).containsEntry("spread", "14.142136");
    // Student's t is 12.706, and the mean errs by a tenth.
    assertThat(ofMeans("100,50", ", over: b").approximately("low"))
        .isCloseTo(2 * Math.exp(-1.2706), within(0.001));
  }

  @Test
  void theRepeatsMayBeListedAmongTheKeysAndALoneRowMayHaveAnyName() {
    assertThat(
            Judged.claim(
                "keys: [r], repeats: r",
                "kind: value, column: y",
                "expect: {above: 0}",
                "t.csv",
                "r,y\n1,2\n2,4\n"))
        .containsEntry("measured", "3");
    assertThat(
            Judged.claim(
                "repeats: r",
                "kind: value, column: y",
                "expect: {above: 0}",
                "t.csv",
                "r,y\nmean,2\n"))
        .containsEntry("reason", "noise");
  }

  @Test
  void casesComeFromOurTableWhereThePapersLacksTheirColumn() {
    assertThat(
            Judged.of(
                    "tables: [{name: t, title: T, from: t.csv, published: {columns: [x, y], rows:"
                        + " [[1, 2]]}}]\n"
                        + "claims: [{id: c, statement: S, why: W, each: g, expect: {above: 0},"
                        + " measure: {table: t, kind: value, column: y}}]",
                    "t.csv",
                    "g,x,y\na,1,2\nb,1,3\n")
                .column("verdict"))
        .containsOnlyKeys("c_a", "c_b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ", paper: 9, effort: true"})
  void thePaperProfileIsAdvisedOnlyWhereItDiffers(String paper) {
    String note =
        Judged.of(
                "parameters: {n: {type: integer, value: 1"
                    + paper
                    + "}}\n"
                    + "tables: [{name: t, title: T, from: t.csv}]\n"
                    + "claims: [{id: c, statement: S, why: W, expect: {above: 0}, measure: {table:"
                    + " t, kind: value, column: y, where: {x: 9}}}]",
                "t.csv",
                "x,y\n1,2\n")
            .row("c")
            .get("note");
    assertThat(note.contains("--profile paper")).isEqualTo(!paper.isEmpty());
  }
}
