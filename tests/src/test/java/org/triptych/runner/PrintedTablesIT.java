package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.Ran;
import org.triptych.runner.results.Run;

/** From a printed table to the verdict, the report and the letter. */
class PrintedTablesIT {
  private static final String PAPER =
      "Table 4: Wages\n"
          + "\t(1)\t(2)\n"
          + "Education\t0.082***\t0.075***\n"
          + "\t(0.011)\t(0.012)\n"
          + "<b>Union</b>\t0.20\t−0.04\n"
          + "Region\t0.5\t0.6\n";
  private static final String OURS =
      ",(1),(2)\neduc,0.0821***,0.0749***\n,(0.0112),(0.0118)\n<b>Union</b>,0.2,0.04\n";
  private static final String EXPERIMENT =
      """
      paper: A made-up study
      files: [made.csv]
      steps: [{name: fit, run: 'cp made.csv "$OUT/t.csv"; echo "R-squared:  0.31," > "$OUT/log.txt"'}]
      tables:
        - {name: t4, title: Table 4, from: fit/t.csv, published: {file: paper/t4.txt, rename: {educ: Education}}}
        - {name: fits, title: Fits, from: fit/log.txt, pattern: 'R-squared: +(?<r2>\\S+)'}
      claims:
        - {id: t4, statement: Table 4 is as printed, measure: {kind: cells, table: t4}, expect: {as_printed: last-digit}, why: W, remark: The *dummy* is coded the other way.}
        - {id: educ, statement: Schooling pays, measure: {kind: value, table: t4, column: (1), where: {'': educ}}, expect: {within: 0.001}, why: W}
        - {id: fit, statement: It fits, measure: {kind: value, table: fits, column: r2}, expect: {above: 0.3}, why: W}
      headlines: [{id: h, statement: The results hold, claims: [t4, educ, fit]}]
      """;

  @TempDir Path top;
  private Study study;

  @BeforeEach
  void writeTheStudy() throws IOException {
    study = Study.in(top, EXPERIMENT);
    study.write("paper/t4.txt", PAPER);
    study.write("made.csv", OURS);
  }

  private Ran triptych(Object... arguments) throws Exception {
    return Cli.spawn(study.home(), Map.of(), arguments);
  }

  @Test
  void checkNeedsNoExperiment() throws Exception {
    Path paper = study.folder().resolve("paper/t4.txt");
    Ran ran = triptych("check", "--paper", paper, "--ours", study.folder().resolve("made.csv"));
    assertThat(ran.status()).isEqualTo(3);
    assertThat(ran.out())
        .startsWith("8 figures: 1 same, 1 large, 6 missing; 1 changes a conclusion.")
        .contains("only the sign differs", "--rename educ=Education");
    assertThat(
            triptych("check", "--paper", paper, "--ours", paper, "--format=csv").column("outcome"))
        .hasSize(8)
        .containsOnly("same");
  }

  @Test
  void aRunKeepsEveryCellAndShowsThePapersLayout() throws Exception {
    assertThat(study.reproduce().column("verdict"))
        .containsExactly("not-reproduced", "reproduced", "reproduced");
    assertThat(study.run().resolve("cells.csv"))
        .content(UTF_8)
        .startsWith("experiment,table,row,column,part,paper,ours,outcome,changes,hint\n")
        .contains("x,t4,<b>Union</b>,(2),value,-0.04,0.04,large,sign,only the sign differs");
    assertThat(study.run().resolve("headlines.csv"))
        .content(UTF_8)
        .contains("8 figures: 5 same, 1 large, 2 missing", "the worst is <b>Union</b>, (2)");
    assertThat(study.run().resolve("report.html"))
        .content(UTF_8)
        .contains(">Table 4: Wages</th>", "✗ 0.04 ⚠ sign", ">Region</th>", "? missing")
        .doesNotContain("<b>Union");
    assertThat(study.run().resolve("as-run/x/files/paper/t4.txt")).hasContent(PAPER);

    assertThat(
            triptych(
                    "runs", "export", study.run(), "--as", "letter", "--out", top.resolve("letter"))
                .status())
        .isZero();
    assertThat(top.resolve("letter/letter.html"))
        .content(UTF_8)
        .contains(
            "A made-up study",
            "not reproduced",
            "<td align=\"right\">-0.04</td>",
            "no figure for row Region, column (1)",
            "The *dummy* is coded the other way.",
            "Triptych ")
        .doesNotContain("<b>Union", top.toString());

    study.write("paper/t4.txt", PAPER.replace("−", "").replace("Region\t0.5\t0.6\n", ""));
    assertThat(triptych("runs", "judge", study.run()).status()).isZero();
    assertThat(Run.open(study.run()).cells().values("outcome")).containsExactly("same");
  }

  @Test
  void aPrintedCellThatCannotBeReadStopsTheRunBeforeItsSteps() throws Exception {
    study.write("paper/t4.txt", PAPER.replace("0.20", "0.2.0"));
    Ran ran = study.reproduce();
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains("paper/t4.txt, line 5: cell 2");
    assertThat(study.run()).doesNotExist();
  }
}
