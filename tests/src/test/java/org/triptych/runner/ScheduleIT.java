package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.OozieClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.commands.Ran;
import org.triptych.data.FolderChecksum;
import org.triptych.formats.TestData;
import org.triptych.runner.run.WorkflowJobs;
import org.triptych.runner.schedule.Schedule;
import org.triptych.runner.schedule.Schedules;
import org.triptych.runner.schedule.Slot;
import org.triptych.system.Folders;
import org.triptych.system.Installation;
import org.triptych.system.Programs;
import org.triptych.system.Tools;

/** A coordinator on the real server. */
class ScheduleIT {
  @TempDir Path folder;

  private Ran triptych(Object... arguments) throws IOException, InterruptedException {
    Ran result = Cli.spawn(folder.resolve("home"), arguments);
    assertThat(result.status()).as(result.err()).isZero();
    return result;
  }

  private Schedules schedules() {
    return new Schedules(new Installation(TestData.root(), folder.resolve("home")));
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(300);
    }
  }

  private void awaitSlots(String name, int count) throws Exception {
    await(
        () ->
            schedules().slots(name).stream()
                    .filter(slot -> slot.outcome() != Slot.Outcome.RUNNING)
                    .count()
                >= count);
  }

  @AfterEach
  void stopAndRemoveTheRuns() throws Exception {
    triptych("services", "stop");
    for (Schedule schedule : schedules().all()) {
      for (Slot slot : schedules().slots(schedule.name())) {
        Folders.delete(schedules().installation().runs().resolve(slot.run()));
      }
    }
  }

  @Test
  @Timeout(600)
  @Tag("long")
  void firesAgainAfterARestartAndReportsAChangedInputAsDrift() throws Exception {
    ZipfExample zipf = ZipfExample.in(folder);
    Path told = folder.resolve("told.json");
    assertThat(
            triptych(
                    "schedule",
                    "add",
                    "often",
                    zipf.experiment(),
                    "--set",
                    "corpus=" + zipf.corpus(),
                    "--every",
                    "1m",
                    "--notify",
                    "cat >>" + Programs.quoted(told.toString()))
                .out())
        .contains("Next times");
    awaitSlots("often", 1);
    triptych("schedule", "pause", "often");
    assertThat(told).doesNotExist();

    int port =
        URI.create(triptych("services", "status", "--format=csv").column("address").get(0))
            .getPort();
    triptych("services", "stop");
    assertThat(triptych("schedule", "list").err()).contains("services are down");
    assertThat(Cli.spawn(folder.resolve("home"), "schedule", "list", "--check").status()).isOne();
    Files.writeString(zipf.corpus(), ZipfExample.CORPUS + "文件\n");
    try (ServerSocket taken = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      assertThat(triptych("services", "start").out()).doesNotContain(":" + taken.getLocalPort());
    }
    assertThat(triptych("schedule", "list", "--format=csv").column("state"))
        .containsExactly("paused");
    triptych("schedule", "resume", "often");
    await(
        () ->
            Files.exists(told)
                && Files.readString(told).matches("(?s).*\"outcome\" ?: \"DRIFT\".*"));
    triptych("schedule", "remove", "often");

    assertThat(triptych("schedule", "history", "often", "--format=csv").column("outcome"))
        .startsWith("baseline")
        .contains("drift")
        .doesNotContain("failed");
    assertThat(told).content().contains("corpus");
    assertThat(schedules().folder("often").resolve("history.html"))
        .content()
        .contains("<svg", "drift");
  }

  /** The dice experiment on a ready marker. Its step waits while the file {@code hold} exists. */
  private void addDice(String timeLimit, String... options) throws Exception {
    Path dice = folder.resolve("dice");
    Folders.copy(TestData.root().resolve("tests/src/test/resources/dice"), dice);
    Path file = dice.resolve("experiment.yaml");
    Files.writeString(file, Files.readString(file).replace("5m", timeLimit));
    List<Object> words =
        new ArrayList<>(
            List.of(
                "schedule",
                "add",
                "dice",
                file,
                "--set=hold=" + folder.resolve("hold"),
                "--when-ready=" + folder));
    words.addAll(List.of(options));
    triptych(words.toArray());
  }

  private void fire(int attemptsThen) throws Exception {
    Files.createFile(folder.resolve("_READY"));
    awaitSlots("dice", attemptsThen);
  }

  private List<String> outcomes() throws IOException {
    return schedules().slots("dice").stream()
        .map(slot -> slot.slot() + "-" + slot.attempt() + " " + slot.outcome().label())
        .toList();
  }

  /** Every file of these slots' records and runs, with its date and content. */
  private List<String> filesOf(int... numbers) throws IOException {
    List<String> files = new ArrayList<>();
    for (int number : numbers) {
      Slot slot = schedules().slots("dice").get(number - 1);
      List<Path> paths =
          new ArrayList<>(Folders.files(schedules().installation().runs().resolve(slot.run())));
      paths.add(schedules().folder("dice").resolve("slots/" + number + "-1.json"));
      for (Path file : paths) {
        files.add(file + " " + Files.getLastModifiedTime(file) + " " + FolderChecksum.of(file));
      }
    }
    return files;
  }

  /** Oozie's own rerun deletes output folders, and does nothing for a slot that was overtaken. */
  @Test
  @Timeout(600)
  void theMiddleOfThreeSlotsTimesOutAndItsRerunLeavesTheOthersUntouched() throws Exception {
    addDice("4s");
    fire(1);
    Files.createFile(folder.resolve("hold"));
    fire(2);
    assertThat(schedules().slots("dice").get(1).note()).contains("time_limit");
    Files.delete(folder.resolve("hold"));
    fire(3);
    List<String> others = filesOf(1, 3);

    triptych("schedule", "rerun", "dice", "2");
    awaitSlots("dice", 4);
    assertThat(outcomes()).containsExactly("1-1 baseline", "2-1 failed", "3-1 same", "2-2 same");
    assertThat(filesOf(1, 3)).hasSizeGreaterThan(6).isEqualTo(others);
    assertThat(schedules().folder("dice").resolve("history.html"))
        .content()
        .contains("The die is fair");
  }

  @Test
  @Timeout(300)
  void aScheduleOfFormat2RunsAgainWithTheServicesEnvironment() throws Exception {
    Path home = folder.resolve("home");
    Folders.copy(TestData.root().resolve("tests/src/test/resources/format-2/home"), home);
    Path stored = home.resolve("schedules/a/schedule.json");
    Files.writeString(stored, Files.readString(stored).replace("\"/srv\"", "\"" + folder + "\""));
    Folders.copy(TestData.root().resolve("tests/src/test/resources/dice"), folder.resolve("dice"));
    Path seen = folder.resolve("seen");
    Files.writeString(
        folder.resolve("dice/mean.sh"),
        "\nprintf %s \"$PLANTED\" >" + seen,
        StandardOpenOption.APPEND);
    Cli.spawn(home, Map.of("PLANTED", "a zebra\n= 斑马"), "services", "start");

    triptych("schedule", "rerun", "a", "1");
    awaitSlots("a", 2);
    assertThat(seen).content(UTF_8).isEqualTo("a zebra\n= 斑马");
    assertThat(Tools.run(home, "sh", "-c", "grep -rl zebra . || true")).isEmpty();
  }

  @Test
  @Timeout(300)
  void aServerEightHoursAheadOfUtcAcceptsSchedulesAndKeepsTheirTimes() throws Exception {
    // Half a day off, so that no slot runs meanwhile.
    int hour = ZonedDateTime.now(ZoneOffset.ofHours(8)).plusHours(12).getHour();
    Map<String, String> expressions =
        Map.of(
            "daily",
            "30 " + hour + " * * *",
            "monthly",
            "30 " + hour + " 1 * *",
            "cron",
            "30,45 " + hour + " * * *");
    for (Map.Entry<String, String> cron : expressions.entrySet()) {
      ProcessBuilder add =
          schedules()
              .installation()
              .build()
              .command(
                  List.of(
                      "schedule",
                      "add",
                      cron.getKey(),
                      TestData.root() + "/tests/src/test/resources/dice",
                      "--cron=" + cron.getValue(),
                      "--offline"));
      add.environment().put("TRIPTYCH_HOME", folder.resolve("home").toString());
      add.environment().put("TZ", "GMT+08:00");
      assertThat(Programs.output(add)).get().asString().contains(hour + ":30 +08:00");
      String id = schedules().get(cron.getKey()).coordinators().get(0);
      CoordinatorJob job =
          WorkflowJobs.standing(schedules().installation())
              .orElseThrow()
              .call(oozie -> oozie.getCoordJobInfo(id));
      assertThat(job.getStartTime().toInstant().atOffset(ZoneOffset.ofHours(8)).toLocalTime())
          .isEqualTo(LocalTime.of(hour, 30));
    }
    assertThat(
            WorkflowJobs.standing(schedules().installation())
                .orElseThrow()
                .<Map<String, String>>call(OozieClient::getOSEnv))
        .containsEntry("TZ", "GMT+08:00");
    assertThat(triptych("schedule", "list", "--check", "--format=csv").column("state"))
        .containsExactly("active", "active", "active");
  }

  @Test
  @Timeout(600)
  @Tag("long")
  void aSlotThatARestartCutsOffRunsAgainWithoutANotice() throws Exception {
    Path told = folder.resolve("told");
    Files.createFile(folder.resolve("hold"));
    addDice("5m", "--keep=1", "--notify=touch " + Programs.quoted(told.toString()));
    fire(0);
    await(() -> Files.exists(folder.resolve("hold.reached")));
    triptych("services", "stop");
    Files.delete(folder.resolve("hold"));
    triptych("services", "start");
    awaitSlots("dice", 2);
    assertThat(outcomes()).containsExactly("1-1 interrupted", "1-2 baseline");
    WorkflowJobs oozie = WorkflowJobs.standing(schedules().installation()).orElseThrow();
    // The purge leaves only the slot's own workflow, which was running at the time.
    await(
        () ->
            oozie.call(client -> client.getJobsInfo("")).stream()
                .allMatch(job -> job.getAppName().equals("slot")));
    assertThat(told).doesNotExist();
  }

  @Test
  @Timeout(600)
  @Tag("long")
  void aMarkerStartsASlotAndARerunKeepsTheFailedAttempt() throws Exception {
    ZipfExample zipf = ZipfExample.in(folder);
    Path inbox = Files.createDirectory(folder.resolve("in ${box}"));
    Path corpus = inbox.resolve("corpus.txt");
    triptych(
        "schedule",
        "add",
        "inbox",
        zipf.experiment(),
        "--set",
        "corpus=" + corpus,
        "--when-ready",
        inbox);
    Files.createFile(inbox.resolve("_READY"));
    awaitSlots("inbox", 1);
    assertThat(inbox.resolve("_READY")).doesNotExist();

    Files.copy(zipf.corpus(), corpus);
    triptych("schedule", "rerun", "inbox", "1");
    awaitSlots("inbox", 2);
    assertThat(triptych("schedule", "history", "inbox", "--format=csv").rows())
        .extracting(row -> row.get("slot"), row -> row.get("attempt"), row -> row.get("outcome"))
        .containsExactly(tuple("1", "1", "failed"), tuple("1", "2", "baseline"));
  }
}
