package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.formats.TestData;
import org.triptych.runner.results.Run;
import org.triptych.runner.schedule.History;
import org.triptych.runner.schedule.Schedules;
import org.triptych.runner.schedule.Slot;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/** What a release stored must open in every later build. Never regenerate these files. */
class StoredFormatsTest {
  private static final Path STORED = TestData.root().resolve("tests/src/test/resources");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "format-1/run, zipf/count, not-reproduced, Frequency against rank",
    "format-2/run, coins/share, reproduced, Share of heads",
    "format-2/crate.zip, coins/share, reproduced, Share of heads",
    "format-2/workflow-crate.zip, zipf/count, not-reproduced, Frequency against rank"
  })
  void aRunOpensComparesAndGetsAReport(String stored, String step, String verdict, String title) {
    Path run = STORED.resolve(stored);
    Path copy = folder.resolve("copy");
    assertThat(Cli.csv("runs", "show", run).column("name")).contains(step);
    Cli.run("runs", "export", run, "--as=run", "--out", copy);
    assertThat(Run.open(copy).claims().values("verdict")).containsExactly(verdict);
    assertThat(copy.resolve("report.html")).content().contains(title);
    assertThat(Cli.run("runs", "diff", run, copy).out()).contains("No drift");
  }

  @ParameterizedTest
  @CsvSource({"format-1", "format-2"})
  void aSchedulesHistoryOpens(String format) throws IOException {
    Folders.copy(STORED.resolve(format + "/home"), folder);
    History history = History.of(new Schedules(new Installation(TestData.root(), folder)), "a");
    assertThat(history.schedule().timing().frequency()).isEqualTo("1");
    assertThat(history.slots()).extracting(Slot::outcome).containsExactly(Slot.Outcome.BASELINE);
  }

  @Test
  void anOldRunIsJudgedAgainWithoutDrift() throws IOException {
    Path stored = STORED.resolve("format-2/run");
    Folders.copy(stored, folder);

    assertThat(
            Cli.csv("runs", "judge", folder, "--experiment", stored.resolve("as-run/coins/files"))
                .column("verdict"))
        .containsExactly("reproduced");
    assertThat(Cli.run("runs", "diff", stored, folder).out()).contains("No drift");
    assertThat(Run.open(folder).provenance().software())
        .isEqualTo(Run.open(stored).provenance().software());
  }

  @Test
  void theToolsFilesOfFormat2Open() throws Exception {
    Path stored = STORED.resolve("format-2");
    assertThat(
            Cli.csv("itemcf", "similar", "--model", stored.resolve("itemcf.model"), "--item", "m1")
                .column("score"))
        .containsExactly("0.816497", "0.57735", "0.57735");
    assertThat(
            Cli.spawn(
                    folder,
                    "sentences",
                    "match",
                    "--format=csv",
                    "--index",
                    stored.resolve("sentences.index"),
                    "怎样修改密码")
                .column("answer"))
        .startsWith("在设置里");
    for (String store : new String[] {"%s/wordnet-store", "sqlite:%s/wordnet-store.db"}) {
      assertThat(
              Cli.csv(
                      "wordnet",
                      "search",
                      "電車",
                      "--method=paper",
                      "--threshold=0.5",
                      "--store",
                      store.formatted(stored))
                  .column("word"))
          .containsExactly("バス");
    }
  }

  @Test
  void aCrateOfFormat2IsRepeatedAndItsStoredStepsArePrunedButNeverReused() throws Exception {
    Folders.copy(STORED.resolve("format-2/home/steps"), folder.resolve("steps"));
    Path run = folder.resolve("again");
    Path files = STORED.resolve("format-2/run/as-run/coins/files");
    assertThat(Cli.spawn(folder, "reproduce", files, "--dry-run", "--format=csv").column("action"))
        .containsOnly("run");
    assertThat(
            Cli.spawn(
                    folder,
                    "reproduce",
                    "--from",
                    STORED.resolve("format-2/crate.zip"),
                    "--out",
                    run)
                .err())
        .contains("No drift");
    assertThat(Run.open(run).provenance().steps())
        .map(step -> step.after())
        .containsExactly(List.of(), List.of("count"), List.of("count"));
    assertThat(Cli.spawn(folder, "runs", "prune", "--format=csv").column("kind"))
        .containsExactly("stored step", "stored step", "stored step");
  }
}
