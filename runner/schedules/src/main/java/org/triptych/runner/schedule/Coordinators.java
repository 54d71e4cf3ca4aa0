package org.triptych.runner.schedule;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.triptych.runner.run.WorkflowJobs;
import org.triptych.stack.OozieServer;
import org.triptych.system.Folders;
import org.triptych.system.PlainPath;

/** The schedules' coordinators in the standing Oozie. */
public record Coordinators(Schedules schedules, WorkflowJobs oozie) {
  private static final String NO_SUCH_JOB = "E0604";

  /** With {@code everyMissedSlot} false, only the last of those that were missed is run. */
  public void add(Schedule schedule, boolean everyMissedSlot) throws IOException {
    Path app = schedules.folder(schedule.name()).resolve("app");
    Folders.delete(app);
    schedules.installWorkflow(schedule);
    if (schedule.watched() != null) {
      Files.createSymbolicLink(app.resolve("watched"), Path.of(schedule.watched()));
    }
    String id =
        submit(
            schedule,
            schedule.watched() == null ? "timed.xml" : "on-marker.xml",
            schedule.timing(),
            Map.of(
                "execution",
                everyMissedSlot ? "FIFO" : "LAST_ONLY",
                "end",
                "2200-01-01T00:00Z",
                "first_slot",
                "0"));
    schedules.save(schedule.withCoordinators(List.of(id)));
  }

  /**
   * Oozie skips the rerun of a slot that a later one has overtaken, so reruns get a short
   * coordinator of their own, with one minute of the past for each.
   */
  public void rerun(Schedule schedule, int first, int last) throws IOException {
    ZonedDateTime now = ZonedDateTime.now(ZoneOffset.UTC);
    List<String> ended =
        schedule.coordinators().stream()
            .skip(1)
            .filter(earlier -> !List.of("active", "paused").contains(state(earlier)))
            .toList();
    String id =
        submit(
            schedule,
            "timed.xml",
            Timing.of(Timing.Unit.MINUTES, 1, now.minusMinutes(last - first + 1L)),
            Map.of(
                "execution",
                "FIFO",
                "end",
                Timing.forOozie(now.toInstant()),
                "first_slot",
                Integer.toString(first)));
    schedules.update(
        schedule.name(),
        stored ->
            stored.withCoordinators(
                Stream.concat(stored.coordinators().stream(), Stream.of(id))
                    .filter(each -> !ended.contains(each))
                    .toList()));
  }

  private String submit(
      Schedule schedule, String definition, Timing timing, Map<String, String> more)
      throws IOException {
    Path folder = schedules.folder(schedule.name());
    Map<String, String> properties = new HashMap<>(OozieServer.JOB_PROPERTIES);
    properties.putAll(timing.properties());
    properties.putAll(more);
    properties.put("schedule", schedule.name());
    properties.put("home", PlainPath.of(schedules.installation().home()).toString());
    properties.put("app", folder.resolve("app").toString());
    properties.put("oozie.use.system.libpath", "true");
    properties.put(
        OozieClient.COORDINATOR_APP_PATH, "file://" + folder.resolve("app/" + definition));
    return oozie.submit(properties);
  }

  /** {@code active}, {@code paused}, or the way in which the coordinator has ended. */
  public String state(Schedule schedule) {
    return state(schedule.coordinators().get(0));
  }

  private String state(String id) {
    String status =
        oozie.call(
            client -> {
              try {
                return client.getCoordJobInfo(id, null, 1, 1).getStatus().name();
              } catch (OozieClientException e) {
                if (NO_SUCH_JOB.equals(e.getErrorCode())) {
                  return "GONE";
                }
                throw e;
              }
            });
    return status.contains("SUSPENDED")
        ? "paused"
        : status.startsWith("RUNNING") || status.equals("PREP")
            ? "active"
            : status.toLowerCase(Locale.ROOT);
  }

  public void setPaused(Schedule schedule, boolean paused) {
    if (paused != state(schedule).equals("paused")) {
      oozie.call(
          client -> {
            if (paused) {
              client.suspend(schedule.coordinators().get(0));
            } else {
              client.resume(schedule.coordinators().get(0));
            }
            return paused;
          });
    }
  }

  /** Ends the coordinators. The history stays. */
  public void remove(Schedule schedule) throws IOException {
    schedule.coordinators().forEach(oozie::killIfRunning);
    schedules.update(schedule.name(), stored -> stored.withCoordinators(List.of()));
    for (Slot slot : schedules.slots(schedule.name())) {
      if (slot.outcome() == Slot.Outcome.RUNNING) {
        schedules.save(slot.ended(Slot.Outcome.FAILED, "the schedule was removed meanwhile"));
      }
    }
  }
}
