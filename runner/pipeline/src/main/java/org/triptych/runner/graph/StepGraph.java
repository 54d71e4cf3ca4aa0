package org.triptych.runner.graph;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.triptych.runner.experiment.CommandStep;

/**
 * An experiment's steps.
 *
 * @param name what their output folders, properties and stored outputs are named after
 * @param steps each after those that it reads
 * @param sequential whether they run one at a time, so that the run can pause before any of them
 */
public record StepGraph(String name, List<Step> steps, boolean sequential) {
  /** A command sees the steps that it comes after, and theirs. */
  public static StepGraph of(String name, List<CommandStep> commands) {
    List<Step> steps = new ArrayList<>();
    for (CommandStep command : commands) {
      Set<String> reads = new HashSet<>(command.comesAfter());
      steps.stream()
          .filter(step -> command.comesAfter().contains(step.name()))
          .forEach(step -> reads.addAll(step.reads()));
      steps.add(
          new Step(
              command.name(),
              List.of(),
              command.run(),
              Set.of(),
              command.comesAfter(),
              steps.stream().map(Step::name).filter(reads::contains).toList(),
              Optional.empty()));
    }
    return new StepGraph(name, steps, true);
  }

  /** The steps that may have written to HBase before this one uses it. */
  public List<Step> fillingHbaseFor(Step step) {
    return step.usesHbase()
        ? steps.subList(0, steps.indexOf(step)).stream().filter(Step::usesHbase).toList()
        : List.of();
  }
}
