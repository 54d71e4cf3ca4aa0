package org.triptych.runner.schedule;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.run.WorkflowJobs;
import org.triptych.stack.OozieServer;
import org.triptych.stack.StandingServices;
import org.triptych.system.ServiceException;

/**
 * Takes a coordinator's action to its end: recompute, compare, notify and prune. Wherever that is
 * cut off, another call goes on from there.
 */
public record SlotRun(Schedules schedules, Schedule schedule, String action) {
  /** The file whose appearance in a watched folder starts a slot. */
  public static final String MARKER = "_READY";

  /** A slot that itself brings the machine down must not do so for ever. */
  private static final int MOST_INTERRUPTIONS = 3;

  /** {@code firstSlot} is 0 unless this action belongs to a rerun. */
  public void run(String due, int firstSlot) throws IOException, InterruptedException {
    try (FileChannel alone = schedules.lock(schedule.name(), "slot.lock")) {
      finishOpenSlots();
      if (slots().stream().noneMatch(slot -> slot.action().equals(action))
          && (firstSlot > 0
              || (schedule.watched() == null
                  ? Overdue.wantsSlot(schedule, slots(), due)
                  : takeMarker(schedule.watched())))) {
        recompute(
            begin(
                number(firstSlot),
                action,
                firstSlot == 0 && schedule.watched() == null && !due.isEmpty()
                    ? OffsetDateTime.parse(due).toInstant().toString()
                    : ""));
        finishOpenSlots();
      }
    }
  }

  private List<Slot> slots() throws IOException {
    return schedules.slots(schedule.name());
  }

  /** Oozie may have seen the marker for the next action too, before this one could take it. */
  private static boolean takeMarker(String folder) throws IOException {
    try {
      Files.move(
          Path.of(folder, MARKER),
          Path.of(folder, MARKER + ".taken"),
          StandardCopyOption.ATOMIC_MOVE);
      return true;
    } catch (NoSuchFileException alreadyTaken) {
      return false;
    }
  }

  /**
   * An action that found the marker taken, or fell on another day, is no slot. Such schedules'
   * slots are counted here.
   */
  private int number(int firstSlot) throws IOException {
    return firstSlot == 0 && (schedule.watched() != null || !schedule.timing().onlyDays().isEmpty())
        ? slots().stream().mapToInt(Slot::slot).max().orElse(0) + 1
        : Integer.parseInt(action.substring(action.indexOf('@') + 1)) + Math.max(0, firstSlot - 1);
  }

  private Slot begin(int number, String owner, String due) throws IOException {
    List<Slot> earlier = slots().stream().filter(slot -> slot.slot() == number).toList();
    Slot slot =
        Slot.starting(
            schedule.name(),
            number,
            earlier.stream().mapToInt(Slot::attempt).max().orElse(0) + 1,
            owner,
            earlier.isEmpty() ? due : earlier.get(0).due());
    schedules.save(slot);
    return slot;
  }

  private void recompute(Slot slot) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of("reproduce", "--force", "--run-id=" + slot.run()));
    command.addAll(schedule.arguments());
    Path log = schedules.log(slot);
    try {
      ProcessBuilder reproduce = schedules.installation().build().command(command);
      new LoggedProcess(reproduce.directory(new File(schedule.directory())), log).await();
    } catch (IOException e) {
      Files.writeString(log, "triptych: " + e.getMessage() + "\n");
    }
  }

  /** The caller has the lock, so no other process is at work on a slot that has not ended. */
  private void finishOpenSlots() throws IOException, InterruptedException {
    Notices notices = new Notices(schedules, schedule);
    boolean ended = false;
    for (Optional<Slot> open = openSlot(); open.isPresent(); open = openSlot()) {
      Slot slot = open.get();
      boolean cutOff = wasCutOff(slot);
      if (cutOff && interruptions(slot) + 1 < MOST_INTERRUPTIONS) {
        // In this order, one of the two is open at every moment.
        Slot again = begin(slot.slot(), slot.action(), slot.due());
        schedules.save(
            slot.ended(
                Slot.Outcome.INTERRUPTED, "the services stopped meanwhile, so it runs again"));
        recompute(again);
      } else {
        SlotJudge judge = new SlotJudge(schedules, slot);
        SlotJudge.Judged judged =
            cutOff
                ? judge.failed(
                    "the slot was cut off " + MOST_INTERRUPTIONS + " times",
                    "the services stopped each time that it ran")
                : judge.judge();
        if (judged.trouble()) {
          notices.queue(judged.slot());
        }
        schedules.save(judged.slot());
        History.of(schedules, schedule.name()).writePage();
        ended = true;
      }
    }
    notices.sendQueued();
    if (ended) {
      new Retention(schedules, schedule).apply();
      // Its links to what was pruned would lead nowhere.
      History.of(schedules, schedule.name()).writePage();
    }
  }

  private Optional<Slot> openSlot() throws IOException {
    return slots().stream().filter(slot -> slot.outcome() == Slot.Outcome.RUNNING).findFirst();
  }

  private long interruptions(Slot slot) throws IOException {
    return slots().stream()
        .filter(other -> other.action().equals(slot.action()))
        .filter(other -> other.outcome() == Slot.Outcome.INTERRUPTED)
        .count();
  }

  /**
   * Whether the services stopped before the slot's run was done.
   *
   * @throws ServiceException while they are stopping, which leaves the slot open for their return
   */
  private boolean wasCutOff(Slot slot) throws IOException, InterruptedException {
    if (new Runs(schedules.installation())
        .withId(slot.run())
        .filter(run -> run.provenance().status() == Provenance.Status.DONE)
        .isPresent()) {
      return false;
    }
    OozieServer oozie =
        new StandingServices(schedules.installation())
            .oozie()
            .orElseThrow(() -> new ServiceException("the services have stopped"));
    WorkflowJobs.standing(schedules.installation()).ifPresent(WorkflowJobs::mode);
    return Instant.parse(slot.started()).isBefore(oozie.started());
  }
}
