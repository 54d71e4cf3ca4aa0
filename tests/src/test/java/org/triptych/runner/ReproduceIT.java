package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.commands.Ran;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Engine;
import org.triptych.itemcf.Holdout;
import org.triptych.itemcf.LocalEngine;
import org.triptych.itemcf.NeighboursOf;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Training;
import org.triptych.runner.results.Run;
import org.triptych.system.Folders;
import org.triptych.system.PlainPath;
import org.triptych.wordnet.OddDatabase;

/** Whole runs through the real Oozie, MapReduce, HBase and Spark, on the bundled data. */
class ReproduceIT {
  /** The settings with which {@code results/refresh} makes {@code results/bundled}. */
  private static final Object[] AS_BUNDLED = {
    "--set", "sizes=100,15000", "--set", "sentences.repeats=1", "--set", "time_budget=0"
  };

  @TempDir Path folder;

  private Path home() {
    return folder.resolve("home, with $pace & more");
  }

  private Ran reproduce(Object... arguments) throws IOException, InterruptedException {
    return Cli.spawn(
        home(),
        Stream.concat(Stream.of("reproduce", "--out", folder.resolve("run")), Stream.of(arguments))
            .toArray());
  }

  private List<Map<String, String>> table(String name) {
    return List.copyOf(
        ResultTable.read(Source.of(folder.resolve("run/" + name + ".csv"))).records());
  }

  @AfterEach
  void removeTheLinkToTheHome() throws IOException {
    Files.deleteIfExists(PlainPath.of(home()));
  }

  @Test
  void allThreePapers() throws Exception {
    Ran result = reproduce(AS_BUNDLED);
    assertThat(result.status()).as(result.err()).isZero();
    Ran drift =
        Cli.run("runs", "diff", TestData.root().resolve("results/bundled"), folder.resolve("run"));
    assertThat(drift.status())
        .as("%s%n%s%s", ReferenceTest.STALE, drift.out(), drift.err())
        .isZero();
    assertThat(result.err()).contains("sentences/score\n", "wordnet/map", "itemcf/evaluate");
    assertThat(result.out()).contains("stand-in for MovieLens 1M");

    Map<String, String> verdicts =
        table("claims").stream()
            .collect(Collectors.toMap(row -> row.get("claim"), row -> row.get("verdict")));
    assertThat(verdicts)
        .containsEntry("table3_recall_as_labelled", "contradictory")
        .containsEntry("turning_point_in_text", "contradictory")
        .containsEntry("precision_as_neighbours_20", "not-comparable")
        .containsEntry("one_machine_is_linear", "not-comparable");
    assertThat(verdicts).containsEntry("table3_precision_over_recall", "contradictory");
    assertThat(table("claims"))
        .filteredOn(row -> row.get("claim").equals("hypernyms_10"))
        .singleElement()
        .satisfies(
            row ->
                assertThat(Double.valueOf(row.get("measured")))
                    .isStrictlyBetween(
                        Double.valueOf(row.get("low")), Double.valueOf(row.get("high"))));
    assertThat(table("headlines")).hasSize(8);
    assertThat(result.out().lines()).hasSizeLessThan(36);
    assertThat(table("tables/wordnet_times")).noneMatch(row -> row.get("mean_rows").equals("0"));
    assertThat(table("tables/wordnet_data"))
        .extracting(row -> row.get("fact"), row -> row.get("value"))
        .contains(
            tuple("database_origin", "rebuilt"), tuple("indexes", "word (lemma); word (wordid)"));
    assertThat(table("tables/sentences_table2"))
        .extracting(row -> row.get("generated_sentences"), row -> row.get("paper_one_process_s"))
        .containsExactly(tuple("0", "6.0"), tuple("94", ""));
    assertThat(table("tables/sentences_agreement")).hasSize(3);
    assertThat(folder.resolve("run/logs/itemcf_evaluate.log"))
        .content()
        .contains(
            "(spark.ui.enabled,false)",
            "(spark.driver.bindAddress,127.0.0.1)",
            "(spark.authenticate,true)");
    assertThat(table("tables/wordnet_search"))
        .extracting(row -> row.get("keyword"), row -> row.get("word"))
        .contains(tuple("電車", "列車"));

    Engine alone =
        new LocalEngine(
            Holdout.share(1, 0.25)
                .split(Ratings.read(Source.of(TestData.bundled("ml-small-2016/ratings.csv.xz")))),
            Workers.ONE);
    assertThat(table("tables/itemcf_splits").get(0))
        .containsEntry(
            "precision",
            ResultTable.text(
                alone
                    .metrics(alone.train(Training.paper(20)), NeighboursOf.HISTORY, 20)
                    .precision()));
    assertThat(Folders.list(home().resolve("work"))).noneMatch(Files::isDirectory);

    runAgain();
  }

  private void runAgain() throws Exception {
    assertThat(reproduce(AS_BUNDLED).out()).contains("Timings reused from");
    assertThat(Run.open(folder.resolve("run")).provenance().oozieJobs()).isEmpty();
    // Only the step that needs no HBase runs again.
    Ran partly = reproduce("wordnet", "--set", "time_budget=0", "--set", "quality_items=5");
    assertThat(partly.status()).as(partly.err()).isZero();
    assertThat(partly.err())
        .contains("wordnet/time: reused", "wordnet/quality\n")
        .doesNotContain("HBase");
  }

  @Test
  @Tag("long")
  void aLongQueryGoesToTheWordPairJobAndItsTextStaysText() throws Exception {
    String query = "${wf:id()} <保存> & \"文件\"" + "，打开文档并且选择样式".repeat(30);
    Path queries = Files.writeString(folder.resolve("my corpus.txt"), "打开文档\n今天下雨\n选择样式\n");
    Ran result =
        reproduce(
            "sentences",
            "--set",
            "query=" + query,
            "--set",
            "corpus=" + queries,
            "--set",
            "sizes=3",
            "--set",
            "repeats=1");
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.err()).contains("sentences/score_word_pairs");
    assertThat(table("tables/sentences_matches").get(2))
        .containsEntry("query", query)
        .containsEntry("text", "今天下雨");
  }

  @Test
  @Tag("long")
  void aDatabaseOfTheUsersNeedsOnlyTheSchema() throws Exception {
    Path file = OddDatabase.write(folder.resolve("odd.db"));
    Ran result = reproduce("wordnet", "--set", "database=" + file, "--set", "depth=3");
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(table("tables/wordnet_mapping").get(0)).containsEntry("hbase", "6");
    assertThat(table("claims")).allMatch(claim -> claim.get("verdict").equals("not-comparable"));
  }

  @Test
  void aFailedStepGivesItsNameCauseAndLog() throws Exception {
    Path ratings = Files.writeString(folder.resolve("bad ratings.csv"), "1,1,5\n1,2,great\n");
    Ran result = reproduce("itemcf", "--set", "ratings=" + ratings);
    Path log = folder.resolve("run/logs/itemcf_prepare.log");
    assertThat(result.err())
        .contains(
            "step itemcf/prepare failed: " + ratings + ", line 2: the rating \"great\"",
            log.toString())
        .doesNotContain("\tat ");
    assertThat(result.status()).isEqualTo(1);
    assertThat(log).content().contains("great");
    assertThat(folder.resolve("run/report.html")).content().contains("itemcf/prepare failed");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Tag("long")
  void noProcessOutlivesTheRunner(boolean killedOutright) throws Exception {
    Process runner = Cli.start(home(), "reproduce", "wordnet", "--out", folder.resolve("run"));
    while (runner.isAlive()
        && !Files.readString(home().resolve("err.txt")).contains("wordnet/map")) {
      Thread.sleep(200);
    }
    // The step is announced before it has waited for HBase.
    while (runner.isAlive()
        && runner
            .descendants()
            .noneMatch(each -> each.info().commandLine().orElse("").contains("LauncherAM"))) {
      Thread.sleep(200);
    }
    List<ProcessHandle> started = runner.descendants().toList();
    assertThat(started).as("Oozie, HBase and a step").hasSizeGreaterThanOrEqualTo(3);
    if (killedOutright) {
      runner.destroyForcibly();
    } else {
      runner.destroy();
    }
    runner.waitFor();
    // A dead process that nobody has reaped has no command.
    for (int wait = 0;
        wait < 100 && started.stream().anyMatch(process -> process.info().command().isPresent());
        wait++) {
      Thread.sleep(200);
    }
    assertThat(started).noneMatch(process -> process.info().command().isPresent());
  }
}
