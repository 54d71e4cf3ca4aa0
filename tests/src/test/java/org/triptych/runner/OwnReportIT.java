package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.Ran;
import org.triptych.system.Tools;

/**
 * The report and the exports of somebody else's experiment, whose table has one row for each seed.
 */
class OwnReportIT {
  private static final String EXPERIMENT =
      """
      paper: A made-up study of 50% & more
      parameters:
        rate: {type: number, value: 1, paper: 2}
        scores: {type: data, value: scores.csv}
      steps: [{name: fit, run: 'cp "$scores" "$OUT/t.csv"'}]
      tables:
        - name: scores
          title: "Table 7: accuracy (α ≥ 0.5)"
          from: fit/t.csv
          keys: [method, set]
          repeats: seed
          published:
            keys: 2
            columns: [method, set, accuracy]
            rows: [[tree, iris, 0.80], [tree, wine, 0.50], [net, iris, 0.90], [net, wine, 0.70], [svm, iris, 0.66]]
      claims:
        - {id: same, statement: As `printed`, each: [method, set], expect: {within: 0.05}, why: W,
           measure: {kind: value, table: scores, column: accuracy}}
        - {id: beats, statement: The net wins, expect: {above: 0}, why: W,
           measure: {kind: difference, table: scores, column: accuracy, where: {set: iris}, between: {method: [net, tree]}}}
      headlines: [{id: h, statement: The table holds, claims: [same], explanations: [{text: See the table.}]}]
      charts:
        - {name: bars, title: "Fig. 1: accuracy", table: scores, x: method, across: method, up: accuracy,
           lines: [{label: Ours, column: accuracy}]}
      """;
  private static final String LAYOUT =
      """
      layouts:
        - {name: wide, title: Table 7, table: scores, rows: method, percent: true, decimals: 1,
           columns: [{label: Iris, column: accuracy, where: {set: iris}}, {label: Wine, column: accuracy, where: {set: wine}}]}
      """;

  @TempDir Path top;
  private Study study;

  @BeforeEach
  void writeTheStudy() throws IOException {
    study = Study.in(top, EXPERIMENT);
    StringBuilder scores = new StringBuilder("method,set,seed,accuracy\n");
    for (String row :
        List.of(
            "tree,iris,%d,0.80%d",
            "tree,wine,%d,0.60%d", "net,iris,%d,0.90%d", "net,wine,%d,0.70%d")) {
      IntStream.of(1, 4, 7).forEach(seed -> scores.append(row.formatted(seed, seed)).append('\n'));
    }
    study.write("scores.csv", scores.toString());
  }

  private Document report(Object... options) throws Exception {
    Ran ran = study.reproduce(options);
    assertThat(ran.status()).as(ran.err()).isZero();
    return Jsoup.parse(study.run().resolve("report.html"));
  }

  private Path export(String form) {
    Ran ran =
        Cli.run("runs", "export", study.run(), "--as", form, "--out", top.resolve("as-" + form));
    assertThat(ran.status()).as(ran.err()).isZero();
    return top.resolve("as-" + form);
  }

  @Test
  void thePapersTableComesFirstWithMeansMarksAndTheRowsThatWeLack() throws Exception {
    Document report = report("--profile=paper");

    assertThat(report.select("#x-paper-scores tbody tr").eachText())
        .containsExactly(
            "tree iris 0.80 0.804 ± 0.003",
            "tree wine 0.50 0.604 ± 0.003",
            "net iris 0.90 0.904 ± 0.003",
            "net wine 0.70 0.704 ± 0.003",
            "svm iris 0.66 –");
    assertThat(report.select("#x-paper-scores .mark").eachAttr("title"))
        .containsExactly("reproduced", "not-reproduced", "reproduced", "reproduced");
    assertThat(report.select("section h3").eachText()).startsWith("The paper's tables and figures");
    assertThat(report.select("#x-figure-bars text").eachText())
        .contains("method net", "Ours, set wine", "0.704");
    assertThat(report.select("#x-headline-1 + p").text())
        .isEqualTo("Of 5 checks, 3 reproduced, 1 not-reproduced, 1 not-comparable. See the table.");
    assertThat(report.text()).doesNotContain("`");
  }

  @Test
  void eachClaimShowsItsOwnSamplesAndLinksToTheirFile() throws Exception {
    Elements claims = report("--profile=paper").select(".claim");

    assertThat(claims.get(1).select(".samples tbody tr").eachText())
        .containsExactly("tree wine 1 0.601", "tree wine 4 0.604", "tree wine 7 0.607");
    assertThat(claims.last().select(".samples tbody tr").eachText())
        .hasSize(6)
        .allMatch(row -> row.contains("iris"));
    assertThat(study.run().resolve(claims.get(1).select(".samples a").attr("href")))
        .content()
        .contains("tree,wine,4");
  }

  @Test
  void aLayoutSetsTheTableOutAsThePaperDoesAndGoesIntoLatex() throws Exception {
    study.define(EXPERIMENT + LAYOUT);

    assertThat(report("--profile=paper").select("#x-paper-wide tr").eachText())
        .containsExactly(
            "Iris Wine",
            "method paper ours paper ours",
            "tree 80 80.4 ± 0.3 50 60.4 ± 0.3",
            "net 90 90.4 ± 0.3 70 70.4 ± 0.3",
            "svm 66 – – –");
    assertThat(export("markdown").resolve("index.md"))
        .content(UTF_8)
        .contains("| tree | 80 | 80.4 ± 0.3 ✓ | 50 | 60.4 ± 0.3 ✗ |", "(x-figure1.svg)");
    Path latex = export("latex");
    assertThat(latex.resolve("index.tex"))
        .content()
        .contains("\\input{x-table7}", "\\input{x-figure1}");
    Tools.require("pdflatex");
    assertThat(Tools.run(latex, "pdflatex", "-halt-on-error", "-no-shell-escape", "index.tex"))
        .contains("Output written", "x-figure1.pdf")
        .doesNotContain("Overfull");
  }

  @Test
  void aLayoutThatNamesAColumnWhichTheTableLacksIsRefused() throws Exception {
    study.define(EXPERIMENT + LAYOUT.replace("rows: method", "rows: metod"));

    Ran ran = study.reproduce();

    assertThat(ran.status()).isNotZero();
    assertThat(ran.err()).contains("layout wide", "metod", "method");
  }

  @Test
  void eachPointOfASweepKeepsItsOwnRowsAndVerdicts() throws Exception {
    Document report = report("--set", "rate=1,2");

    assertThat(report.select("#x-paper-scores tbody tr").eachText())
        .hasSize(10)
        .contains("1 svm iris 0.66 –", "2 svm iris 0.66 –");
    assertThat(report.select("#x-paper-scores .mark").eachAttr("title"))
        .containsExactly(
            "not-comparable",
            "not-comparable",
            "not-comparable",
            "not-comparable",
            "reproduced",
            "not-reproduced",
            "reproduced",
            "reproduced");
    assertThat(report.select(".samples").first().select("tbody tr")).hasSize(3);
  }

  @Test
  void thePaperProfileIsNotAdvisedOnARunThatUsedIt() throws Exception {
    assertThat(report().text()).contains("--profile paper takes");
    assertThat(report("--profile=paper", "--set", "rate=3").text())
        .contains("leave it out of --set")
        .doesNotContain("--profile paper");
  }

  @Test
  void theCommandInACratesReportWorksInAnotherHome() throws Exception {
    report("--profile=paper");
    Path crate = export("crate");
    String command =
        Jsoup.parse(crate.resolve("report.html"))
            .select("#x-command + pre")
            .text()
            .lines()
            .reduce((first, last) -> last)
            .orElseThrow();
    Files.move(study.folder(), top.resolve("elsewhere"));

    Ran again =
        Cli.spawnUnder(
            List.of("env", "-C", crate.toString()),
            top.resolve("another home"),
            Map.of(),
            (Object[])
                (command
                            .replace("triptych ", "")
                            .replace("/path/to", top.resolve("elsewhere").toString())
                        + " --out "
                        + top.resolve("again"))
                    .split(" "));

    assertThat(again.status()).as(again.err()).isZero();
    assertThat(again.err()).contains("No drift");
    assertThat(export("run").resolve("report.html"))
        .content(UTF_8)
        .contains("lacks the scripts")
        .doesNotContain("--from");
  }
}
