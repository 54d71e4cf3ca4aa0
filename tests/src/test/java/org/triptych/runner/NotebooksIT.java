package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.commands.Ran;
import org.triptych.formats.TestData;
import org.triptych.system.Folders;
import org.triptych.system.Tools;

/** The bundled notebooks, unedited, on runs of every kind. */
@Tag("long")
class NotebooksIT {
  private static final String CHART = "\"image/png\": \"";
  private static final String SAMPLES =
      """
      parameters:
        shift: {type: integer, value: 0}
        crash: {type: integer, value: 0}
      steps:
        - name: last
          run: |
            [ "$crash" = 0 ] || exit 1
            printf 'data,seed,y\\n' > "$OUT/t.csv"
            for seed in 1 2 3; do printf '%s\\n' "iris,$seed,$((20 + shift)).$seed" "wine,$seed,0.$seed"; done >> "$OUT/t.csv"
      tables: [{name: t, title: T, from: last/t.csv, keys: [data], repeats: seed}]
      claims:
        - {id: c, statement: My own claim, why: W, each: data, measure: {kind: value, table: t, column: y}, expect: {above: 10}}
      """;

  @TempDir Path folder;

  @BeforeEach
  void requireJupyter() {
    Tools.require("jupyter-nbconvert");
  }

  private Ran execute(Path run, Object... more) throws Exception {
    Ran result =
        Cli.spawn(
            folder.resolve("a home"),
            Stream.concat(Stream.of("notebook", "--execute", "--run", run), Stream.of(more))
                .toArray());
    assertThat(result.status()).as(result.err()).isZero();
    return result;
  }

  private static String notebook(Path run, String name) throws IOException {
    return Files.readString(run.resolve("notebooks/" + name + ".ipynb"));
  }

  private static int charts(String notebook) {
    return notebook.split(CHART, -1).length - 1;
  }

  @Test
  void ownDrawsEachClaimOfASweepAndCompareFindsNothingBesideItself() throws Exception {
    Study study = Study.in(folder, SAMPLES);
    assertThat(study.reproduce("--set", "shift=0,-15").status()).isZero();
    assertThat(execute(study.run(), "--against", study.run()).err())
        .contains("Skipping itemcf.ipynb");
    assertThat(notebook(study.run(), "own"))
        .contains(
            "My own claim (data=iris shift=-15): not-reproduced",
            "My own claim (data=iris shift=0): reproduced")
        .satisfies(own -> assertThat(charts(own)).isEqualTo(4));
    assertThat(notebook(study.run(), "compare"))
        .contains("No drift. Compared: 12 results")
        .doesNotContain("| before |");
  }

  @Test
  void compareTakesThePreviousRunAndShowsBeforeAndAfter() throws Exception {
    Study study = Study.in(folder, SAMPLES);
    new Study(study.folder(), study.home(), folder.resolve("earlier")).reproduce();
    study.reproduce("--set", "shift=-15");
    execute(study.run());
    assertThat(notebook(study.run(), "compare"))
        .contains(
            "| c_iris | reproduced | not-reproduced |",
            "| y | 20.1 | 5.1 |",
            "| parameter | x | shift | 0 | -15 |");
  }

  @Test
  void aFailedRunSaysWhyItFailed() throws Exception {
    Study study = Study.in(folder, SAMPLES);
    assertThat(study.reproduce("--set", "crash=1").status()).isOne();
    execute(study.run());
    assertThat(notebook(study.run(), "own")).contains(": failed", "did not make this table");
  }

  @ParameterizedTest
  @ValueSource(strings = {"format-1", "format-2"})
  void theyOpenRunsOfEarlierReleases(String format) throws Exception {
    Path run = folder.resolve("run");
    Folders.copy(TestData.root().resolve("tests/src/test/resources/" + format + "/run"), run);
    execute(run);
    assertThat(charts(notebook(run, "own"))).isPositive();
  }

  @Test
  void thePapersNotebooksRunOnStandInsAndWithoutAnyTable() throws Exception {
    Path run = folder.resolve("run");
    Folders.copy(TestData.root().resolve("results/bundled"), run);
    execute(run);
    assertThat(Folders.list(run.resolve("notebooks"))).hasSize(12);
    assertThat(notebook(run, "itemcf"))
        .contains("stand-in for MovieLens 1M", CHART, "| k | precision |");
    assertThat(notebook(run, "sentences")).contains("as a stand-in for HowNet; get that");
    Folders.delete(run.resolve("tables"));
    for (String verdicts : List.of("claims.csv", "headlines.csv")) {
      Files.delete(run.resolve(verdicts));
    }
    execute(run);
    assertThat(notebook(run, "wordnet")).contains("the run has no figures to draw");
  }
}
