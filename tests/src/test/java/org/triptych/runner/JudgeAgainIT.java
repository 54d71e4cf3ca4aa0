package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.Ran;
import org.triptych.data.FolderChecksum;
import org.triptych.formats.TestData;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunContents;
import org.triptych.system.Folders;

/** {@code runs judge}, on runs of commands. */
class JudgeAgainIT {
  private static final String STUDY =
      """
      parameters: {n: {type: integer, value: 2}}
      steps:
        - name: last
          run: echo ran >> "$COUNT"; printf ',data,paper_y,y\\nage,%%s,0,5\\ndose,7,0,%%s\\n' "$n" "$n" > "$OUT/t.csv"
      tables: [{name: t, title: T, from: last/%s.csv, keys: [""], published: {columns: ["", y], rows: [[age, %s]]}}]
      claims: [{id: c, statement: S, why: W, measure: {kind: value, table: t, column: %s, where: {"": age}}, expect: {within: 1}}]
      """;

  @TempDir Path folder;

  private Ran reproduce(Study study, Object... more) throws Exception {
    return study.reproduce(Map.of("COUNT", folder.resolve("count").toString()), more);
  }

  @Test
  void aSweepGetsTheVerdictsOfTheFileAsItNowIsAndNothingRuns() throws Exception {
    Study study = Study.in(folder, STUDY.formatted("t", 9, "y"));
    assertThat(reproduce(study, "--set", "n=2,3").column("verdict"))
        .containsExactly("not-reproduced", "not-reproduced");
    Path before = folder.resolve("before");
    Folders.copy(study.run(), before);
    study.define(STUDY.formatted("t", 5.5, "y"));

    Ran judged = Cli.csv("runs", "judge", study.run());

    assertThat(judged.column("verdict")).containsExactly("reproduced", "reproduced");
    assertThat(judged.err()).contains("2 of 2 verdicts changed");
    assertThat(Files.readAllLines(folder.resolve("count"))).hasSize(2);
    Run run = Run.open(study.run());
    assertThat(run.table("x", "t").columns())
        .containsExactly(
            "set_n", "", "data", "paper_y", "triptych_paper_y", "y", "triptych_data", "topology");
    assertThat(run.table("x", "t").values("triptych_paper_y")).containsExactly("5.5");
    assertThat(run.table("x", "t").brief().values("data")).containsExactly("2", "7", "3");
    assertThat(run.provenance().software()).isEqualTo(Run.open(before).provenance().software());
    assertThat(run.provenance().judged().again()).isNotNull();
    assertThat(run.folder().report()).content().contains("judged again");
    assertThat(new RunContents(run.folder()).foreign()).isEmpty();
    assertThat(Cli.run("runs", "diff", before, study.run()).out()).doesNotContain("\nresult");
  }

  @Test
  void aRunThatFailedOnATypoIsMendedAndAFaultLeavesItAsItWas() throws Exception {
    Study study = Study.in(folder, STUDY.formatted("t", 5, "yy"));
    assertThat(reproduce(study).err()).contains("did you mean \"y\"", "triptych runs judge");
    String failed = FolderChecksum.of(study.run());

    assertThat(Cli.run("runs", "judge", study.run()).err())
        .contains("unchanged", "did you mean \"y\"");
    study.define(STUDY.formatted("other", 5, "y"));
    assertThat(Cli.run("runs", "judge", study.run()).err()).contains("did not keep last/other.csv");
    assertThat(FolderChecksum.of(study.run())).isEqualTo(failed);

    study.define(STUDY.formatted("t", 5, "y"));
    Path moved = Files.move(study.folder(), folder.resolve("moved"));
    assertThat(Cli.run("runs", "judge", study.run()).err()).contains("--experiment FILE");
    assertThat(Cli.csv("runs", "judge", study.run(), "--experiment", moved).column("verdict"))
        .containsExactly("reproduced");
    assertThat(Run.open(study.run()).provenance().status()).isEqualTo(Provenance.Status.DONE);
  }

  @Test
  void aColumnMayChangeItsLetterCaseButTheRunCannotGainThePapersSettings() throws Exception {
    Study study = Study.in(folder, STUDY.formatted("t", 5, "y"));
    reproduce(study);

    study.define(STUDY.formatted("t", 5, "y").replace("y]", "Y]").replace(": y,", ": Y,"));
    assertThat(Cli.csv("runs", "judge", study.run()).column("verdict"))
        .containsExactly("reproduced");
    study.define(STUDY.formatted("t", 5, "y").replace("{n: {", "{m: {paper: 9, "));
    assertThat(Cli.run("runs", "judge", study.run()).err()).contains("had no parameter m");
  }

  @Test
  void aFailedStepStaysAFindingAndACrateIsRefused() throws Exception {
    Study study = Study.in(folder, "steps: [{name: last, run: 'false'}]");
    study.reproduce();

    assertThat(Cli.run("runs", "judge", study.run()).err()).contains("0 of 1 verdicts changed");
    assertThat(Cli.csv("runs", "judge", study.run()).column("verdict"))
        .doesNotContain("reproduced");
    assertThat(
            Cli.run(
                    "runs",
                    "judge",
                    TestData.root().resolve("tests/src/test/resources/format-2/crate.zip"))
                .err())
        .contains("a crate stays as it was packed");
  }
}
