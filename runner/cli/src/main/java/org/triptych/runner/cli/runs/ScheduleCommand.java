package org.triptych.runner.cli.runs;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.triptych.commands.Action;
import org.triptych.commands.Output;
import org.triptych.commands.Subcommand;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.runner.run.WorkflowJobs;
import org.triptych.runner.schedule.Baselines;
import org.triptych.runner.schedule.Coordinators;
import org.triptych.runner.schedule.History;
import org.triptych.runner.schedule.Overdue;
import org.triptych.runner.schedule.Schedule;
import org.triptych.runner.schedule.Schedules;
import org.triptych.runner.schedule.Slot;
import org.triptych.runner.schedule.SlotRun;
import org.triptych.system.ServiceException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands on schedules. */
@Command(
    name = "schedule",
    description = "Rerun experiments with Oozie's coordinators.",
    subcommands = {
      ScheduleAddCommand.class,
      ScheduleCommand.ListSchedules.class,
      ScheduleCommand.Pause.class,
      ScheduleCommand.Resume.class,
      ScheduleCommand.Rerun.class,
      ScheduleCommand.Remove.class,
      ScheduleCommand.ShowHistory.class,
      ScheduleCommand.Baseline.class,
      ScheduleCommand.RunSlot.class
    })
public final class ScheduleCommand extends Subcommand {
  static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("EEE yyyy-MM-dd HH:mm xxx", Locale.ENGLISH);
  private static final String DOWN =
      "the services are down, so no schedule fires; run 'triptych services start'";

  @Command(
      name = "list",
      description = "List the schedules.",
      footer = "%nExample:  triptych schedule list --check")
  static final class ListSchedules extends Action {
    @Option(
        names = "--check",
        description = "Exit status 1 if a slot is overdue, or the services are down.")
    private boolean check;

    @Option(
        names = "--grace",
        paramLabel = "MINUTES",
        description = "How late a slot may start before it is overdue (default: 5).")
    private int grace = 5;

    @Mixin private Output output;

    @Override
    protected void run() throws IOException, InterruptedException {
      InputException.require(grace >= 0, "--grace must be at least 0");
      List<String> problems = new ArrayList<>();
      Schedules schedules = new Schedules(common.installation());
      Optional<Coordinators> oozie =
          WorkflowJobs.standing(common.installation())
              .map(jobs -> new Coordinators(schedules, jobs));
      ResultTable table =
          new ResultTable("name", "state", "when", "next", "last", "command", "coordinator");
      for (Schedule schedule :
          schedules.all().stream().filter(each -> !each.coordinators().isEmpty()).toList()) {
        String state = oozie.map(running -> running.state(schedule)).orElse("services down");
        List<Slot> slots = schedules.slots(schedule.name());
        if (List.of("active", "services down").contains(state)) {
          Overdue.of(schedule, slots, Instant.now().minus(Duration.ofMinutes(grace)))
              .ifPresent(problems::add);
        } else if (!state.equals("paused")) {
          problems.add(schedule.name() + " will not fire again: its coordinator is " + state);
        }
        table.add(
            schedule.name(),
            state,
            schedule.when(),
            state.equals("active") && schedule.watched() == null
                ? schedule
                    .timing()
                    .from(Instant.now().plusSeconds(60))
                    .findFirst()
                    .map(TIME::format)
                    .orElse("")
                : "",
            slots.stream()
                .reduce((earlier, later) -> later)
                .map(slot -> slot.outcome().label())
                .orElse(""),
            schedule.command(),
            schedule.coordinators().get(0));
      }
      output.print(table);
      if (oozie.isEmpty() && !table.rows().isEmpty()) {
        problems.add(DOWN);
      }
      common.out().flush();
      problems.forEach(common::warn);
      status = check && !problems.isEmpty() ? 1 : 0;
    }
  }

  /** A command on one schedule. */
  abstract static class Named extends Action {
    @Parameters(index = "0", paramLabel = "NAME", description = "The schedule's name.")
    protected String name;

    Schedules schedules() {
      return new Schedules(common.installation());
    }

    Schedule active() throws IOException {
      Schedule schedule = schedules().get(name);
      InputException.require(
          !schedule.coordinators().isEmpty(), name + " was removed; only its history is left");
      return schedule;
    }

    Coordinators coordinators() throws IOException, InterruptedException {
      active();
      return new Coordinators(
          schedules(),
          WorkflowJobs.standing(common.installation())
              .orElseThrow(() -> new ServiceException(DOWN)));
    }
  }

  @Command(
      name = "pause",
      description = "Start no further slot.",
      footer = "%nExample:  triptych schedule pause nightly")
  static final class Pause extends Named {
    @Override
    protected void run() throws IOException, InterruptedException {
      coordinators().setPaused(active(), true);
      common.say("Paused " + name);
    }
  }

  @Command(
      name = "resume",
      description = "Go on after a pause.",
      footer = "%nExample:  triptych schedule resume nightly")
  static final class Resume extends Named {
    @Override
    protected void run() throws IOException, InterruptedException {
      coordinators().setPaused(active(), false);
      common.say("Resumed " + name);
    }
  }

  @Command(
      name = "rerun",
      description = "Run slots again. Their earlier results stay.",
      footer = "%nExample:  triptych schedule rerun nightly 3-5")
  static final class Rerun extends Named {
    @Parameters(
        index = "1",
        paramLabel = "SLOTS",
        description = "A slot's number from 'schedule history', or a range.")
    private String slots;

    @Override
    protected void run() throws IOException, InterruptedException {
      InputException.require(
          slots.matches("\\d{1,9}(-\\d{1,9})?"),
          "\"" + slots + "\" is neither a slot's number nor a range such as 3-5");
      int first = Integer.parseInt(slots.replaceFirst("-.*", ""));
      int last = Integer.parseInt(slots.replaceFirst(".*-", ""));
      int newest = schedules().slots(active().name()).stream().mapToInt(Slot::slot).max().orElse(0);
      InputException.require(
          1 <= first && first <= last && last <= newest,
          newest == 0
              ? name + " has run no slot yet"
              : "the slots of " + name + " go from 1 to " + newest);
      coordinators().rerun(active(), first, last);
      common.say("Submitted; see 'triptych schedule history " + name + "'");
    }
  }

  @Command(
      name = "remove",
      description = "End a schedule. Its runs and history stay.",
      footer = "%nExample:  triptych schedule remove nightly")
  static final class Remove extends Named {
    @Override
    protected void run() throws IOException, InterruptedException {
      coordinators().remove(active());
      common.say("Removed " + name);
    }
  }

  @Command(
      name = "history",
      description = "Show each slot with its verdicts and drift, and write them as a page.",
      footer = "%nExample:  triptych schedule history nightly")
  static final class ShowHistory extends Named {
    @Mixin private Output output;

    @Override
    protected void run() throws IOException {
      History history = History.of(schedules(), name);
      history.writePage();
      output.print(history.table());
      common.say("Page: " + history.page());
    }
  }

  @Command(
      name = "baseline",
      description = "Accept a change: compare later slots with this run.",
      footer = "%nExample:  triptych schedule baseline nightly latest")
  static final class Baseline extends Named {
    @Parameters(
        index = "1",
        paramLabel = "RUN",
        description =
            "A run's id or folder, 'reference', or 'latest' for the newest finished run of the"
                + " schedule's experiments.")
    private String run;

    @Override
    protected void run() throws IOException {
      String id = new Baselines(schedules()).accept(active(), run);
      common.say("The baseline of " + name + " is " + id);
    }
  }

  /** What {@code workflows/schedule} calls. */
  @Command(name = "slot", hidden = true)
  static final class RunSlot extends Named {
    @Option(names = "--action", required = true)
    private String action;

    @Option(names = "--due")
    private String due = "";

    @Option(names = "--first-slot")
    private int firstSlot;

    @Override
    protected void run() throws IOException, InterruptedException {
      new SlotRun(schedules(), schedules().get(name), action).run(due, firstSlot);
    }
  }
}
