package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Claims on figures as papers print them, and on whole tables. */
class PrintedFiguresTest {
  private static final String PAPER =
      "keys: [k], published: {columns: [k, v], rows: [[a, '1.50'], [b, '<.001']]}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          | same | k,v a,1.504 b,1e-20 | reproduced
          | same | k,v a,1.51 b,1e-20 | not-reproduced
          | last-digit | k,v a,1.51 b,1e-20 | reproduced
          | large | k,v a,1.5 b,0.2 | not-reproduced
          | large | k,v a,1.5 | not-comparable settings
          | small | k,v a,9 | not-reproduced
          | small | k,v a,1.5 b,NA | not-comparable failed
          , timed: true | small | k,v a,9 b,0 | not-comparable noise
          , repeats: s | within-noise | k,s,v a,1,1.2 a,2,1.4 b,1,0 b,2,0 | not-comparable noise
          , repeats: s | within-noise | k,s,v a,1,1.2 a,2,1.4 a,3,1.3 a,4,1.1 a,5,1.5 b,1,0 | reproduced
          , repeats: s | within-noise | k,s,v a,1,3.2 a,2,3.4 a,3,3.3 a,4,3.1 a,5,3.5 b,1,0 | not-reproduced
          """)
  void aWholeTableGetsOneVerdict(String more, String allowed, String ours, String verdict) {
    assertThat(
            Judged.outcome(
                PAPER + Objects.toString(more, ""),
                "kind: cells",
                "expect: {as_printed: " + allowed + "}",
                ours))
        .isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          kind: cells | expect: {above: 0} | go together
          kind: cells | expect: {as_printed: missing} | cannot allow missing
          kind: cells | expect: {as_printed: close} | is no outcome
          kind: cells, column: v | expect: {as_printed: same} | takes no column
          kind: value | expect: {above: 0} | "column" is missing
          kind: value, column: v, of: {k: a} | expect: {above: 0} | go with kind: lead
          kind: difference, column: v, between: {k: [a]} | expect: {above: 0} | two of its values
          """)
  void aKeyThatWouldBeIgnoredIsRefused(String measure, String rest, String message) {
    assertThatThrownBy(() -> Judged.outcome(PAPER, measure, rest, "k,v a,1"))
        .hasMessageContaining(message);
  }

  @Test
  void aMarginCountsFromAPrintedBound() {
    assertThat(
            Judged.outcome(
                PAPER,
                "kind: value, column: v, where: {k: b}",
                "expect: {within: 0.0005}",
                "k,v b,1e-20"))
        .isEqualTo("reproduced");
    assertThat(
            Judged.outcome(
                PAPER,
                "kind: value, column: v, where: {k: b}",
                "expect: {within: 0.0005}",
                "k,v b,0.002"))
        .isEqualTo("not-reproduced");
  }

  @Test
  void starsErrorsAndJsonDocumentsNeedNoGlue() {
    assertThat(
            Judged.claim(
                    "",
                    "kind: value, column: m1, where: {term: educ}",
                    "expect: {above: 0}",
                    "t.csv",
                    "=\"term\",=\"m1\"\n=\"educ\",=\"0.082***\"\n=\"\",=\"(0.011)\"\n")
                .text("measured"))
        .isEqualTo("0.082");
    assertThat(
            Judged.claim(
                    "",
                    "kind: value, column: accuracy",
                    "expect: {above: 0}",
                    "t.csv",
                    "{\n \"accuracy\": 0.91,\n \"loss\": 0.2\n}\n")
                .text("measured"))
        .isEqualTo("0.91");
  }

  @Test
  void aFigureThatCouldBeReadTwoWaysDecidesNothing() {
    assertThat(Judged.outcome("", "kind: value, column: v", "expect: {above: 90}", "k,v a,91.2%"))
        .isEqualTo("reproduced");
    assertThat(Judged.outcome("", "kind: value, column: v", "expect: {above: 0.95}", "k,v a,91.2%"))
        .isEqualTo("not-comparable settings");
    assertThatThrownBy(
            () ->
                Judged.outcome(
                    "", "kind: largest, column: v", "expect: {below: 20}", "k,v a,15ms b,2s"))
        .hasMessageContaining("in ms and in s");
    assertThatThrownBy(
            () -> Judged.outcome("", "kind: value, column: v", "expect: {above: 0}", "k,v a,(5)"))
        .hasMessageContaining("not a number");
  }
}
