package org.triptych.runner.claims;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.triptych.runner.experiment.CommandStep;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.experiment.Settings;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.experiment.Unit;

/** What the failed steps of one sweep point mean for its tables. */
public final class Failures {
  private final Experiment experiment;
  private final Settings settings;
  private final Map<String, Failure> byStep = new LinkedHashMap<>();

  public Failures(Experiment experiment, Settings settings, List<Failure> all) {
    this.experiment = experiment;
    this.settings = settings;
    all.forEach(failure -> byStep.put(failure.step(), failure));
  }

  boolean lost(String unit) {
    return byStep.containsKey(unit);
  }

  private List<Failure> of(String step) {
    return byStep.values().stream()
        .filter(failure -> Unit.stepOf(failure.step()).equals(step))
        .toList();
  }

  /** Whether its step, or any unit of that, gave no output. */
  public boolean touch(TableSpec table) {
    return !of(table.step()).isEmpty();
  }

  private int units(String step) {
    return experiment.command(step).map(command -> Unit.of(command, settings).size()).orElse(1);
  }

  /** Nothing if the step's output can be judged. */
  Optional<Ruling> against(String step) {
    List<Failure> lost = of(step);
    return lost.stream()
        .filter(failure -> lost.size() == units(step) || !failure.isAllowedBy(experiment))
        .findFirst()
        .map(
            failure -> {
              List<String> notes = byStep.getOrDefault(failure.cause(), failure).notes().toList();
              return new Ruling(Verdict.NOT_COMPARABLE, Optional.of(Reason.FAILED), notes)
                  .noting(
                      Stream.of(step)
                          .filter(any -> lost.size() < units(step))
                          .map(
                              any ->
                                  survivors(step)
                                      + " succeeded; may_fail: true would judge them alone"));
            });
  }

  private String survivors(String step) {
    return (units(step) - of(step).size()) + " of " + units(step) + " units of " + step;
  }

  /**
   * For a verdict that stands although units failed, in this step or one before it: how many it
   * rests on.
   */
  Optional<String> shortfall(String step) {
    Set<String> before = new HashSet<>(Set.of(step));
    for (int at = experiment.steps().size() - 1; at >= 0; at--) {
      CommandStep command = experiment.steps().get(at);
      if (before.contains(command.name())) {
        before.addAll(command.comesAfter());
      }
    }
    return experiment.steps().stream()
        .map(CommandStep::name)
        .filter(name -> before.contains(name) && !of(name).isEmpty())
        .map(this::survivors)
        .reduce((one, other) -> one + " and " + other)
        .map(counts -> "judged on " + counts + ", as the others failed");
  }
}
