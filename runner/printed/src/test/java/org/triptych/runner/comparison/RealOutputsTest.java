package org.triptych.runner.comparison;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.runner.printed.TableFile;

/** What R, statsmodels and pandas wrote. The script that made each folder lies in it. */
class RealOutputsTest {
  private static TableFile file(String reference) {
    return new TableFile(
        Source.of(
            TestData.root()
                .resolve("runner/printed/src/test/resources/" + TableFile.fileOf(reference))),
        TableFile.choiceOf(reference));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          r/xtable.tex | r/coefficients.csv | 16
          r/xtable.html | r/coefficients.csv | 16
          r/longtable.tex | r/coefficients.csv | 16
          r/kable.md | r/coefficients.csv | 16
          r/kable.txt | r/coefficients.csv | 16
          r/kable.rst | r/coefficients.csv | 16
          r/kable.tex | r/coefficients.csv | 16
          r/kable.html | r/coefficients.csv | 16
          r/print.txt | r/coefficients.csv | 16
          r/kable.md | r/summary.txt | 16
          python/summary.txt#2 | python/fit.csv | 18
          python/summary.tex#2 | python/fit.csv | 18
          python/summary.html#2 | python/fit.csv | 18
          python/summary.csv#2 | python/fit.csv | 18
          python/summary.txt#1 | python/summary.html | 10
          python/summary.tex#3 | python/summary.csv | 8
          python/models.txt | python/models.tex | 14
          python/models.html | python/models.txt | 14
          python/rows.txt | python/runs.csv | 8
          python/rows.tex | python/runs.csv | 8
          python/rows.html | python/runs.csv | 8
          python/rows.csv | python/runs.csv | 8
          python/rows.xlsx | python/runs.csv | 8
          python/columns.txt | python/runs.csv | 8
          python/columns.tex | python/runs.csv | 8
          python/columns.html | python/runs.csv | 8
          python/columns.csv | python/runs.csv | 8
          python/columns.xlsx | python/runs.csv | 8
          python/flat.md | python/runs.csv | 8
          python/flat.json | python/runs.csv | 8
          python/grid.txt | python/runs.csv | 8
          python/rows.tex | python/agg.csv | 8
          python/rows.txt | python/columns.csv | 8
          python/columns.html | python/rows.xlsx | 8
          python/columns.tex | python/flat.json | 8
          python/agg.csv | python/runs.csv | 16
          """)
  void twoFormsOfOneResultAreTheSame(String paper, String ours, int figures) {
    Checked checked = Checked.of(file(paper), file(ours), Pairing.BY_LABELS);
    assertThat(checked.differences()).isEmpty();
    assertThat(checked.figures()).hasSize(figures);
  }

  @Test
  void aFileWithSeveralTablesNeedsAChoice() {
    assertThatThrownBy(() -> file("python/summary.html").read())
        .hasMessageContaining("has 3 tables")
        .hasMessageContaining("#1 OLS Regression Results");
    assertThat(file("python/summary.html#ols regression").read())
        .isEqualTo(file("python/summary.html#1").read());
  }
}
