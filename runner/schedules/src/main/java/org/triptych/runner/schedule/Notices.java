package org.triptych.runner.schedule;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** Hands slots to a schedule's {@code --notify} command. A notice survives a restart until sent. */
record Notices(Schedules schedules, Schedule schedule) {
  private static final String UNSENT = ".unsent";
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  void queue(Slot slot) throws IOException {
    if (schedule.onTrouble() != null) {
      Files.writeString(schedules.file(slot, UNSENT), "");
    }
  }

  void sendQueued() throws IOException, InterruptedException {
    String command = schedule.onTrouble();
    for (Slot slot : schedules.slots(schedule.name())) {
      if (command != null && Files.exists(schedules.file(slot, UNSENT))) {
        if (!send(command, slot)) {
          schedules.save(
              slot.noting("The --notify command failed; see " + schedules.file(slot, ".log")));
        }
        Files.delete(schedules.file(slot, UNSENT));
      }
    }
  }

  /** The details go to the command as JSON on its input and as variables, never into its line. */
  private boolean send(String command, Slot slot) throws IOException, InterruptedException {
    Path directory = Path.of(schedule.directory());
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-c", command)
            // That the folder has gone may be the very news.
            .directory(
                (Files.isDirectory(directory) ? directory : schedules.folder(schedule.name()))
                    .toFile())
            .redirectInput(schedules.file(slot, ".json").toFile());
    builder.environment().remove("CLASSPATH");
    Slot.Summary summary = slot.summary();
    Map.of(
            "TRIPTYCH_SCHEDULE",
            slot.schedule(),
            "TRIPTYCH_OUTCOME",
            slot.outcome().label(),
            "TRIPTYCH_RUN",
            slot.run(),
            "TRIPTYCH_NOTE",
            slot.note(),
            "TRIPTYCH_SUMMARY",
            summary == null
                ? slot.note()
                : "What: "
                    + summary.what()
                    + "\nWhen: "
                    + summary.when()
                    + "\nWhy: "
                    + summary.why())
        .forEach((name, value) -> builder.environment().put(name, value.replace('\0', ' ')));
    return new LoggedProcess(builder, schedules.log(slot)).succeedsWithin(PATIENCE);
  }
}
