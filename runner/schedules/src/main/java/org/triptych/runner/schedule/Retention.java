package org.triptych.runner.schedule;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.triptych.formats.InputException;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.RunContents;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.reuse.Pruning;
import org.triptych.runner.run.RunLock;
import org.triptych.runner.run.WorkflowJobs;
import org.triptych.stack.OozieServer;
import org.triptych.stack.StandingServices;
import org.triptych.system.Folders;
import org.triptych.system.Installation;
import org.triptych.system.ServiceException;

/** What {@code --keep} removes after each slot. */
record Retention(Schedules schedules, Schedule schedule) {
  /** The history's records are small, so far more of them stay than runs. */
  private static final int HISTORY = 1000;

  /** Trouble here is no failure of the slot, and is added to its note. */
  void apply() throws IOException, InterruptedException {
    Integer keep = schedule.keep();
    if (keep == null) {
      return;
    }
    List<Slot> slots = schedules.slots(schedule.name());
    Installation installation = schedules.installation();
    // No other run is under way meanwhile, whose jobs or steps could be taken for old ones.
    try (RunLock alone = RunLock.take(installation, waiting -> {})) {
      int firstKept = Math.max(0, slots.size() - keep);
      removeRuns(slots.subList(0, firstKept));
      for (Slot slot : slots.subList(0, Math.max(0, slots.size() - Math.max(keep, HISTORY)))) {
        Files.delete(schedules.file(slot, ".json"));
      }
      Optional<OozieServer> oozie = new StandingServices(installation).oozie();
      if (oozie.isPresent()) {
        oozie.get().deleteLogsBefore(Instant.parse(slots.get(firstKept).started()));
      }
      // Oozie purges by age in days, and for all jobs alike. What has ended is in run.json.
      WorkflowJobs.standing(installation)
          .ifPresent(
              jobs -> jobs.call(client -> client.purgeCommand("wf=0;coord=0;oldcoordaction=true")));
      new Pruning(installation, Integer.MAX_VALUE, Set.of()).remove();
    } catch (IOException | InputException | ServiceException e) {
      schedules.save(Iterables.getLast(slots).noting("Not all could be pruned: " + e.getMessage()));
    }
  }

  private void removeRuns(List<Slot> old) throws IOException {
    Set<String> baselines = schedules.baselines();
    for (Slot slot : old) {
      RunFolder folder = new RunFolder(schedules.installation().runs().resolve(slot.run()));
      if (!baselines.contains(slot.run())
          && (!folder.exists() || new RunContents(folder).foreign().isEmpty())) {
        Folders.delete(folder.path());
        new Runs(schedules.installation()).forget(slot.run());
        Files.deleteIfExists(schedules.file(slot, ".log"));
      }
    }
  }
}
