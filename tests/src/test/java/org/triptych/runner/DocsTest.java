package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.runner.display.Markdown;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;
import org.triptych.system.Folders;

/** The manual agrees with the committed runs. With {@code -Dtriptych.rewrite}, it is made to. */
class DocsTest {
  private static final Pattern BLOCK =
      Pattern.compile("(<!-- (reference|cluster) (.*?) -->\n).*?(<!-- end -->)", Pattern.DOTALL);

  private final Run reference = Run.open(TestData.root().resolve("results/reference"));

  static List<Path> pages() throws IOException {
    return Stream.concat(
            Stream.of("README.md", "CONTRIBUTING.md").map(TestData.root()::resolve),
            Folders.list(TestData.root().resolve("docs")).stream()
                .filter(file -> file.toString().endsWith(".md")))
        .toList();
  }

  private String block(String source, String[] words) {
    if (words[0].equals("headlines")) {
      return headlines();
    }
    return table(source.equals("cluster") ? ClusterRunsTest.run(words[0]) : reference, words);
  }

  private String headlines() {
    StringBuilder text = new StringBuilder();
    for (ExperimentRecord experiment : reference.provenance().experiments()) {
      text.append(
          "\n**"
              + experiment.name()
              + "** ("
              + experiment.definition().paper()
              + "). "
              + experiment.definition().about()
              + "\n\n");
      reference.headlines().where("experiment", experiment.name()).rows().stream()
          .map(this::bestMeasured)
          .forEach(
              row ->
                  text.append(
                      "- "
                          + row.get("statement")
                          + ": **"
                          + row.get("verdict")
                          + "**.\n  "
                          + row.get("explanation")
                          + "\n"));
    }
    return text + "\n";
  }

  /** A headline that one machine cannot decide is taken from the run on the paper's cluster. */
  private Map<String, String> bestMeasured(Map<String, String> headline) {
    String paper = headline.get("experiment");
    String id = headline.get("headline");
    return ClusterRunsTest.SPEED_UPS.containsKey(paper)
            && reference.claims(paper).where("headline", id).values("reason").contains("hardware")
        ? ClusterRunsTest.run(paper).headlines().where("headline", id).rows().get(0)
        : headline;
  }

  /** The words are the paper, the table, its columns, and then any number of COLUMN=VALUE. */
  private static String table(Run run, String[] words) {
    Table table = run.table(words[0], words[1]);
    for (int i = 3; i < words.length; i++) {
      table = table.where(words[i].split("=")[0], words[i].split("=")[1]);
    }
    return Markdown.table(
        table
            .brief()
            .select(words[2].split(","))
            .display(run.provenance().experiment(words[0]).orElseThrow().definition()::heading)
            .noting("Data: " + table.source() + "."));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void resultTablesAreThoseOfTheCommittedRuns(Path page) throws IOException {
    String generated =
        BLOCK
            .matcher(Files.readString(page))
            .replaceAll(
                match ->
                    Matcher.quoteReplacement(
                        match.group(1)
                            + block(match.group(2), match.group(3).split(" "))
                            + match.group(4)));
    if (Boolean.getBoolean("triptych.rewrite")) {
      Files.writeString(page, generated);
    }
    assertThat(Files.readString(page)).isEqualTo(generated);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(Path page) throws IOException {
    assertThat(
            Pattern.compile("]\\((?!https:)([^)#]+)")
                .matcher(Files.readString(page))
                .results()
                .map(link -> page.resolveSibling(link.group(1))))
        .allMatch(Files::exists);
  }

  @Test
  void everyFileAndColumnOfARunIsDescribed() throws IOException {
    String page = Files.readString(TestData.root().resolve("docs/outputs.md"));
    for (Path file : Folders.files(reference.folder().path())) {
      assertThat(page)
          .contains(
              file.getFileName().toString().replaceFirst(".*_(data|samples|rounds)\\.", "_$1."));
      if (file.toString().endsWith(".csv")) {
        assertThat(ResultTable.read(Source.of(file)).columns())
            .as(file.toString())
            .allMatch(
                column ->
                    page.contains("`" + column.replaceAll("^(paper|predicted)_|_sd$", "") + "`"));
      }
    }
  }

  @Test
  void theReferenceRunIsWholeAndTheNotebooksShowIt() throws IOException {
    assertThat(reference.provenance().status()).isEqualTo(Provenance.Status.DONE);
    assertThat(reference.provenance().profile()).isEqualTo(Profile.PAPER);
    assertThat(reference.claims().values("data")).noneMatch(data -> data.contains("stand-in"));
    for (String paper : reference.experiments()) {
      assertThat(TestData.root().resolve("notebooks/" + paper + ".ipynb"))
          .content()
          .contains(reference.finding(paper).substring(0, 60))
          .doesNotContainPattern("\"/(home|tmp|root)/| /(home|tmp|root)/");
    }
  }
}
