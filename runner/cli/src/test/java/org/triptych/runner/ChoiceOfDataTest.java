package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.data.Catalogue;
import org.triptych.data.DataChoice;
import org.triptych.data.DataFinder;
import org.triptych.data.DataFolders;
import org.triptych.formats.TestData;
import org.triptych.runner.experiment.ExperimentFile;
import org.triptych.runner.experiment.Overrides;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.run.ResolvedExperiment;
import org.triptych.system.Installation;

/** Which data sets a run takes, afresh and when it repeats another. */
class ChoiceOfDataTest {
  @TempDir Path given;

  private final Installation installation = Installation.current();
  private final Catalogue catalogue = Catalogue.of(installation);

  private Map<String, DataChoice> data(String paper, Optional<Map<String, DataChoice>> recorded)
      throws IOException {
    DataFolders folders =
        new DataFolders(Optional.of(given), given.resolve("cache"), TestData.bundled(""));
    return ResolvedExperiment.of(
            ExperimentFile.read(installation, paper, catalogue.names()),
            Profile.QUICK,
            new Overrides(Map.of()),
            new DataFinder(catalogue, folders, Optional.empty(), line -> {}),
            recorded)
        .data()
        .entrySet()
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, entry -> entry.getValue().choice()));
  }

  private void provide(String set) throws IOException {
    Path folder = Files.createDirectories(given.resolve(set));
    Files.writeString(folder.resolve(catalogue.get(set).files().get(0)), "1::2::3\n");
  }

  @Test
  void theOfficialDatabaseIsPreferredUnlessARunIsRepeated() throws IOException {
    Map<String, DataChoice> earlier = data("wordnet", Optional.empty());
    assertThat(earlier.get("database").name()).isEqualTo("wnja");
    provide("wnjpn-official");
    provide("fukui-spots");
    Map<String, DataChoice> afresh = data("wordnet", Optional.empty());
    assertThat(afresh.get("database").name()).isEqualTo("wnjpn-official");
    assertThat(afresh).containsKey("fukui");
    assertThat(data("wordnet", Optional.of(earlier))).isEqualTo(earlier);
  }

  @Test
  void aRepeatedRunKeepsItsStandInAndTakesNoNewOne() throws IOException {
    Map<String, DataChoice> standIn = data("itemcf", Optional.empty());
    provide("ml-1m");
    assertThat(data("itemcf", Optional.of(standIn))).isEqualTo(standIn);

    Map<String, DataChoice> real = data("itemcf", Optional.empty());
    Files.delete(given.resolve("ml-1m/ratings.dat"));
    assertThatThrownBy(() -> data("itemcf", Optional.of(real)))
        .hasMessageContaining("triptych data fetch ml-1m");
  }

  private String timeBudget(Profile profile, Map<String, String> set) throws IOException {
    DataFolders folders =
        new DataFolders(Optional.of(given), given.resolve("cache"), TestData.bundled(""));
    return ResolvedExperiment.of(
            ExperimentFile.read(installation, "itemcf", catalogue.names()),
            profile,
            new Overrides(set),
            new DataFinder(catalogue, folders, Optional.empty(), line -> {}),
            Optional.empty())
        .settings()
        .get("time_budget");
  }

  @Test
  void onlyAQuickRunOnStandInsSparesItsTimings() throws IOException {
    assertThat(timeBudget(Profile.QUICK, Map.of())).isEqualTo("0");
    assertThat(timeBudget(Profile.QUICK, Map.of("time_budget", "1"))).isEqualTo("1");
    assertThat(timeBudget(Profile.PAPER, Map.of())).isEqualTo("20");
    provide("ml-1m");
    assertThat(timeBudget(Profile.QUICK, Map.of())).isEqualTo("1");
  }

  @Test
  void everyDownloadIsPinnedAndListedWithItsCommand() {
    Map<String, String> commands =
        Cli.csv("data", "list").rows().stream()
            .collect(Collectors.toMap(row -> row.get("name"), row -> row.get("fetch")));
    assertThat(catalogue.sets().stream().filter(set -> !set.downloads().isEmpty()))
        .isNotEmpty()
        .allSatisfy(
            set -> {
              assertThat(commands).containsEntry(set.name(), "triptych data fetch " + set.name());
              assertThat(set.downloads())
                  .allMatch(each -> each.url().startsWith("https://") && each.megabytes() > 0)
                  .allMatch(each -> each.sha256() != null || each.md5() != null);
              assertThat(
                      set.derivation() == null || set.checksums().containsKey(set.files().get(0)))
                  .isTrue();
            });
  }
}
