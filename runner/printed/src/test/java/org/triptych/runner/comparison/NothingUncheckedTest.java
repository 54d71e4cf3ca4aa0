package org.triptych.runner.comparison;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Ways in which a printed figure could drop out of the comparison, or be taken for another. Lines
 * are divided by ¶.
 */
class NothingUncheckedTest {
  private static Checked checked(String name, String paper, String ours) {
    return Checked.of(
        Checked.text(name, paper.replace('¶', '\n').replace('→', '\t')),
        Checked.text("ours.csv", ours.replace('¶', '\n')),
        Pairing.BY_LABELS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          p.txt | Term  A  B¶age  1.5  2.5¶Source: wages  0.62  0.51 | t,A,B¶age,1.5,2.5¶Source: wages,0.62,0.9 | Source: wages, B: large
          p.tex | & A & B \\\\ N & 120 & 118 \\\\ \\midrule Age & 54.2 & 53.8 \\\\ | t,A,B¶N,120,77¶age,54.2,53.8 | N, B: large
          p.txt | Term→A¶age→1.5¶stay→4.5 days | t,A¶age,1.5¶stay,9.5 days | stay, A: large
          p.tex | & A & B \\\\ Age & 1.5 & 2.5 \\\\ N & \\multicolumn{2}{c}{500} \\\\ | t,A,B¶age,1.5,2.5¶N,500,300 | N, B: large
          p.tex | & A \\\\ Age & 1.5\\std{0.3} \\\\ Sex & \\best{2.5} \\\\ | t,A¶age,1.5 (0.9)¶sex,2.5 | Age, A, error: large
          p.txt | Term→A¶Age, mean (SD)→5.0 (12.0) | t,A¶"Age, mean (SD)",3.0 (12.0) | Age, mean (SD), A: large
          p.txt | Model→Time (ms)¶big→12.0 | model,time¶big,12.0 s | big, Time (ms): large
          p.txt | Term→p¶age→NS¶sex→.01 | term,p.value¶age,.001¶sex,.01 | age, p: large significance
          p.txt | Term→OR (95% CI)¶age→1·20 (1·01–1·40) | term,OR,conf.low,conf.high¶age,1.2,0.996,1.4 | age, OR (95% CI), low: last-digit significance
          p.txt | Term→B→SE→95% CI¶age→0.50→0.10→[0.30, 0.70] | term,estimate,std.error,conf.low,conf.high¶age,.5,.1,.3,.9 | age, 95% CI, high: large
          p.txt | Panel A: Men¶→（1）¶age→1.5¶Panel B: Women¶age→2.5 | sex,term,m1¶men,age,1.5¶women,age,9 | Panel B: Women / age, （1）: large
          p.txt | Model Acc F1¶Llama 2 81.2 70.1¶GPT 4 90.0 80.0 | model,acc,f1¶Llama 2,81.2,70.1¶GPT 4,90,60 | GPT 4, F1: large
          """)
  void theOneDifferenceIsFound(String name, String paper, String ours, String difference) {
    assertThat(checked(name, paper, ours).differences()).containsExactly(difference);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "$35.6^{+4.8}_{-3.0}$",
        "$2^{10}$",
        "\\ms{80}{2}",
        "70.1\\gain{2}",
        "$\\result$",
        "\\score{}"
      })
  void aCellThatCouldBeMisreadIsRefused(String cell) {
    assertThatThrownBy(
            () ->
                checked(
                    "p.tex",
                    "& A \\\\ Age & 1.5 \\\\ Sex & " + cell + " \\\\",
                    "t,A¶age,1.5¶sex,2"))
        .hasMessageContaining("cannot be read as a figure");
  }

  @Test
  void whatIsNotComparedIsNamed() {
    assertThat(
            checked(
                    "p.txt",
                    "Term→A (n = 120)¶age→1.5¶FE→Yes¶Notes: R2 = 0.24; * p < 0.05",
                    "t,A¶age,1.5¶sex,2")
                .comparison()
                .remarks())
        .contains("Not compared, as words or as asides: R2 = 0.24; n = 120; Yes.");
  }
}
