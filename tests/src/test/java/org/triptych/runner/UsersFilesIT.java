package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.commands.Ran;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.reuse.Pruning;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/** No command deletes or overwrites a file of the user's. */
class UsersFilesIT {
  private static final String STEP = "steps: [{name: last, run: 'sh sim.sh > \"$OUT/t.csv\"'}]";

  @TempDir Path top;
  private Study study;

  @BeforeEach
  void write() throws IOException {
    study = Study.in(top, STEP);
    study.write("sim.sh", "echo y; echo 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "as-run/x/files/notes.txt",
        "as-run/x/files/sim.sh",
        "as-run/x/files/experiment.yaml",
        "tables/x_u.csv"
      })
  void aRunThatWouldTakeTheirPlaceIsRefused(String name) throws Exception {
    study.measured();
    Path mine = Files.writeString(study.run().resolve(name), "mine");
    study.define(STEP + "\ntables: [{name: u, title: U, from: last/t.csv}]");
    Ran refused = study.reproduce();
    assertThat(refused.err()).contains(mine + " was added or changed");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(mine).hasContent("mine");
    assertThat(study.run().resolve("claims.csv")).exists();
  }

  @Test
  void anExperimentIsNotReplacedByItsOwnRun() throws Exception {
    study.measured();
    Path kept = study.run().resolve("as-run/x/files");
    assertThat(Cli.spawn(study.home(), "reproduce", kept, "--out", study.run()).err())
        .contains("is part of the run");
    assertThat(kept.resolve("sim.sh")).exists();
  }

  @Test
  void aRunInTheExperimentsOwnFolderIsNoInputOfTheNext() throws Exception {
    Object[] command = {"reproduce", study.folder(), "--out", study.folder()};
    Cli.spawn(study.home(), command);
    assertThat(Cli.spawn(study.home(), command).err()).contains("x/last: reused");
    assertThat(study.folder().resolve("sim.sh")).exists();
  }

  @Test
  void pruningTakesOnlyWhatThisHomeMade() throws Exception {
    study.measured();
    Installation installation = new Installation(top.resolve("checkout"), study.home());
    Map<String, Path> runs = new TreeMap<>();
    for (String id : List.of("annotated", "of-another-home", "plain")) {
      RunFolder copy = new RunFolder(installation.runs().resolve(id));
      Folders.copy(study.run(), copy.path());
      Path record = copy.path().resolve("run.json");
      Files.writeString(record, Files.readString(record).replace(Run.open(study.run()).id(), id));
      runs.put(id, copy.path());
      if (!id.equals("of-another-home")) {
        new Runs(installation)
            .remember(id, copy, Optional.empty(), true, Optional.empty(), Optional.empty());
      }
    }
    Files.writeString(runs.get("annotated").resolve("tables/notes.txt"), "mine");
    Path beside = Files.createDirectory(study.home().resolve("steps/mine"));

    Pruning pruning = new Pruning(installation, 0, Set.of());
    pruning.remove();
    assertThat(pruning.spared()).singleElement().asString().contains("notes.txt");
    assertThat(Folders.list(installation.runs()))
        .containsExactly(runs.get("annotated"), runs.get("of-another-home"));
    assertThat(beside).exists();
  }

  @Test
  void splitOverwritesOnlyWhenToldTo() throws IOException {
    Path ratings =
        study.write(
            "ratings.csv",
            IntStream.range(0, 100)
                .mapToObj(i -> i / 10 + "," + i % 10)
                .collect(Collectors.joining("\n", "user,item\n", "\n")));
    Path test = study.write("test.csv", "mine");
    List<Object> command =
        List.of(
            "itemcf",
            "split",
            "--ratings",
            ratings,
            "--train",
            top.resolve("train.csv"),
            "--test",
            test);
    assertThat(Cli.run(command.toArray()).err()).contains("test.csv exists");
    assertThat(test).hasContent("mine");
    assertThat(top.resolve("train.csv")).doesNotExist();
    assertThat(
            Cli.run(Stream.concat(command.stream(), Stream.of("--overwrite")).toArray()).status())
        .isZero();
    assertThat(test).content().startsWith("user,item");
  }
}
