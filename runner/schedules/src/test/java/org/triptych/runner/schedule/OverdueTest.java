package org.triptych.runner.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.runner.history.FailOn;

class OverdueTest {
  private final Instant now = Instant.now();

  /** Its slots fell 90 and 30 minutes ago, and the next is in 30. */
  private Schedule hourly(@Nullable String watched) {
    Timing timing = Timing.every("1h", now.minus(Duration.ofMinutes(90)).atZone(ZoneOffset.UTC));
    return schedule(timing, watched);
  }

  private static Schedule schedule(Timing timing, @Nullable String watched) {
    return new Schedule(
        Schedule.FORMAT,
        "s",
        "",
        timing,
        watched,
        List.of(),
        List.of(),
        "",
        null,
        FailOn.DRIFT,
        null,
        null,
        List.of("own", "rerun"));
  }

  @Test
  void aSlotIsOverdueUntilOneOfTheSchedulesOwnStarts() throws IOException {
    Schedule schedule = hourly(null);
    assertThat(Overdue.of(schedule, List.of(), now.minus(Duration.ofHours(2)))).isEmpty();
    assertThat(Overdue.of(schedule, List.of(), now)).get().asString().contains("s is overdue");
    assertThat(Overdue.of(schedule, List.of(Slot.starting("s", 1, 2, "rerun@1", "")), now))
        .isPresent();
    assertThat(Overdue.of(schedule, List.of(Slot.starting("s", 2, 1, "own@2", "")), now)).isEmpty();
  }

  @Test
  void anActionOnAnotherDayOfTheMonthIsASlotOnlyInThePlaceOfOneThatWasMissed() {
    Timing oddMondays = Timing.cron("0 2 */2 * 1", ZonedDateTime.parse("2026-04-01T00:00Z"));
    Schedule schedule = schedule(oddMondays, null);
    List<Slot> ranJustNow = List.of(Slot.starting("s", 1, 1, "own@1", ""));
    assertThat(Overdue.wantsSlot(schedule, ranJustNow, "2026-04-20T02:00Z")).isFalse();
    assertThat(Overdue.wantsSlot(schedule, ranJustNow, "2026-04-27T02:00Z")).isTrue();
    assertThat(Overdue.wantsSlot(schedule, List.of(), "2026-04-20T02:00Z"))
        .as("for the 13th")
        .isTrue();
  }

  @Test
  void aSlotThatHangsIsNamedWhenTheNextIsDue() throws IOException {
    List<Slot> running = List.of(Slot.starting("s", 2, 1, "own@2", ""));
    assertThat(Overdue.of(hourly(null), running, now.plus(Duration.ofMinutes(31))))
        .get()
        .asString()
        .contains("slot 2 began at");
  }

  @Test
  void aMarkerCountsFromItsArrival(@TempDir Path folder) throws IOException {
    Schedule schedule = hourly(folder.toString());
    assertThat(Overdue.of(schedule, List.of(), now.plusSeconds(60))).isEmpty();
    Files.setLastModifiedTime(
        Files.createFile(folder.resolve(SlotRun.MARKER)), FileTime.fromMillis(0));
    assertThat(Overdue.of(schedule, List.of(), now.minusSeconds(60))).isEmpty();
    assertThat(Overdue.of(schedule, List.of(), now.plusSeconds(60))).isPresent();
    assertThat(Overdue.of(hourly(folder.resolve("gone").toString()), List.of(), now)).isPresent();
  }
}
