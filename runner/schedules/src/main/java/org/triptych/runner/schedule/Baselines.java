package org.triptych.runner.schedule;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.triptych.formats.InputException;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;

/** Chooses the runs that schedules compare with. */
public record Baselines(Schedules schedules) {
  private Runs runs() {
    return new Runs(schedules.installation());
  }

  /** The id of the named run. {@code latest} is the newest finished run of these experiments. */
  public String choose(String name, List<String> experiments) throws IOException {
    Run run =
        name.equals("latest")
            ? Lists.reverse(runs().all(unreadable -> {})).stream()
                .filter(each -> each.provenance().status() == Provenance.Status.DONE)
                .filter(each -> each.experiments().containsAll(experiments))
                .findFirst()
                .orElseThrow(
                    () ->
                        new InputException(
                            "there is no finished run of " + String.join(" and ", experiments)))
            : runs().find(name);
    requireSameExperiments(run, experiments);
    return runs().lasting(run);
  }

  /** Compares this schedule's later slots with the named run, and returns its id. */
  public String accept(Schedule schedule, String name) throws IOException {
    List<String> experiments = experiments(schedule);
    // Format 1 names no experiments. Each slot checks the baseline again.
    InputException.require(
        !experiments.isEmpty() || !name.equals("latest"),
        schedule.name() + " has no run yet; name the baseline by its id");
    String id = choose(name, experiments);
    schedules.update(schedule.name(), stored -> stored.withBaseline(id));
    History.of(schedules, schedule.name()).writePage();
    return id;
  }

  /** An experiment's file may have renamed it, so the schedule's newest run knows best. */
  private List<String> experiments(Schedule schedule) throws IOException {
    for (Slot slot : Lists.reverse(schedules.slots(schedule.name()))) {
      Optional<Run> run = runs().withId(slot.run());
      if (run.isPresent()) {
        return run.get().experiments();
      }
    }
    return schedule.experiments();
  }

  static void requireSameExperiments(Run baseline, List<String> experiments) {
    InputException.require(
        baseline.experiments().containsAll(experiments),
        "run "
            + baseline.id()
            + " is of "
            + String.join(" and ", baseline.experiments())
            + ", so it cannot be the baseline for "
            + String.join(" and ", experiments));
  }
}
