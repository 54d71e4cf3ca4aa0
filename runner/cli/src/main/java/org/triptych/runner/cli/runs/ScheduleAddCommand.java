package org.triptych.runner.cli.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Action;
import org.triptych.formats.InputException;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.history.FailOn;
import org.triptych.runner.run.RunSettings;
import org.triptych.runner.run.WorkflowJobs;
import org.triptych.runner.schedule.Baselines;
import org.triptych.runner.schedule.Coordinators;
import org.triptych.runner.schedule.Schedule;
import org.triptych.runner.schedule.Schedules;
import org.triptych.runner.schedule.SlotRun;
import org.triptych.runner.schedule.Timing;
import org.triptych.runner.vagrant.Machines;
import org.triptych.runner.vagrant.Needs;
import org.triptych.stack.StandingServices;
import org.triptych.system.Installation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "add",
    description = "Rerun experiments on a schedule, and compare each run with a baseline.",
    footer =
        "%nExample:  triptych schedule add nightly itemcf --cron '30 2 * * *' --zone Europe/Berlin")
final class ScheduleAddCommand extends Action {
  @Parameters(index = "0", paramLabel = "NAME", description = "The schedule's name.")
  private String name;

  @Parameters(
      index = "1..*",
      paramLabel = "PAPER",
      description = "As for reproduce (default: all three).")
  private List<String> papers = List.of();

  @Mixin private RunOptions options;

  @Option(
      names = "--cron",
      paramLabel = "EXPRESSION",
      description = "Five fields as in cron; Sunday is 0 or 7.")
  private @Nullable String cron;

  @Option(
      names = "--every",
      paramLabel = "INTERVAL",
      description = "Such as 30m, 6h, 1d or 2w, starting now.")
  private @Nullable String every;

  @Option(
      names = "--when-ready",
      paramLabel = "DIR",
      description = "Whenever a file " + SlotRun.MARKER + " appears in this folder.")
  private @Nullable Path watched;

  @Option(
      names = "--zone",
      paramLabel = "ZONE",
      description = "Such as Asia/Tokyo or GMT+8 (default: this machine's).")
  private String zone = ZoneId.systemDefault().getId();

  @Option(
      names = "--catch-up-all",
      description = "After downtime, run every missed slot and not only the last.")
  private boolean catchUpAll;

  @Option(
      names = "--baseline",
      paramLabel = "RUN",
      description = "The run to compare with (default: the first slot that succeeds).")
  private @Nullable String baseline;

  @Option(
      names = "--notify",
      paramLabel = "COMMAND",
      description =
          "Run on failure, and on the change that --fail-on names, with the details as JSON on its"
              + " input.")
  private @Nullable String onTrouble;

  @Option(
      names = "--fail-on",
      paramLabel = "WHAT",
      description = "The change to notify of: drift (the default), or verdict.")
  private FailOn failOn = FailOn.DRIFT;

  @Option(
      names = "--keep",
      paramLabel = "N",
      description =
          "Keep only the newest N runs and the baseline, with their stored steps and logs (default:"
              + " all).")
  private @Nullable Integer keep;

  @Override
  protected void run() throws IOException, InterruptedException {
    Installation installation = common.installation();
    Schedules schedules = new Schedules(installation);
    InputException.require(
        !Files.exists(schedules.folder(name).resolve("schedule.json")),
        "the name "
            + name
            + " is taken by a schedule, or by the history of one in "
            + schedules.folder(name)
            + "; choose another");
    // Wrong settings are refused now, and not tonight.
    timing();
    InputException.require(keep == null || keep >= 1, "--keep must be at least 1");
    RunSettings wish = options.runSettings(installation, papers);
    Map<String, Machines> machines = options.placement().machines(installation, wish.experiments());
    if (!machines.isEmpty()) {
      new Needs(List.copyOf(machines.values())).require();
    }
    if (watched == null) {
      wish.settle(installation, common.dataFinder(), true, options.placement());
    }
    List<String> experiments = wish.experiments().stream().map(Experiment::name).toList();
    String baselineId =
        baseline == null ? null : new Baselines(schedules).choose(baseline, experiments);
    requireSomethingToCompare(wish.experiments());
    StandingServices services = new StandingServices(installation);
    if (services.oozie().isEmpty()) {
      common.say(
          "Starting Oozie, which keeps the schedules. It runs until 'triptych services stop'.");
      new Schedules(common.installation()).startOozie();
    }
    // Only now, so that the first slot is not already missed.
    Timing timing = timing();
    Schedule schedule =
        new Schedule(
            Schedule.FORMAT,
            name,
            watched != null
                ? "on " + watched.toAbsolutePath().resolve(SlotRun.MARKER)
                : (cron != null ? cron : "every " + every) + " in " + zone,
            timing,
            watched == null ? null : watched.toAbsolutePath().toString(),
            experiments,
            arguments(),
            Path.of("").toAbsolutePath().toString(),
            onTrouble,
            failOn,
            keep,
            baselineId,
            List.of());
    new Coordinators(schedules, WorkflowJobs.standing(common.installation()).orElseThrow())
        .add(schedule, catchUpAll);
    announce(schedule);
  }

  private void requireSomethingToCompare(List<Experiment> experiments) {
    InputException.require(
        failOn == FailOn.DRIFT || experiments.stream().anyMatch(each -> !each.claims().isEmpty()),
        "--fail-on verdict needs an experiment with claims");
    if (failOn == FailOn.DRIFT
        && experiments.stream()
            .flatMap(each -> each.tables().stream())
            .allMatch(TableSpec::timed)) {
      common.warn(
          "all the tables hold timings, which never drift; with --fail-on verdict, a changed"
              + " verdict sends a notice");
    }
  }

  private void announce(Schedule schedule) {
    Timing timing = schedule.timing();
    common
        .out()
        .println("Added " + name + ": " + schedule.command() + ", " + schedule.when() + ".");
    if (watched == null) {
      common.out().println("Next times:");
      timing
          .from(Instant.now())
          .limit(5)
          .forEach(time -> common.out().println("  " + ScheduleCommand.TIME.format(time)));
      timing
          .slipsOn()
          .ifPresent(
              date ->
                  common.warn(
                      "Oozie cannot follow daylight saving time for this schedule: from "
                          + date
                          + " its slots move by the clock in "
                          + zone
                          + ". A plain daily, weekly or monthly time does follow it."));
    }
  }

  private Timing timing() {
    InputException.require(
        Stream.of(cron, every, watched).filter(Objects::nonNull).count() == 1,
        "give one of --cron, --every and --when-ready");
    InputException.require(
        watched == null || Files.isDirectory(watched), watched + " is not a folder");
    ZonedDateTime now = ZonedDateTime.now(Timing.zoneOf(zone));
    if (cron != null) {
      return Timing.cron(cron, now);
    }
    // Oozie allows one slot for each minute since the start, so an early one lets markers crowd.
    return every != null ? Timing.every(every, now) : Timing.every("1m", now.minusHours(1));
  }

  private List<String> arguments() {
    List<String> words = new ArrayList<>(papers);
    words.addAll(options.arguments());
    common.dataFolders().given().ifPresent(folder -> words.add("--data=" + folder));
    if (common.offline()) {
      words.add("--offline");
    }
    return words;
  }
}
