package org.triptych.runner.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.commands.Ran;
import org.triptych.formats.ResultTable;
import org.triptych.formats.TestData;
import org.triptych.runner.Browser;
import org.triptych.runner.Cli;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.results.Run;
import org.triptych.system.Folders;
import org.triptych.system.Tools;

/** The report and the exports of the reference run, with a user's awkward text put into it. */
class ReportTest {
  private static final String TEXT =
      "=1+1 <script>document.title='run'</script> \\input{x} 50% $a_b & #|~^";

  @TempDir Path folder;
  private Run run;

  @BeforeEach
  void copyTheReference() throws IOException {
    Folders.copy(TestData.root().resolve("results/reference"), folder.resolve("run"));
    Path table = folder.resolve("run/tables/itemcf_methods.csv");
    Files.writeString(table, Files.readString(table).replace("jaccard", TEXT));
    run = Run.open(folder.resolve("run"));
    Report.write(run);
  }

  private Path export(String form, String name) {
    Ran result =
        Cli.run("runs", "export", run.folder().path(), "--as", form, "--out", folder.resolve(name));
    assertThat(result.status()).as(result.err()).isZero();
    return folder.resolve(name);
  }

  /** A phone, a laptop, and A4 within its margins. */
  @ParameterizedTest
  @CsvSource({"360,screen", "1200,screen", "688,print"})
  void inABrowserNothingIsCutOffOrLoadedAndTextStaysText(int width, String media) throws Exception {
    try (Browser browser = new Browser(folder.resolve("browser"))) {
      browser.open(run.folder().report().toUri().toString(), width, 900, media);
      if (width == 1200) {
        assertThat(
                browser
                    .run("return document.querySelector('.cards').getBoundingClientRect().bottom")
                    .asInt())
            .isLessThan(900);
      }
      if (width == 360) {
        assertThat(browser.barriers()).isEmpty();
        browser.click(".card .finding a");
        assertThat(browser.text(":target + p + .claims")).contains("Must be:");
        browser.click(":target + p + .claims .samples summary");
        assertThat(browser.text(".samples[open] thead")).contains("repeat");
      }
      browser.run("document.querySelectorAll('details').forEach(each => each.open = true)");
      assertThat(browser.cutOff()).isEmpty();
      assertThat(
              browser
                  .run(
                      "return [...document.links].filter(link => link.hash &&"
                          + " !document.getElementById(link.hash.slice(1))).length +"
                          + " document.querySelectorAll('script, [src], link[href]').length")
                  .asInt())
          .isZero();
      assertThat(
              browser.run(
                  "return [...document.links].filter(link => !link.hash).map(link =>"
                      + " link.getAttribute('href'))"))
          .isNotEmpty()
          .allSatisfy(link -> assertThat(run.folder().path().resolve(link.asText())).exists());
      // On a desktop, no table gives up its columns.
      assertThat(
              browser
                  .run(
                      "return [...document.querySelectorAll('table')].some(table =>"
                          + " getComputedStyle(table).display == 'block')")
                  .asBoolean())
          .isEqualTo(width < 1200);
      assertThat(browser.text("body"))
          .contains("<script>document.title", run.finding("itemcf"), "用户保存文件", "電車")
          .doesNotContain("l=20", "one_process_s", "`");
      assertThat(browser.run("return document.querySelectorAll('.claim svg').length").asInt())
          .isGreaterThanOrEqualTo(
              run.claims().rows().size() - run.count(Verdict.CONTRADICTORY) - 1);
    }
  }

  @Test
  void aRunOnStandInsSaysSoAtTheTopWithTheCommand() throws IOException {
    Folders.copy(TestData.root().resolve("results/bundled"), folder.resolve("bundled"));
    Report.write(Run.open(folder.resolve("bundled")));
    assertThat(
            Files.readString(folder.resolve("bundled/report.html"))
                .split("the paper beside this run")[0])
        .contains(
            "stand-in data",
            "triptych data fetch ml-1m",
            "triptych data fetch hownet-2000 zh-open-sentences");
  }

  @Test
  void theLatexCompilesWithItsChart() throws Exception {
    Path out = export("latex", "latex");
    assertThat(out.resolve("itemcf_recall.svg")).content().startsWith("<svg");
    assertThat(out.resolve("itemcf_methods.tex")).content().contains("\\label{tab:itemcf_methods}");
    Tools.require("pdflatex");
    Files.writeString(
        out.resolve("paper.tex"),
        """
        \\documentclass{article}\\usepackage{booktabs,graphicx}\\begin{document}
        \\input{claims}\\input{itemcf_methods}\\includegraphics[width=8cm]{itemcf_recall.pdf}
        \\end{document}
        """);
    assertThat(Tools.run(out, "pdflatex", "-halt-on-error", "-no-shell-escape", "paper.tex"))
        .contains("Output written");
  }

  @Test
  void thePapersTablesAndFiguresAreExportedByTheirNumbersAndTheirIndexCompiles() throws Exception {
    Path out = export("latex", "latex");
    List<String> figures =
        List.of("sentences-figure3", "wordnet-figure2", "wordnet-figure3", "wordnet-figure4");

    assertThat(out.resolve("sentences-table2.tex"))
        .content()
        .contains("one question", "{}100 & 6.0 &", "{}511002 & 9486.390 &");
    assertThat(Files.readAllLines(out.resolve("itemcf-table3.tex")))
        .filteredOn(line -> line.matches("\\{}\\d.*"))
        .hasSize(4)
        .first()
        .asString()
        .startsWith("{}20 & 20.74 & 28.99");
    try (PDDocument figure = Loader.loadPDF(out.resolve("wordnet-figure2.pdf").toFile())) {
      assertThat(new PDFTextStripper().getText(figure)).contains("(paper: 34)", "(paper: 40)");
    }
    Tools.require("pdflatex");
    assertThat(
            Tools.run(out, "pdflatex", "-halt-on-error", "-no-shell-escape", "index.tex")
                .replace("\n", ""))
        .contains("Output written", "sentences-table2.tex", "itemcf-table3.tex")
        .contains(figures.stream().map(name -> name + ".pdf").toList())
        .doesNotContain("Overfull");
  }

  @Test
  void markdownAndSpreadsheetsTakeTextAsText() {
    assertThat(export("markdown", "markdown").resolve("itemcf_methods.md"))
        .content()
        .contains("\\<script\\>", "#\\|");
    assertThat(export("csv", "csv").resolve("itemcf_methods.csv")).content().contains("'=1+1");
  }

  @Test
  void aCrateDescribesEveryFileAndOpensAsARun() throws IOException {
    Path crate = export("crate", "crate");
    JsonNode graph =
        new ObjectMapper().readTree(crate.resolve("ro-crate-metadata.json").toFile()).get("@graph");
    List<String> described = new ArrayList<>();
    graph.forEach(entity -> described.add(entity.get("@id").asText()));
    assertThat(described)
        .doesNotHaveDuplicates()
        .containsAll(
            Folders.files(crate).stream().map(file -> crate.relativize(file).toString()).toList());
    assertThat(graph.findValuesAsText("@id"))
        .filteredOn(id -> !id.startsWith("http"))
        .isSubsetOf(described);
    assertThat(Cli.run("runs", "diff", run.folder().path(), export("crate", "crate.zip")).out())
        .contains("No drift");
  }

  @Test
  void aSlowerRunIsNoDriftButAnotherFigureIs() throws IOException {
    Files.copy(
        TestData.root().resolve("results/reference/tables/itemcf_methods.csv"),
        run.folder().tableFile("itemcf", "methods"),
        StandardCopyOption.REPLACE_EXISTING);
    multiply("times", "spark_s");
    assertThat(Cli.csv("runs", "diff", "reference", run.folder().path()).column("kind"))
        .containsOnly("timing");
    multiply("table3", "recall");
    assertThat(Cli.run("runs", "diff", "reference", run.folder().path()).status()).isEqualTo(3);
  }

  private void multiply(String table, String column) throws IOException {
    String figure = run.table("itemcf", table).values(column).get(0);
    Path file = run.folder().tableFile("itemcf", table);
    Files.writeString(
        file,
        Files.readString(file).replace(figure, ResultTable.text(3 * Double.parseDouble(figure))));
  }
}
