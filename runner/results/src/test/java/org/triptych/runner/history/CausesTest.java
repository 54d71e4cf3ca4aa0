package org.triptych.runner.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.StoredRun;

class CausesTest {
  @TempDir Path folder;

  private static Provenance withFile(Provenance run, String file, String checksum) {
    return run.with(
        null,
        List.of(
            run.experiments()
                .get(0)
                .withFiles(
                    file.startsWith("/") ? Map.of() : Map.of(file, checksum),
                    Map.of(),
                    file.startsWith("/") ? Map.of(file, checksum) : Map.of())),
        run.steps());
  }

  @ParameterizedTest
  @CsvSource({
    "survey.CSV, DATA",
    "in/panel.dta.gz, DATA",
    "data/2020, DATA",
    "/srv/feed/, DATA",
    "/srv/latest.csv, DATA",
    "data/clean.R, CODE",
    "Makefile, CODE",
    "config.yaml, PARAMETER",
    "requirements.txt, ENVIRONMENT",
    "renv.lock, ENVIRONMENT"
  })
  void aChangedFileIsBlamedForWhatItIs(String file, Change.Kind kind) throws IOException {
    Provenance run = StoredRun.at(folder, "a").open().provenance();
    assertThat(Causes.between(withFile(run, file, "1"), withFile(run, file, "2")))
        .containsExactly(Change.of(kind, "zipf", "file " + file, "1", "2"));
  }

  @ParameterizedTest
  @CsvSource({
    "'\"jdk\" : \"', '\"jdk\" : \"x', ENVIRONMENT, jdk",
    "'\"within\" : 0.1', '\"within\" : 0.2', CLAIM, margin",
    "'\"paper\" : -1', '\"paper\" : -2', CLAIM, figure from the paper",
    "'\"column\" : \"count', '\"column\" : \"rank', CLAIM, measure"
  })
  void soIsAnyOtherEdit(String old, String edited, Change.Kind kind, String subject)
      throws IOException {
    StoredRun before = StoredRun.at(folder.resolve("a"), "a");
    StoredRun after = StoredRun.at(folder.resolve("b"), "b").replace("run.json", old, edited);
    assertThat(Causes.between(before.open().provenance(), after.open().provenance()))
        .isNotEmpty()
        .allMatch(change -> change.kind() == kind && change.subject().endsWith(subject));
  }
}
