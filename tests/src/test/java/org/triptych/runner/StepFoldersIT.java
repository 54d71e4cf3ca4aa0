package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.commands.Ran;
import org.triptych.system.Tools;

/** What a command finds in its folder, and what it may change. */
class StepFoldersIT {
  @TempDir Path top;

  @Test
  void aStepFindsWhatTheStepsBeforeItLeftAlsoWhenTheyAreReused() throws Exception {
    String steps =
        """
        steps:
          - name: fit
            run: |
              printf 'y\\n99\\n' > result.csv; rm -r old; echo kept > empty/f
              mkdir made "$OUT/hollow"; ln -s "$PWD/result.csv" link.csv; ln -s "$PWD/empty/f" "$OUT/f"
          - {name: aside, after: [], run: 'grep -x 5 result.csv; echo 7 > aside.txt'}
          - {name: middle, after: [fit], run: 'test ! -e aside.txt; echo changed > empty/f'}
          - name: last
            run: |
              test -d made; test -d "$fit/hollow"; test ! -e old; test ! -e aside.txt; test -f trials/run.json
              grep changed empty/f; grep kept "$fit/f"; cp link.csv "$OUT/t.csv"
        """;
    Study study = Study.in(top, steps);
    study.write("result.csv", "y\n5\n");
    study.write("old/table.csv", "");
    study.write("trials/run.json", "{\"status\": \"COMPLETED\"}");
    Files.createDirectory(study.folder().resolve("empty"));
    assertThat(study.measured()).isEqualTo("99");

    study.define(steps + "      echo again\n");
    Ran again = study.reproduce();
    assertThat(again.err()).contains("x/fit: reused", "x/middle: reused", "x/last\n");
    assertThat(again.column("measured")).containsExactly("99");
    assertThat(study.folder().resolve("result.csv")).hasContent("y\n5\n");

    study.define(steps.replace("99", "98"));
    assertThat(study.measured()).isEqualTo("98");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "echo 3 >> \"$last/t.csv\"|it changed the output of last",
        "rm -r \"$last\"|it changed the output of last",
        "touch -r \"$d\" date; echo b > \"$d\"; touch -r date \"$d\"|d.txt changed while it ran",
        "echo b > d.txt|it changed the data d.txt"
      })
  void aStepThatChangesAnEarlierOutputOrTheDataFails(String line, String message) throws Exception {
    Study study =
        Study.in(
            top,
            """
            parameters: {d: {type: data, value: d.txt}}
            steps:
              - {name: last, run: 'printf "y\\n2\\n" > "$OUT/t.csv"'}
              - {name: between, run: 'true'}
              - {name: bad, run: '%s'}
            """
                .formatted(line));
    study.write("d.txt", "a\n");
    Ran failed = study.reproduce();
    assertThat(failed.err()).contains("step x/bad failed", message);
    assertThat(failed.status()).isEqualTo(1);

    study.write(
        "experiment.yaml",
        Files.readString(study.folder().resolve("experiment.yaml")).replace(line, "true"));
    assertThat(study.measured()).isEqualTo("2");
  }

  @Test
  void readOnlyFoldersHarmNoLaterRun() throws Exception {
    Study study =
        Study.in(
            top,
            """
            steps:
              - name: last
                run: |
                  printf 'y\\n2\\n' > "$OUT/t.csv"; mkdir -p "$OUT/d" cache/e
                  echo x | tee "$OUT/d/f" cache/e/f; chmod 0 "$OUT/d/f" cache/e; chmod 555 "$OUT/d" cache
                  test -z "$FAIL"
            """);
    // Root ignores permissions unless it gives that power up.
    List<String> asUser =
        System.getProperty("user.name").equals("root")
            ? List.of("setpriv", "--bounding-set=-all", "--inh-caps=-all")
            : List.of();
    Object[] command = {"reproduce", study.folder(), "--out", study.run(), "--force"};
    assertThat(Cli.spawnUnder(asUser, study.home(), Map.of("FAIL", "yes"), command).status())
        .isEqualTo(1);
    for (int i = 0; i < 2; i++) {
      Ran result = Cli.spawnUnder(asUser, study.home(), Map.of(), command);
      assertThat(result.status()).as(result.err()).isZero();
    }
  }

  @Test
  void aFullDiskFailsTheStepThatIgnoresItAndLeavesNoHalfExport() throws Exception {
    Path small = Files.createDirectory(top.resolve("small"));
    List<String> mounted =
        List.of(
            "unshare",
            "-rm",
            "sh",
            "-c",
            "mount -t tmpfs -o size=4m none \"$0\" && \"$@\"; s=$?; ls -A \"$0\"; exit $s",
            small.toString());
    Tools.requireToSucceed(Stream.concat(mounted.stream(), Stream.of("true")).toList());
    Study study =
        Study.in(
            top,
            "steps: [{name: last, run: 'printf \"y\\n"
                + "2\\n"
                + "\" > \"$OUT/t.csv\"; head -c $BYTES /dev/zero > \"$OUT/large\" || true'}]");
    Ran full =
        Cli.spawnUnder(
            mounted,
            study.home(),
            Map.of("TRIPTYCH_HOME", small.toString(), "BYTES", "9000000"),
            "reproduce",
            study.folder(),
            "--out",
            study.run());
    assertThat(full.err()).contains("is full");
    assertThat(full.status()).isEqualTo(1);

    study.write("large.txt", "x".repeat(5_000_000));
    assertThat(study.reproduce(Map.of("BYTES", "1")).status()).isZero();
    Ran export =
        Cli.spawnUnder(
            mounted,
            study.home(),
            Map.of(),
            "runs",
            "export",
            study.run(),
            "--out",
            small.resolve("crate"));
    assertThat(export.err()).contains("could not be written", "No space");
    assertThat(export.out()).isEmpty();
  }

  @Test
  void aFileThatAScriptNamesElsewhereRunsTheStepAgainAndIsTheCauseButIsNotExported()
      throws Exception {
    Study study =
        Study.in(
            top,
            "steps: [{name: last, run: 'cat \"$(cut -d\\\" -f2 config.toml)\" > \"$OUT/t.csv\"'}]");
    Path feed = Files.writeString(top.resolve("feed.csv"), "y\n2\n");
    study.write("config.toml", "input = \"" + feed + "\"\n");
    Study earlier = new Study(study.folder(), study.home(), top.resolve("earlier"));
    assertThat(earlier.measured()).isEqualTo("2");
    Files.writeString(feed, "y\n3\n");
    assertThat(study.measured()).isEqualTo("3");
    assertThat(Cli.run("runs", "diff", earlier.run(), study.run(), "--format=csv").out())
        .contains("data,x,file " + feed);
    Cli.run("runs", "export", study.run(), "--as=run", "--out", top.resolve("export"));
    assertThat(top.resolve("export/run.json")).content().doesNotContain("feed.csv");
  }
}
