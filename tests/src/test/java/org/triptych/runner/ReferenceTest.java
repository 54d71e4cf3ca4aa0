package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.commands.Ran;
import org.triptych.data.Catalogue;
import org.triptych.data.DataChoice;
import org.triptych.data.DataFinder;
import org.triptych.data.DataFolders;
import org.triptych.data.DataSet;
import org.triptych.formats.Checksums;
import org.triptych.formats.TestData;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.ExperimentFile;
import org.triptych.runner.experiment.Overrides;
import org.triptych.runner.experiment.Papers;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.experiment.Settings;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/**
 * The experiment files and the catalogue would still give the reference run. Wording is not
 * compared. {@link ReproduceIT} holds the code to its results on the bundled data.
 */
class ReferenceTest {
  static final String STALE =
      "The reference run no longer matches. If the change is meant, make the run again with"
          + " results/refresh; see \"The reference run\" in CONTRIBUTING.md.";

  private final Run reference = Run.open(TestData.root().resolve("results/reference"));
  private final Catalogue catalogue = Catalogue.of(Installation.current());

  @TempDir Path folder;

  static List<String> papers() throws IOException {
    return new Papers(Installation.current()).names();
  }

  private Experiment today(String paper) throws IOException {
    return ExperimentFile.read(Installation.current(), paper, catalogue.names());
  }

  private ExperimentRecord recorded(String paper) {
    return reference.provenance().experiment(paper).orElseThrow(() -> new AssertionError(STALE));
  }

  private Settings settings(String paper) throws IOException {
    return new Overrides(Map.of()).settings(today(paper), Profile.PAPER);
  }

  @Test
  void itHasEveryPaper() throws IOException {
    assertThat(reference.experiments()).as(STALE).containsExactlyInAnyOrderElementsOf(papers());
  }

  @ParameterizedTest
  @MethodSource("papers")
  void itHasThePaperProfilesValuesAndTables(String paper) throws IOException {
    Map<String, String> then = recorded(paper).parameters().values();
    // A new parameter counts only once it alters a result.
    settings(paper)
        .values()
        .forEach(
            (name, value) ->
                assertThat(then.getOrDefault(name, value))
                    .as("%s.%s. %s", paper, name, STALE)
                    .isEqualTo(value));
    assertThat(figuresOf(recorded(paper).definition()))
        .as(STALE)
        .isEqualTo(figuresOf(today(paper)));
  }

  private static Map<String, List<Object>> figuresOf(Experiment experiment) {
    return experiment.tables().stream()
        .filter(table -> !table.optional())
        .collect(
            Collectors.toMap(
                TableSpec::name,
                table -> List.of(table.from(), Optional.ofNullable(table.published()))));
  }

  @ParameterizedTest
  @MethodSource("papers")
  void eachPaperWasMeasuredAfreshOnItsOwnCluster(String paper) {
    assertThat(reference.provenance().topologyOf(paper).name()).isEqualTo(paper);
    assertThat(reference.verdicts().of(paper).claims())
        .isNotEmpty()
        .allSatisfy(claim -> assertThat(claim.origin().reusedFrom()).isEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"sentences", "itemcf"})
  void everyTimedTableNamesTheScaleModelAndItsShare(String paper) {
    assertThat(recorded(paper).tables())
        .filteredOn(TableSpec::timed)
        .isNotEmpty()
        .allSatisfy(
            table ->
                assertThat(reference.table(paper, table.name()).source())
                    .containsPattern("scale model with [0-9.]+ of a core"));
  }

  @Test
  void everyHeadlineIsDecided() {
    assertThat(reference.headlines().values("verdict"))
        .isNotEmpty()
        .doesNotContain("not-comparable");
  }

  @Test
  void aRepeatOnOneMachineSaysHowToRepeatTheTimingsOnClusters() {
    Path data = TestData.outside("zh-sentences").getParent();

    Ran plan =
        Cli.run(
            "reproduce",
            "--from",
            "reference",
            "--dry-run",
            "--data",
            data,
            "--set",
            "corpus=zh-sentences");

    assertThat(plan.err()).contains("triptych reproduce --from reference --clusters");
  }

  @Test
  void todaysClaimsGiveItsVerdictsFromItsTables() throws Exception {
    Folders.copy(reference.folder().path(), folder);
    Ran judged = Cli.run("runs", "judge", folder);

    assertThat(judged.status()).as(judged.err()).isZero();
    assertSame(
        Run.open(folder).claims(),
        reference.claims(),
        "claim,paper,measured,low,high,samples,tolerance,verdict,reason");
    assertSame(Run.open(folder).headlines(), reference.headlines(), "headline,verdict");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "claims.csv|,102187,|,\"102,187\",|is not a number",
        "claims.csv|itemcf,spark|Itemcf,spark|has no experiment",
        "headlines.csv|wordnet,|WordNet,|has no experiment"
      })
  void verdictsThatWereSavedInAnotherSpellingAreRefusedByLine(
      String file, String was, String is, String fault) throws IOException {
    Folders.copy(reference.folder().path(), folder);
    Files.writeString(
        folder.resolve(file), Files.readString(folder.resolve(file)).replace(was, is));

    assertThat(Cli.run("runs", "show", folder).err()).contains(file + ", line ", fault);
  }

  private static void assertSame(Table today, Table then, String columns) {
    assertThat(today.select(columns.split(",")).rows())
        .as("If the change is meant, give the run today's verdicts with: triptych runs judge")
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(then.select(columns.split(",")).rows());
  }

  @ParameterizedTest
  @MethodSource("papers")
  void eachInputIsWhatIsBundledOrPinned(String paper) throws IOException {
    DataFinder bundled =
        new DataFinder(
            catalogue,
            new DataFolders(Optional.empty(), folder, TestData.root().resolve("data")),
            Optional.empty(),
            line -> {});
    for (DataChoice input : recorded(paper).data().values()) {
      assertThat(catalogue.names()).as(STALE).contains(input.name());
      assertThat(Stream.concat(Stream.of(input.sha256()), input.sameAs().stream()))
          .as("%s. %s", input.name(), STALE)
          .contains(
              bundled.isHere(input.name())
                  ? bundled.find(input.name(), Optional.empty()).choice().sha256()
                  : pinned(catalogue.get(input.name())));
    }
  }

  /** The checksum that a run would record after fetching this set. */
  private static String pinned(DataSet set) {
    assertThat(set.downloads()).as("%s cannot be fetched. %s", set.name(), STALE).isNotEmpty();
    if (set.content() != null) {
      return set.content().sha256();
    }
    if (set.files().size() == 1) {
      return set.checksums().getOrDefault(set.files().get(0), set.downloads().get(0).sha256());
    }
    return Checksums.sha256(
        set.downloads().stream()
            .map(download -> download.fileName() + download.sha256())
            .sorted()
            .collect(Collectors.joining()));
  }
}
