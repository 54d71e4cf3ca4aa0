package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.formats.ResultRow;

/** A claim beside the paper's own rows: those that we lack, and what they say against the paper. */
class PapersRowsTest {
  private static final String PUBLISHED =
      "keys: [k], published: {columns: [k, v], rows: [[1, 0.50], [2, 0.70], [3, 0.90]]}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          smallest        | above: 0.4    | 1,0.5 2,0.7             | not-comparable settings
          smallest        | above: 0.4    | 1,0.3 2,0.7             | not-reproduced
          largest         | above: 0.6    | 1,0.5 2,0.7             | reproduced
          largest         | below: 1      | 1,0.5 2,0.7 3,NA        | not-comparable failed
          largest         | within: 0.01  | 1,0.5 2,0.7 3,0.9 4,2   | reproduced
          range           | below: 0.5    | 1,0.5 2,0.7             | not-comparable settings
          range           | above: 0.1    | 1,0.5 2,0.7             | reproduced
          smallest_step   | above: 0      | 1,0.5 3,0.9             | not-comparable settings
          smallest_step   | above: 0      | 1,0.5 2,0.4             | not-reproduced
          last            | within: 0.01  | 1,0.5 2,0.7             | not-comparable settings
          last            | within: 0.01  | 1,NA 3,0.9              | reproduced
          last            | below: 1      | 1,0.5 2,0.7 3,1.2 4,0.9 | not-reproduced
          exponent        | above: 0      | 1,0.5 2,0.7             | not-comparable settings
          """)
  void aMissingRowLeavesAClaimOpenUnlessItCouldNotChangeTheVerdict(
      String kind, String expect, String rows, String outcome) {
    assertThat(
            Judged.outcome(
                PUBLISHED,
                "kind: " + kind + ", column: v, along: k",
                "expect: {" + expect + "}",
                "k,v " + rows))
        .isEqualTo(outcome);
  }

  @Test
  void aVerdictNamesTheRowsThatWeLackAndShowsThePapersFigureForTheOthers() {
    ResultRow claim =
        Judged.claim(
            PUBLISHED, "kind: largest, column: v", "expect: {above: 0.6}", "t.csv", "k,v\n2,0.8\n");

    assertThat(claim).containsEntry("verdict", "reproduced").containsEntry("paper", "0.7");
    assertThat(claim.text("note")).endsWith("lacks rows that the claim is about: k=1, k=3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.05   | expect: {below: 0.05}               | reproduced
          0.050  | expect: {below: 0.0496}             | not-reproduced
          0.06   | expect: {below: 0.05}               | contradictory
          '"<.1"'| expect: {below: 0.05}               | reproduced
          '">.1"'| expect: {below: 0.05}               | contradictory
          0.047  | paper: 0.05, expect: {within: 0.001}  | reproduced
          0.047  | paper: 0.050, expect: {within: 0.001} | contradictory
          """)
  void aPaperContradictsItselfOnlyHoweverItRounded(String printed, String claim, String outcome) {
    assertThat(
            Judged.outcome(
                "keys: [k], published: {columns: [k, p], rows: [[a, " + printed + "]]}",
                "kind: value, column: p",
                claim,
                "k,p a,0.0496"))
        .isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                  | below: 0.5   | reproduced
          ''                  | within: 0.05 | not-comparable data
          'same_for: [model],'| below: 0.5   | contradictory
          'same_for: [model],'| within: 0.05 | not-reproduced
          """)
  void thePapersRowStandsForAModelOnlyIfTheFileSaysSo(
      String sameFor, String expect, String outcome) {
    assertThat(
            Judged.outcome(
                "keys: [model, k], published: {" + sameFor + " columns: [k, v], rows: [[10, 0.9]]}",
                "kind: value, column: v, where: {model: base}",
                "expect: {" + expect + "}",
                "model,k,v base,10,0.3 ours,10,0.9"))
        .isEqualTo(outcome);
  }

  @Test
  void oneOfThePapersKeysIsNeverAnotherOfItsKeys() {
    assertThat(
            Judged.one(
                    "keys: [k], published: {columns: [k, v], rows: [[3.1, 2], [3.10, 2]]}",
                    "kind: value, column: v",
                    "each: k, expect: {within: 1}",
                    "t.csv",
                    "k,v\n3.10,2\n")
                .column("verdict"))
        .isEqualTo(Map.of("c_3.1", "not-comparable", "c_3.10", "reproduced"));
  }

  @Test
  void aPublishedFigureThatIsNoNumberIsAnError() {
    assertThatThrownBy(
            () ->
                Judged.outcome(
                    "keys: [k], published: {columns: [k, v], rows: [[a, 0.9z]]}",
                    "kind: value, column: v",
                    "expect: {below: 1}",
                    "k,v a,0.5"))
        .hasMessageContaining("the published v of k=a is \"0.9z\"");
  }
}
