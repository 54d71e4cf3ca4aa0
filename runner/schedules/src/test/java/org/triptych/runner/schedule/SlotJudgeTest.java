package org.triptych.runner.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.runner.history.FailOn;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.results.StoredRun;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/** What becomes of a slot once its run is there: outcome, notice, page and pruning. */
class SlotJudgeTest {
  @TempDir Path folder;
  private Schedules schedules;
  private int count;

  private interface Alteration {
    void apply(StoredRun run) throws IOException;
  }

  private void add(FailOn failOn) throws IOException {
    schedules = new Schedules(new Installation(folder, folder.resolve("home")));
    schedules.save(
        new Schedule(
            Schedule.FORMAT,
            "s",
            "every 1d",
            Timing.every("1d", ZonedDateTime.now()),
            null,
            List.of("zipf"),
            List.of(),
            folder.toString(),
            "cat >>notices; printf %s \"$TRIPTYCH_SUMMARY\" >summary",
            failOn,
            2,
            null,
            List.of("C")));
  }

  private Path runFolder(String id) {
    return schedules.installation().runs().resolve(id);
  }

  private StoredRun store(String id) throws IOException {
    new Runs(schedules.installation())
        .remember(
            id,
            new RunFolder(runFolder(id)),
            Optional.empty(),
            true,
            Optional.empty(),
            Optional.empty());
    return StoredRun.at(runFolder(id), id);
  }

  /** Leaves a slot open with a finished run, as a restart may, and lets its action go on. */
  private Slot slot(Alteration alteration) throws Exception {
    count++;
    Slot open = Slot.starting("s", count, 1, "C@" + count, "");
    schedules.save(open);
    schedules.log(open);
    alteration.apply(store(open.run()));
    Files.deleteIfExists(folder.resolve("notices"));
    new SlotRun(schedules, schedules.get("s"), open.action()).run("", 0);
    return schedules.slots("s").get(count - 1);
  }

  private void assertEnds(Alteration alteration, Slot.Outcome outcome, boolean notice)
      throws Exception {
    Slot slot = slot(alteration);
    assertThat(slot.outcome()).as(slot.note()).isEqualTo(outcome);
    assertThat(Files.exists(folder.resolve("notices"))).as("notice").isEqualTo(notice);
  }

  private static void oneMore(StoredRun run) throws IOException {
    run.otherCorpus().counts("rank,count\n1,41\n2,20\n");
  }

  @Test
  void aNoticeOpensWithWhatWhenAndWhy() throws Exception {
    add(FailOn.DRIFT);
    assertEnds(run -> {}, Slot.Outcome.BASELINE, false);
    assertEnds(run -> {}, Slot.Outcome.SAME, false);
    assertEnds(SlotJudgeTest::oneMore, Slot.Outcome.DRIFT, true);
    List<String> lines = Files.readAllLines(folder.resolve("notices"));
    assertThat(lines.get(2)).contains("what", "zipf counts [rank=1] count was 40, and is now 41");
    assertThat(lines.get(3)).contains("when", "slot 3");
    assertThat(lines.get(4)).contains("why", "data: zipf corpus");
    assertEnds(SlotJudgeTest::oneMore, Slot.Outcome.DRIFT, true);
    assertThat(folder.resolve("summary"))
        .content()
        .startsWith("What: ")
        .contains("unchanged since slot 3");
  }

  @Test
  void failingOnVerdictsSendsNothingForDriftOrNoise() throws Exception {
    add(FailOn.VERDICT);
    slot(run -> {});
    assertEnds(SlotJudgeTest::oneMore, Slot.Outcome.DRIFT, false);
    assertEnds(run -> run.timed().verdict("not-comparable", "noise"), Slot.Outcome.SAME, false);
    assertEnds(run -> run.timed().verdict("not-reproduced", ""), Slot.Outcome.VERDICT, true);
  }

  @Test
  void aTimedVerdictThatFlipsIsNotTheSameThoughItIsNoDrift() throws Exception {
    add(FailOn.DRIFT);
    slot(StoredRun::timed);
    assertEnds(run -> run.timed().verdict("not-reproduced", ""), Slot.Outcome.VERDICT, false);
  }

  @Test
  void whatCannotBeComparedIsNeverTheSame() throws Exception {
    add(FailOn.DRIFT);
    String baseline = slot(run -> {}).run();
    assertEnds(
        run -> run.write("claims.csv", "experiment,claim,verdict\n"), Slot.Outcome.DRIFT, true);
    assertEnds(StoredRun::withoutCounts, Slot.Outcome.FAILED, true);
    assertEnds(StoredRun::ofAnotherPaper, Slot.Outcome.FAILED, true);
    assertThat(folder.resolve("summary")).content().contains("cannot be the baseline for heaps");
    Folders.delete(runFolder(baseline));
    assertEnds(run -> {}, Slot.Outcome.FAILED, true);
    assertThat(folder.resolve("summary")).content().contains(baseline + ", is gone");
  }

  @Test
  void theLatestBaselineIsOfTheSchedulesExperiment() throws Exception {
    add(FailOn.DRIFT);
    store("9998");
    store("9999").ofAnotherPaper();
    Baselines baselines = new Baselines(schedules);
    assertThat(baselines.accept(schedules.get("s"), "latest")).isEqualTo("9998");
    assertThatThrownBy(() -> baselines.accept(schedules.get("s"), "9999"))
        .hasMessageContaining("is of heaps, so it cannot be the baseline for zipf");
    assertThat(schedules.get("s").baseline()).isEqualTo("9998");
  }

  @Test
  void onlyTheNewestRunsAndTheBaselineStayWithTheirLogsAndSteps() throws Exception {
    add(FailOn.DRIFT);
    store("by-hand");
    Path steps = Files.createDirectories(folder.resolve("home/steps"));
    for (int i = 1; i <= 5; i++) {
      String key = "zipf-count-" + "0".repeat(31) + i;
      Files.createDirectory(steps.resolve(key));
      slot(run -> run.replace("run.json", "zipf-count-854e98c49dbe9af9bb1b59086f3c856a", key));
    }
    List<Slot> slots = schedules.slots("s");
    assertThat(slots)
        .hasSize(5)
        .filteredOn(slot -> Files.exists(runFolder(slot.run())))
        .extracting(Slot::slot)
        .containsExactly(1, 4, 5);
    assertThat(runFolder("by-hand")).exists();
    assertThat(Folders.list(steps))
        .extracting(step -> step.getFileName().toString().replace("0", ""))
        .containsExactly("zipf-count-1", "zipf-count-4", "zipf-count-5");
    assertThat(schedules.file(slots.get(2), ".log")).doesNotExist();
    assertThat(Files.getPosixFilePermissions(schedules.file(slots.get(3), ".log")))
        .allMatch(permission -> permission.name().startsWith("OWNER"));
  }

  @Test
  void aNoticeThatARestartHeldUpIsSentOnce() throws Exception {
    add(FailOn.DRIFT);
    Slot ended = slot(run -> {});
    new Notices(schedules, schedules.get("s")).queue(ended);
    for (int i = 0; i < 2; i++) {
      new SlotRun(schedules, schedules.get("s"), ended.action()).run("", 0);
    }
    assertThat(folder.resolve("notices")).content().containsOnlyOnce("\"attempt\"");
    assertThat(schedules.slots("s")).hasSize(1);
  }

  @Test
  void thePageShowsEachChangeOnceWithItsCause() throws Exception {
    add(FailOn.DRIFT);
    slot(run -> {});
    slot(run -> {});
    for (int i = 0; i < 2; i++) {
      slot(run -> run.otherCorpus().verdict("not-reproduced", ""));
    }
    String page = Files.readString(schedules.folder("s").resolve("history.html"));
    assertThat(page)
        .contains("slot 1 to slot 2", "slot 3 to slot 4", "1/&lt;rank&gt;", "<svg")
        .doesNotContain("<rank>");
    assertThat(page.substring(page.indexOf("What changed, when"), page.indexOf("Each measure")))
        .containsOnlyOnce("data: zipf corpus")
        .contains("<h3>slot 3: drift", "was reproduced, and is now not-reproduced")
        .doesNotContain("slot 4");
    assertThat(schedules.slots("s").get(0).figures())
        .containsExactly(
            new Slot.Measured("zipf inverse_rank", "", -1, -1.2, -0.9, null, null, false, false));
  }

  private String page() throws IOException {
    return Files.readString(schedules.folder("s").resolve("history.html"));
  }

  private static Alteration measuring(String figures) {
    return run ->
        run.write(
            "claims.csv",
            "experiment,claim,statement,table,paper,measured,low,high,verdict,reason\n"
                + "zipf,inverse_rank,S,counts,-1,"
                + figures
                + "\n");
  }

  @Test
  void anEditedMarginIsTheCauseAndNotACommentInAScript() throws Exception {
    add(FailOn.DRIFT);
    slot(measuring("-1.05,-1.06,-1.04,reproduced,"));
    Slot slot =
        slot(
            run -> {
              measuring("-1.05,-1.06,-1.04,not-comparable,noise").apply(run);
              run.replace("run.json", "\"within\" : 0.1", "\"within\" : 0.05")
                  .replace("run.json", "\"code\" : \"", "\"code\" : \"f");
            });
    assertThat(slot.summary().why())
        .isEqualTo(
            "claim: zipf claim inverse_rank's margin was within 0.1, and is now within 0.05");
    assertThat(slot.summary().what())
        .endsWith(
            "is now not-comparable (noise): its figure stays at -1.05 (95% interval -1.06 to"
                + " -1.04), and the claim allows -1.05 to -0.95");
  }

  @Test
  void aMoveIsGivenAgainstTheMarginAndATimingIsBlamedOnlyIfThereIsOne() throws Exception {
    add(FailOn.DRIFT);
    slot(measuring("-1.05,-1.06,-1.04,reproduced,"));
    Slot slot =
        slot(
            run ->
                measuring("-1.08,-1.09,-1.07,reproduced,")
                    .apply(run.counts("rank,count\n1,41\n2,20\n")));
    assertThat(List.of(slot.summary().what(), page()))
        .allSatisfy(
            text ->
                assertThat(text)
                    .contains(
                        "is still reproduced: its figure fell by 0.03 from -1.05 to -1.08",
                        "allows -1.1 to -0.9"));
    assertThat(slot.summary().why()).contains("no fixed seed").doesNotContain("timing");
    assertThat(page()).contains("lowest allowed").doesNotContain(">1.5<", ">1.2<");
  }

  @Test
  void thePageLeadsToWhatIsKeptAndForgetsAnAcceptedChange() throws Exception {
    add(FailOn.DRIFT);
    for (int i = 0; i < 4; i++) {
      slot(
          run ->
              (count < 4 ? run : run.counts("rank,count\n1,41\n2,20\n")).write("report.html", ""));
    }
    assertThat(
            Pattern.compile("href=\"([^\"]+)\">(Report|Log)")
                .matcher(page())
                .results()
                .map(link -> link.group(1))
                .distinct())
        .hasSize(6)
        .allSatisfy(link -> assertThat(schedules.folder("s").resolve(link)).exists());
    assertThat(page()).contains("class=\"trouble\"");
    new Baselines(schedules).accept(schedules.get("s"), schedules.slots("s").get(3).run());
    assertThat(page()).doesNotContain("class=\"trouble\"").contains("moved since slot 4");
  }

  @Test
  void aRerunIsNamedApartFromTheSlotsBeforeIt() {
    Slot again = Slot.starting("s", 2, 2, "D@1", "");
    assertThat(
            new HistoryPage.Span(
                    "reproduced",
                    List.of(
                        Slot.starting("s", 4, 1, "", ""), Slot.starting("s", 5, 1, "", ""), again))
                .slots())
        .isEqualTo("slot 4 to slot 5; slot 2, attempt 2");
  }
}
