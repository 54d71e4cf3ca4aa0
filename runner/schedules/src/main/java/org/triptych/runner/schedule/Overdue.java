package org.triptych.runner.schedule;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a slot that should have started and has not. It needs no answer from Oozie. */
public final class Overdue {
  private Overdue() {}

  /** What is wrong, if a slot that was due before the deadline is still waiting. */
  public static Optional<String> of(Schedule schedule, List<Slot> slots, Instant deadline)
      throws IOException {
    String watched = schedule.watched();
    if (watched != null && !Files.isDirectory(Path.of(watched))) {
      return Optional.of(schedule.name() + " cannot fire: its folder " + watched + " is gone");
    }
    String blocker =
        slots.stream()
            .filter(slot -> slot.outcome() == Slot.Outcome.RUNNING)
            .findFirst()
            .map(slot -> "; " + slot.label() + " began at " + slot.started() + " and has not ended")
            .orElse("");
    return (watched == null ? nextTime(schedule, slots) : arrival(Path.of(watched, SlotRun.MARKER)))
        .filter(deadline::isAfter)
        .map(
            due ->
                schedule.name()
                    + " is overdue: a slot was due at "
                    + due.truncatedTo(ChronoUnit.SECONDS)
                    + " and has not started"
                    + blocker);
  }

  /**
   * Whether an action of Oozie's is a slot. One on another day of the month is so only in the place
   * of one that was missed.
   */
  static boolean wantsSlot(Schedule schedule, List<Slot> slots, String due) {
    if (schedule.timing().onlyDays().isEmpty()) {
      return true;
    }
    Instant time = OffsetDateTime.parse(due).toInstant();
    return Stream.concat(
            schedule.timing().from(time).limit(1).map(ZonedDateTime::toInstant),
            nextTime(schedule, slots).stream())
        .anyMatch(slot -> !slot.isAfter(time));
  }

  /** A slot that starts stands for all that were missed before it. */
  private static Optional<Instant> nextTime(Schedule schedule, List<Slot> slots) {
    Instant from =
        slots.stream()
            .filter(slot -> schedule.fired(slot.action()))
            .map(slot -> Instant.parse(slot.started()).plus(1, ChronoUnit.MINUTES))
            .max(Comparator.naturalOrder())
            .orElse(Instant.parse(schedule.timing().start()));
    return schedule.timing().from(from).findFirst().map(ZonedDateTime::toInstant);
  }

  /** A marker that was moved or copied into place may bear an older date of modification. */
  private static Optional<Instant> arrival(Path marker) throws IOException {
    try {
      return Optional.of(((FileTime) Files.getAttribute(marker, "unix:ctime")).toInstant());
    } catch (NoSuchFileException none) {
      return Optional.empty();
    }
  }
}
