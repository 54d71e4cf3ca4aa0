package org.triptych.runner.schedule;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.history.FailOn;
import org.triptych.system.Programs;

/**
 * A schedule, as its {@code schedule.json} has it.
 *
 * @param when its timing as the user typed it
 * @param watched the folder whose ready marker starts a slot
 * @param experiments their names when it was added; format 1 has none
 * @param arguments those of {@code reproduce}
 * @param directory in which they were typed
 * @param onTrouble a shell command that gets the notices
 * @param failOn the change that sends a notice
 * @param keep how many of its runs stay; all if absent
 * @param baseline the id of the run to compare with
 * @param coordinators Oozie's ids: the schedule's own, then those of reruns; none once removed
 */
public record Schedule(
    int format,
    String name,
    String when,
    Timing timing,
    @Nullable String watched,
    List<String> experiments,
    List<String> arguments,
    String directory,
    @Nullable String onTrouble,
    FailOn failOn,
    @Nullable Integer keep,
    @Nullable String baseline,
    List<String> coordinators) {
  public static final int FORMAT = 3;

  public Schedule {
    // Format 1 has none.
    failOn = Objects.requireNonNullElse(failOn, FailOn.DRIFT);
  }

  public Schedule withBaseline(String run) {
    return with(run, coordinators);
  }

  Schedule withCoordinators(List<String> ids) {
    return with(baseline, ids);
  }

  private Schedule with(@Nullable String run, List<String> ids) {
    return new Schedule(
        FORMAT,
        name,
        when,
        timing,
        watched,
        experiments,
        arguments,
        directory,
        onTrouble,
        failOn,
        keep,
        run,
        ids);
  }

  /** Whether this action is one of the schedule's own coordinator, and not a rerun. */
  boolean fired(String action) {
    return !coordinators.isEmpty() && action.startsWith(coordinators.get(0) + "@");
  }

  public String command() {
    return Stream.concat(
            Stream.of("triptych", "reproduce"), arguments.stream().map(Programs::quoted))
        .collect(Collectors.joining(" "));
  }
}
