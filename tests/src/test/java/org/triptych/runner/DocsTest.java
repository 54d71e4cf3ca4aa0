package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.runner.display.Markdown;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.report.Export;
import org.triptych.runner.report.PaperItem;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;
import org.triptych.system.Folders;

/** The manual agrees with the reference run. With {@code -Dtriptych.rewrite}, it is made to. */
class DocsTest {
  private static final Pattern BLOCK =
      Pattern.compile("(<!-- reference (.*?) -->\n).*?(<!-- end -->)", Pattern.DOTALL);

  private final Run reference = Run.open(TestData.root().resolve("results/reference"));

  static List<Path> pages() throws IOException {
    return Stream.concat(
            Stream.of("README.md", "CONTRIBUTING.md").map(TestData.root()::resolve),
            Folders.list(TestData.root().resolve("docs")).stream()
                .filter(file -> file.toString().endsWith(".md")))
        .toList();
  }

  private String block(String[] words) {
    return switch (words[0]) {
      case "headlines" -> headlines();
      case "layouts" -> layouts(words[1]);
      default -> table(words);
    };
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
      reference
          .headlines()
          .where("experiment", experiment.name())
          .rows()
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
      text.append("\n" + reference.finding(experiment.name()) + "\n");
    }
    return text + "\n";
  }

  private String layouts(String paper) {
    return PaperItem.of(reference, definition(paper)).stream()
        .filter(item -> item.display().isPresent())
        .map(item -> Export.markdown(item, item.name()))
        .collect(Collectors.joining("\n", "\n", "\n"));
  }

  private Experiment definition(String paper) {
    return reference.provenance().experiment(paper).orElseThrow().definition();
  }

  /** The words are the paper, the table, its columns, and then any number of COLUMN=VALUE. */
  private String table(String[] words) {
    Table table = reference.table(words[0], words[1]);
    for (int i = 3; i < words.length; i++) {
      table = table.where(words[i].split("=")[0], words[i].split("=")[1]);
    }
    return Markdown.table(
        table
            .brief()
            .select(words[2].split(","))
            .display(definition(words[0])::heading)
            .noting("Data: " + table.source() + "."));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void resultTablesAreThoseOfTheReferenceRun(Path page) throws IOException {
    String generated =
        BLOCK
            .matcher(Files.readString(page))
            .replaceAll(
                match ->
                    Matcher.quoteReplacement(
                        match.group(1) + block(match.group(2).split(" ")) + match.group(3)));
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
              file.getFileName()
                  .toString()
                  .replaceFirst(".*_(data|samples|rounds|model)\\.", "_$1."));
      if (file.toString().endsWith(".csv")) {
        assertThat(ResultTable.read(Source.of(file)).columns())
            .as(file.toString())
            .allMatch(
                column ->
                    page.contains(
                        "`" + column.replaceAll("^(paper|predicted)_|_(sd|ci)$", "") + "`"));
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
