package org.triptych.runner.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutcomesTest {
  private static Checked one(String paper, String ours) {
    return Checked.of(
        "term\tvalue\nx\t" + paper + "\nother\t7.5\n",
        "term,value\nx,\"" + ours + "\"\nother,7.5\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.12 | 0.125 |
          0.13 | 0.125 |
          0.12 | 0.1251 | x, value: last-digit
          0.12 | 0.135 | x, value: last-digit
          0.12 | 0.1351 | x, value: large
          2.00 | 2.19 | x, value: small
          2.00 | 2.20 | x, value: large
          812 | 813 | x, value: small
          812 | 813.0 | x, value: small
          812 | 812.9 | x, value: last-digit
          1,204 | 1204 |
          <.001 | 1e-20 |
          <.001 | <2e-16 |
          0.000 | <2e-16 |
          <.001 | 0.2 | x, value: large significance
          0.0004 | <.001 | x, value: large
          -0.00 | 0.001 |
          0.01 | -0.002 | x, value: last-digit sign
          −0.04** | -0.041** |
          −0.04** | -0.041* | x, value: same significance
          −0.04** | -0.041 |
          0.10 (0.50) | 0.19 (0.5) | x, value: small
          0.50 (0.25) | 0.48 (0.25) | x, value: small significance
          0.02 (0.01) | 0.0151 (0.0149) |
          91.2% | 0.912 |
          91.2% | 91.2 |
          2.3×10⁻⁵ | 0.0000234 |
          2.3 x 10^-5 | 0.0000244 | x, value: last-digit
          97.8 ± 1.2 | 97.8 | x, value, error: missing
          97.8 ± 1.2 | 97.8 +/- 1.2 |
          [0.1, 0.4] | (0.1, 0.6) | x, value, high: large
          1.5 [0.1, 0.4] | 1.5 [0.1; 0.4] |
          ="0.08" | 0.08 |
          1.2M | 1234567 |
          12 ms | 12 s | x, value: large
          0.5 | NA | x, value: missing
          0.5 | failed | x, value: missing
          """)
  void aFigureGetsTheOutcomeOfTheManual(String paper, String ours, String difference) {
    assertThat(one(paper, ours).differences()).isEqualTo(Stream.ofNullable(difference).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.42 | -0.42 | sign
          91.2 | 0.912 | factor of 100
          3.1 | 7.5 | neighbouring row, other
          0.123 | 0.12 | fewer digits
          5.0 (0.20) | 5.0 (0.632) | standard error of 10
          """)
  void aSlipIsNamed(String paper, String ours, String hint) {
    assertThat(one(paper, ours).comparison().tally().differences().get(0).hint()).contains(hint);
  }

  @Test
  void aPValueThatCrossesTheLevelChangesTheConclusion() {
    assertThat(
            Checked.of(
                    "Term  Estimate  SE  p\nage  0.30  0.15  0.049\nsex  0.10  0.20  0.62\n",
                    "term,estimate,se,p\nage,0.30,0.158,0.058\nsex,0.1,0.2,0.7\n")
                .differences())
        .containsExactly(
            "age, Estimate: same significance",
            "age, SE: last-digit",
            "age, p: large significance",
            "sex, p: large");
  }

  @Test
  void theNotesSayWhatStandsInBrackets() {
    String paper = "term\tb\nage\t5.0 (2.00)\nsex\t1.0 (0.30)\n";
    String ours = "term,b\nage,5.0 (1.90)\nsex,1.0 (0.3)\n";
    assertThat(Checked.of(paper, ours).differences()).containsExactly("age, b, error: small");
    assertThat(Checked.of(paper + "t statistics in parentheses\n", ours).differences())
        .contains("age, b: same significance");
  }

  @Test
  void noiseTakesFiveSamplesAndNarrowsWithThePapersRuns() {
    // Their mean is 80 and their deviation 1.581, so one more run lies within 4.81, and a mean of
    // 20 within 2.19.
    String ours = "method,seed,score\nA,1,78\nA,2,79\nA,3,80\nA,4,81\nA,5,82\n";
    assertThat(Checked.of("Method  Score\nA  84.8\n", ours).differences())
        .containsExactly("A, Score: within-noise");
    assertThat(Checked.of("Method  Score\nA  84.9\n", ours).differences())
        .containsExactly("A, Score: small");
    assertThat(Checked.of("Method  Score\nA  81.0\n", ours.replace("A,3,80\n", "")).differences())
        .containsExactly("A, Score: small");
    Pairing twenty = new Pairing(Map.of(), Set.of(), Map.of(), 20, List.of(), Optional.empty());
    assertThat(Checked.of("Method  Score\nA  82.1\n", ours, twenty).differences())
        .containsExactly("A, Score: within-noise");
    assertThat(Checked.of("Method  Score\nA  82.3\n", ours, twenty).differences())
        .containsExactly("A, Score: small");
    assertThat(Checked.of("Method  Score\nA  80.0 ± 1.6\n", ours).counts())
        .isEqualTo("2 figures: 2 same");
    assertThat(Checked.of("Method  Score\nA  80.0\n", ours.replace("80", "NA")).differences())
        .containsExactly("A, Score: missing");
  }
}
