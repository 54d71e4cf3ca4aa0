package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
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
      case "intervals" -> intervals(words);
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
        // The page says these once.
        .map(
            item ->
                Export.markdown(item, item.name()).replaceAll(" ?Ours is a mean ±.*", "").strip()
                    + "\n")
        .collect(Collectors.joining("\n", "\n", "\n"));
  }

  private Experiment definition(String paper) {
    return reference.provenance().experiment(paper).orElseThrow().definition();
  }

  /** The words are the paper, the table and its columns. */
  private String table(String[] words) {
    return Markdown.table(
        new Table(
                reference
                    .table(words[0], words[1])
                    .brief()
                    .select(words[2].split(","))
                    .toResultTable())
            .display(definition(words[0])::heading));
  }

  /**
   * Each value with its interval. The words after the first are the paper, the table, the columns
   * that name rows and columns, and then any number of COLUMN=VALUE,VALUE.
   */
  private String intervals(String[] words) {
    List<Map<String, String>> rows = new ArrayList<>(reference.table(words[1], words[2]).rows());
    for (int i = 5; i < words.length; i++) {
      String[] wanted = words[i].split("=");
      rows.removeIf(row -> !List.of(wanted[1].split(",")).contains(row.get(wanted[0])));
    }
    List<String> columns =
        Stream.concat(Stream.of(words[3]), rows.stream().map(row -> row.get(words[4])).distinct())
            .toList();
    Map<String, Map<String, String>> cells = new LinkedHashMap<>();
    for (Map<String, String> row : rows) {
      cells
          .computeIfAbsent(row.get(words[3]), name -> new HashMap<>(Map.of(words[3], name)))
          .put(
              row.get(words[4]),
              String.format(
                  Locale.ROOT,
                  "%.2f (%.2f–%.2f)",
                  Stream.of("value", "low", "high").map(row::get).map(Double::valueOf).toArray()));
    }
    ResultTable table = new ResultTable(columns);
    cells
        .values()
        .forEach(
            row ->
                table.addRow(
                    columns.stream().map(column -> row.getOrDefault(column, "")).toList()));
    return Markdown.table(new Table(table).asStored());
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
    for (MatchResult link :
        Pattern.compile("]\\((?!https:)([^)#]*)#?([^)]*)")
            .matcher(Files.readString(page))
            .results()
            .toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(
                Files.readAllLines(target).stream()
                    .filter(line -> line.startsWith("#"))
                    .map(
                        line ->
                            line.toLowerCase(Locale.ROOT)
                                .replaceAll("^#+ |[^\\w -]", "")
                                .replace(' ', '-')))
            .as(link.group())
            .contains(link.group(2));
      }
    }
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
