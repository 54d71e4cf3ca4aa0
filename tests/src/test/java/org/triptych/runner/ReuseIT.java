package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.Ran;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.system.Folders;

/** Reuse, sweeps, resuming, comparing and pruning, on the real Oozie. */
class ReuseIT {
  @TempDir static Path folder;
  private static Path home;
  private static ZipfExample zipf;

  @BeforeAll
  static void startOozie() throws Exception {
    home = folder.resolve("home");
    zipf = ZipfExample.in(folder);
    assertThat(Cli.spawn(home, "services", "start").status()).isZero();
  }

  @AfterAll
  static void stopOozie() throws Exception {
    Cli.spawn(home, "services", "stop");
  }

  /** A corpus of the test's own, so that no test reuses another's steps. */
  private static Path corpus(String word) throws IOException {
    return Files.writeString(folder.resolve(word + " & $co.txt"), ZipfExample.CORPUS + word + "\n");
  }

  private static Ran reproduce(Path corpus, Object... more) throws Exception {
    Ran result =
        Cli.spawn(
            home,
            Stream.concat(
                    Stream.of(
                        "reproduce",
                        zipf.experiment(),
                        "--set",
                        "corpus=" + corpus,
                        "--format=csv"),
                    Stream.of(more))
                .toArray());
    assertThat(result.status()).as(result.err()).isZero();
    return result;
  }

  private static Map<String, String> planned(Path corpus, Object... more) throws Exception {
    return reproduce(corpus, Stream.concat(Stream.of("--dry-run"), Stream.of(more)).toArray())
        .rows()
        .get(0);
  }

  private static List<String> counts(Path run) {
    return Run.open(run).table("zipf", "counts").rows().stream()
        .map(row -> row.get("count"))
        .toList();
  }

  @Test
  void aWorkflowOfFormat1IsRefusedAndRunsOnceItIsUpgraded() throws Exception {
    ZipfExample released = ZipfExample.asReleased(folder);
    Object[] command = {
      "reproduce",
      released.experiment(),
      "--set",
      "corpus=" + released.corpus(),
      "--out",
      folder.resolve("released"),
      "--format=csv"
    };
    Ran refused = Cli.spawn(home, command);
    assertThat(refused.err())
        .contains("delete the decision on ${zipf_count_reused}", "the action claims");
    assertThat(refused.status()).isEqualTo(2);

    Path workflow = released.experiment().resolveSibling("zipf/workflow.xml");
    Files.writeString(
        workflow,
        Files.readString(workflow)
            .replaceAll("(?s)<decision.*?</decision>|<action name=\"claims\".*?</action>", "")
            .replaceFirst("<start to=\"\\w+\"", "<start to=\"count\"")
            .replace("<ok to=\"claims\"/>", "<ok to=\"end\"/>"));
    assertThat(Cli.spawn(home, command).column("verdict")).containsExactly("not-reproduced");
    assertThat(counts(folder.resolve("released"))).containsExactly("4", "2", "1");
  }

  /** A chain of actions, each of which makes its folder and names the one before. */
  private static Path chain(int length, String first) throws IOException {
    StringBuilder xml =
        new StringBuilder("<workflow-app xmlns='uri:oozie:workflow:1.0' name='w'><start to='s1'/>");
    for (int i = 1; i <= length; i++) {
      xml.append(
          ("<action name='s%1$d'><fs><mkdir path='${work_dir}/w/s%1$d'/><touchz"
                  + " path='${work_dir}/w/s%1$d/f'/><mkdir path='${work_dir}/w/%2$s'/></fs><ok"
                  + " to='%3$s'/><error to='failed'/></action>")
              .formatted(
                  i, i == 1 ? "s1/" + first : "s" + (i - 1), i == length ? "end" : "s" + (i + 1)));
    }
    Path study = Files.createDirectories(folder.resolve("chain/w")).getParent();
    Files.writeString(
        study.resolve("w/workflow.xml"),
        xml + "<kill name='failed'><message>no</message></kill><end name='end'/></workflow-app>");
    return Files.writeString(study.resolve("chain.yaml"), "format: 1\nworkflow: w\n");
  }

  @Test
  void aHundredActionsRunAndAreReusedAfterAChangeThatLeavesTheOutputAlone() throws Exception {
    Path run = folder.resolve("chain run");
    for (String first : List.of("one", "other")) {
      Ran result = Cli.spawn(home, "reproduce", chain(100, first), "--out", run);
      assertThat(result.status()).as(result.err()).isZero();
    }
    assertThat(Run.open(run).provenance().steps())
        .filteredOn(step -> step.reusedFrom() != null)
        .hasSize(99);
  }

  @Test
  void contentDecidesReuseAndAChangedInputIsDrift() throws Exception {
    Path corpus = corpus("天气");
    Path first = folder.resolve("first");
    Path again = folder.resolve("again");
    reproduce(corpus, "--out", first);
    assertThat(counts(first)).containsExactly("4", "2", "1", "1");

    Files.setLastModifiedTime(corpus, FileTime.fromMillis(0));
    assertThat(reproduce(corpus, "--out", again).err()).contains("zipf/count: reused");
    assertThat(Run.open(again).provenance().oozieJobs()).isEmpty();
    assertThat(Cli.run("runs", "diff", first, again).out()).contains("No drift");
    assertThat(planned(corpus, "--force")).containsEntry("action", "run");
    assertThat(planned(corpus, "--set", "ranks=2").get("why")).contains("ranks");

    Files.writeString(corpus, Files.readString(corpus).replace("天气", "文件"));
    Files.setLastModifiedTime(corpus, FileTime.fromMillis(0));
    assertThat(planned(corpus).get("why")).contains("corpus");
    Ran repeated = Cli.spawn(home, "reproduce", "--from", first, "--out", again);
    assertThat(repeated.err()).contains("Unlike run", "corpus");
    assertThat(repeated.status()).isEqualTo(3);
    assertThat(counts(again)).containsExactly("5", "2", "1");
    Ran diff = Cli.csv("runs", "diff", first, again);
    assertThat(diff.status()).isEqualTo(3);
    assertThat(diff.out()).contains("result,zipf,counts,rank=1,count,4,5", "data,zipf,corpus");
    Ran sameData = Cli.csv("runs", "diff", "--same-data", first, again);
    assertThat(sameData.status()).isEqualTo(2);
    assertThat(sameData.out()).contains("not-compared,zipf,counts").doesNotContain("result,");
  }

  @Test
  @Tag("long")
  void changedCodeAndAnAlteredOutputAreNotReused() throws Exception {
    Path corpus = corpus("学校");
    Path run = folder.resolve("altered");
    reproduce(corpus, "--out", run);

    Path jar = zipf.experiment().resolveSibling("zipf/lib/zipf.jar");
    byte[] built = Files.readAllBytes(jar);
    try (FileSystem inside = FileSystems.newFileSystem(jar)) {
      Files.writeString(inside.getPath("Other.class"), "other code");
    }
    assertThat(planned(corpus).get("why")).contains("code");
    Files.write(jar, built);
    assertThat(planned(corpus)).containsEntry("action", "reuse");

    for (Path file :
        Folders.files(
            home.resolve("steps").resolve(Run.open(run).provenance().steps().get(0).key()))) {
      if (file.endsWith("counts.csv")) {
        Files.writeString(file, "rank,count\n1,99\n");
      }
    }
    assertThat(planned(corpus)).containsEntry("action", "run");
    reproduce(corpus, "--out", run);
    assertThat(counts(run)).containsExactly("4", "2", "1", "1");
  }

  @Test
  @Tag("long")
  void aKilledSweepResumesAndPruningKeepsWhatItNeeds() throws Exception {
    Path corpus = corpus("医生");
    Path run = folder.resolve("sweep");
    Process runner =
        Cli.start(
            home,
            "reproduce",
            zipf.experiment(),
            "--set",
            "corpus=" + corpus,
            "--set",
            "ranks=2,3",
            "--out",
            run);
    while (runner.isAlive()
        && !Files.readString(home.resolve("err.txt")).contains("zipf/count ranks=3")) {
      Thread.sleep(50);
    }
    runner.destroyForcibly().waitFor();
    assertThat(Run.open(run).provenance().status()).isEqualTo(Provenance.Status.UNFINISHED);

    Ran resumed = Cli.spawn(home, "runs", "resume", run, "--format=csv");
    assertThat(resumed.column("setting")).containsExactly("ranks=2", "ranks=3");
    assertThat(resumed.err()).contains("zipf/count ranks=2: reused");
    assertThat(counts(run)).containsExactly("4", "2", "4", "2", "1");
    assertThat(Run.open(run).table("zipf", "sweep").values("set_ranks")).containsExactly("2", "3");

    Path orphan = Files.createDirectories(home.resolve("steps/orphan-" + "0".repeat(32)));
    assertThat(Cli.spawn(home, "runs", "prune", "--keep=9999", "--format=csv").column("path"))
        .contains(orphan.toString());
    assertThat(orphan).exists();
    Cli.spawn(home, "runs", "prune", "--keep=9999", "--yes");
    assertThat(orphan).doesNotExist();
    assertThat(planned(corpus, "--set", "ranks=3")).containsEntry("action", "reuse");
  }
}
