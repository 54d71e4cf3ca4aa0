package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.commands.Ran;
import org.triptych.formats.TestData;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.system.Folders;
import org.triptych.system.Tools;

/** Experiments whose steps are shell commands. */
class CommandStepsIT {
  @TempDir static Path folder;
  private static Path home;

  @BeforeAll
  static void chooseAHome() {
    home = folder.resolve("home");
  }

  private static Path experiment(String name, String yaml) throws IOException {
    return Files.writeString(
        Files.createDirectories(folder.resolve(name + " & $co")).resolve(name + ".yaml"),
        "format: 1\n" + yaml + Study.TABLE_AND_CLAIM);
  }

  private static List<String> planned(Path experiment, Map<String, String> environment)
      throws Exception {
    return Cli.spawn(home, environment, "reproduce", experiment, "--dry-run", "--format=csv")
        .column("action");
  }

  @Test
  void valuesStayTextSecretsStayOutAndAnEqualOutputStopsTheReruns() throws Exception {
    String words = "it's \"$(touch x)\" ${wf:id()} `id` <中文> \\n\n& more";
    Path experiment =
        experiment(
            "values",
            """
            parameters: {words: {type: text, value: none}}
            steps:
              - {name: last, run: 'cp "$start/t.csv" "$OUT"', after: [start], files: [other.txt]}
              - {name: start, run: ./first.sh, files: ["*.sh"], env: [MODE]}
            """);
    Path script =
        Files.writeString(
            experiment.resolveSibling("first.sh"),
            "#!/bin/sh\nprintf %s \"$words\"; printf 'y\\n%s\\n' ${#PLANTED} >\"$OUT/t.csv\"\n");
    script.toFile().setExecutable(true);
    Files.writeString(experiment.resolveSibling("other.txt"), "");
    Path run = folder.resolve("values run");
    Map<String, String> environment = Map.of("PLANTED", "secret-zebra", "MODE", "declared-zebra");
    assertThat(
            Cli.spawn(
                    home,
                    environment,
                    "reproduce",
                    experiment,
                    "--set",
                    "words=" + words,
                    "--out",
                    run,
                    "--format=csv")
                .column("measured"))
        .containsExactly("12");
    assertThat(run.resolve("logs/values_start.log"))
        .usingCharset(UTF_8)
        .content(UTF_8)
        .isEqualTo(words);
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(run.resolve("logs/values_last.log"))))
        .isEqualTo("rw-------");
    assertThat(Run.open(run).provenance().experiments().get(0).programs()).containsOnlyKeys("cp");

    Files.writeString(
        experiment,
        Files.readString(experiment)
            .replace("value: none", "value: " + new ObjectMapper().writeValueAsString(words)));
    assertThat(planned(experiment, Map.of("PLANTED", "other", "MODE", "declared-zebra")))
        .containsExactly("reuse", "reuse");
    assertThat(planned(experiment, Map.of("MODE", "other"))).startsWith("run", "may-run");
    Files.writeString(script, Files.readString(script) + "# a comment\n");
    Ran again = Cli.spawn(home, environment, "reproduce", experiment, "--out", run);
    assertThat(again.err()).contains("values/start\n", "values/last: reused");

    repeatFromACrate(experiment, run);
  }

  private static void repeatFromACrate(Path experiment, Path run) throws Exception {
    Path crate = folder.resolve("values.zip");
    Cli.spawn(home, "runs", "export", run, "--out", crate);
    Folders.delete(experiment.getParent());
    Ran repeated =
        Cli.spawn(
            home,
            Map.of("PLANTED", "zebra"),
            "reproduce",
            "--from",
            crate,
            "--out",
            folder.resolve("from crate"));
    assertThat(repeated.err()).contains("About to run", "values/start: ./first.sh", "Drift");
    assertThat(repeated.status()).isEqualTo(3);
    assertNoPlantedValueIn(run, home, folder.resolve("from crate"));
  }

  private static void assertNoPlantedValueIn(Path... places) throws IOException {
    for (Path place : places) {
      try (Stream<Path> files = Files.walk(place)) {
        for (Path file :
            files.filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)).toList()) {
          assertThat(
                  new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1)
                      .contains("-zebra"))
              .as(file.toString())
              .isFalse();
        }
      }
    }
  }

  @Test
  void aFailureGivesItsLastLinesAndAMendedCommandResumes() throws Exception {
    Path experiment =
        experiment("failing", "steps: [{name: last, run: 'seq 100; echo 坏了 >&2; exit 7'}]\n");
    Path run = folder.resolve("failing run");
    Ran failed = Cli.spawn(home, "reproduce", experiment, "--out", run);
    assertThat(failed.err())
        .contains(
            "step failing/last failed",
            "status 7",
            "  100\n  坏了",
            run.resolve("logs/failing_last.log").toString())
        .doesNotContain("  50\n", "\tat ");
    assertThat(failed.status()).isEqualTo(1);

    Files.writeString(experiment, Files.readString(experiment).replace("exit 7", "true"));
    assertThat(Cli.spawn(home, "runs", "resume", run).err())
        .contains("the table t", "last/t.csv does not exist");
    assertThat(planned(experiment, Map.of()))
        .as("a step that wrote nothing is not stored")
        .startsWith("run");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void stoppingTheRunnerEndsAllThatAStepStarted(boolean killed) throws Exception {
    Path pid = folder.resolve("pid " + killed);
    Path experiment =
        experiment(
            "slow",
            "steps: [{name: last, run: '(sleep 600 & echo $! > pid); cp pid \""
                + pid
                + "\"; sleep 600'}]\n");
    Process runner = Cli.start(home, "reproduce", experiment, "--out", folder.resolve("slow run"));
    while (runner.isAlive() && pid.toFile().length() == 0) {
      Thread.sleep(20);
    }
    ProcessHandle orphan =
        ProcessHandle.of(Long.parseLong(Files.readString(pid).strip())).orElseThrow();
    assertThat(runner.descendants().map(child -> child.info().command().orElse("")))
        .as("no server is started")
        .noneMatch(command -> command.endsWith("java"));
    if (killed) {
      runner.destroyForcibly();
    } else {
      runner.destroy();
    }
    runner.waitFor();
    // A dead process that nobody has reaped has no command.
    for (int i = 0; i < 250 && orphan.info().command().isPresent(); i++) {
      Thread.sleep(20);
    }
    assertThat(orphan.info().command()).isEmpty();
    assertThat(Run.open(folder.resolve("slow run")).provenance().status())
        .isEqualTo(Provenance.Status.UNFINISHED);
  }

  @Test
  void aNewExperimentAndTheFourthPaperGiveTheirVerdicts() throws Exception {
    Tools.require("python3");
    Path made = folder.resolve("my paper");
    assertThat(Cli.run("new", made).status()).isZero();
    assertThat(
            Cli.spawn(
                    home,
                    "reproduce",
                    made,
                    TestData.root().resolve("examples/percolation"),
                    "--out",
                    folder.resolve("new run"),
                    "--format=csv")
                .rows())
        .extracting(row -> row.get("claim"), row -> row.get("verdict"))
        .containsExactly(
            tuple("fair", "reproduced"),
            tuple("threshold", "reproduced"),
            tuple("all_digits", "not-comparable"));
    assertThat(Run.open(folder.resolve("new run")).headlines().values("verdict"))
        .containsExactly("reproduced");
  }
}
