package org.triptych.runner.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.commands.Ran;
import org.triptych.runner.Cli;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.StoredRun;

class DiffTest {
  @TempDir Path folder;
  private StoredRun first;
  private StoredRun second;

  @BeforeEach
  void copyTheRuns() throws IOException {
    first = StoredRun.at(folder.resolve("first"), "a");
    second = StoredRun.at(folder.resolve("second"), "b");
  }

  private Ran diff(String option) {
    return Cli.run("runs", "diff", first.folder(), second.folder(), option);
  }

  private void assertStatus(int onDrift, int onVerdict) {
    assertThat(Cli.run("runs", "diff", first.folder(), second.folder()).status())
        .isEqualTo(onDrift);
    assertThat(diff("--fail-on=drift").status()).isEqualTo(onDrift);
    assertThat(diff("--fail-on=verdict").status()).isEqualTo(onVerdict);
  }

  @Test
  void itSaysWhatItComparedAndWhatItLeftOut() throws IOException {
    assertThat(diff("--fail-on=drift").out())
        .contains("No drift. Compared: 2 results in 1 deterministic table, and 1 verdict.")
        .contains("Left out: nothing.");
    second.counts("rank,count,share\n1,40,0.7\n2,20,0.3\n");
    assertStatus(0, 0);
    assertThat(diff("--fail-on=drift").out())
        .contains("Left out: zipf counts share (only the second");
  }

  @Test
  void onlyTheRowsDeclaredApproximateMayDifferALittle() throws IOException {
    first.replace(
        "run.json",
        "\"timed\" : false",
        "\"timed\" : false, \"approximate\" : {\"column\" : \"rank\", \"values\" : [\"1\"],"
            + " \"within\" : 1}");
    second.counts("rank,count\n1,41\n2,20\n");
    assertStatus(0, 0);
    second.counts("rank,count\n1,42\n2,20\n");
    assertStatus(3, 0);
    second.counts("rank,count\n1,40\n2,21\n");
    assertStatus(3, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rank,count 1,40 2,20             | rank,count 1.0,4e1 2.0,20.0      | 0
          rank,count 3.10,NA               | rank,count 3.1,NA                | 3
          rank,count 1,NA 2,<0.01          | rank,count 1,NaN 2,<.01          | 0
          rank,count 1,007                 | rank,count 1,7                   | 3
          rank,data,count 1,5,40 2,6,20    | rank,data,count 1,5,40 2,7,20    | 3
          rank,paper_x,count 1,5,40        | rank,paper_x,count 1,6,40        | 3
          rank,count,data 1,40,a 2,20,a    | rank,count,data 1,40,b 2,20,b    | 0
          ,rank,count age,1,40 dose,2,20   | ,rank,count dose,1,40 age,2,20   | 3
          """)
  void everyColumnOfTheUsersCountsByItsValue(String before, String after, int status)
      throws IOException {
    first.counts(before.replace(' ', '\n'));
    second.counts(after.replace(' ', '\n'));
    assertThat(diff("--fail-on=drift").status()).isEqualTo(status);
  }

  @Test
  void aVerdictThatOtherRulesGaveIsNoDrift() throws IOException {
    Run old = second.verdict("not-comparable", "settings").open();
    old.folder()
        .write(
            old.provenance()
                .judgedAgain(
                    Provenance.Judging.by(old.provenance().software(), null),
                    old.provenance().experiments()));
    assertStatus(0, 3);
  }

  @Test
  void changedJarsAreACauseAlsoWhereARunHasPrivateFiles() throws IOException {
    Run old = second.replace("run.json", "\"code\" : \"", "\"code\" : \"f").open();
    old.folder()
        .write(
            old.provenance()
                .with(
                    old.provenance().experiments().stream()
                        .map(
                            each ->
                                each.withFiles(each.files(), Map.of(".env", "hidden"), Map.of()))
                        .toList()));
    assertThat(diff("--fail-on=drift").out()).contains("jars");
  }

  @Test
  void runsOfTwoPapersAreAnError() throws IOException {
    second.ofAnotherPaper();
    assertStatus(2, 2);
    assertThat(diff("--fail-on=drift").err()).contains("Nothing could be compared", "heaps");
  }

  @Test
  void equalFactsAboutTheDataAreNotEnough() throws IOException {
    first.write("tables/zipf_data.csv", "fact,value\nlines,3\n");
    second.write("tables/zipf_data.csv", "fact,value\nlines,3\n").otherCorpus();
    assertThat(diff("--same-data").status()).isEqualTo(2);
    second.withoutCounts();
    assertStatus(2, 2);
  }

  @Test
  void withoutClaimsOnlyDriftCanBeJudged() throws IOException {
    first.write("claims.csv", "experiment,claim,verdict\n");
    assertStatus(0, 2);
  }

  @Test
  void aChangedFigureOrALostColumnIsDriftButNoChangeOfVerdict() throws IOException {
    second.counts("rank,count\n1,41\n2,20\n");
    assertStatus(3, 0);
    assertThat(diff("--fail-on=verdict").out()).contains("No verdict changed. Drift: 1 ");
    second.counts("rank,total\n1,40\n2,20\n");
    assertStatus(3, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "true,  reproduced,     '',    reproduced,     '',       0, 0",
    "true,  reproduced,     '',    not-reproduced, '',       0, 3",
    "true,  not-reproduced, '',    reproduced,     '',       0, 3",
    "true,  reproduced,     '',    not-comparable, noise,    0, 0",
    "true,  not-comparable, noise, not-reproduced, '',       0, 0",
    "true,  reproduced,     '',    not-comparable, settings, 0, 3",
    "false, reproduced,     '',    not-reproduced, '',       3, 3",
    "false, reproduced,     '',    not-comparable, noise,    0, 0",
    "false, reproduced,     '',    not-comparable, data,     3, 3"
  })
  void aChangedVerdictCountsUnlessEitherIsNoise(
      boolean timed,
      String was,
      String wasFor,
      String now,
      String nowFor,
      int onDrift,
      int onVerdict)
      throws IOException {
    first.verdict(was, wasFor);
    second.verdict(now, nowFor);
    if (timed) {
      first.timed();
      second.timed().counts("rank,count\n1,77\n2,20\n");
    }
    assertStatus(onDrift, onVerdict);
  }

  @Test
  void aVerdictLostWithItsTableHasChanged() throws IOException {
    second.withoutCounts().verdict("not-comparable", "data");
    assertThat(diff("--fail-on=verdict").status()).isEqualTo(3);
  }
}
