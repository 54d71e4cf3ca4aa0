package org.triptych.runner.graph;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.triptych.runner.experiment.Unit;

/**
 * An experiment's steps.
 *
 * @param name what their output folders, properties and stored outputs are named after
 * @param steps each after those that it reads
 * @param sequential whether they run one at a time, so that the run can pause before any of them
 */
public record StepGraph(String name, List<Step> steps, boolean sequential) {
  /** One step for each unit. A command sees the steps that it comes after, and theirs. */
  public static StepGraph of(String name, List<Unit> units) {
    Map<String, Step> steps = new LinkedHashMap<>();
    Map<String, Integer> places = new HashMap<>();
    Map<String, List<Unit>> byCommand =
        units.stream().collect(Collectors.groupingBy(unit -> unit.step().name()));
    for (Unit unit : units) {
      Set<String> reads = new TreeSet<>(Comparator.comparing(places::get));
      for (String earlier : unit.step().comesAfter()) {
        List<Unit> all = requireNonNull(byCommand.get(earlier));
        for (Unit read :
            unit.follows(all.get(0).step()) ? List.of(unit.in(all.get(0).step())) : all) {
          reads.add(read.name());
          reads.addAll(requireNonNull(steps.get(read.name())).reads());
        }
      }
      places.put(unit.name(), places.size());
      steps.put(
          unit.name(),
          new Step(
              unit.name(),
              List.of(),
              unit.step().run(),
              Set.of(),
              unit.step().comesAfter(),
              List.copyOf(reads),
              Optional.empty()));
    }
    return new StepGraph(name, List.copyOf(steps.values()), true);
  }

  /** The steps that may have written to HBase before this one uses it. */
  public List<Step> fillingHbaseFor(Step step) {
    return step.usesHbase()
        ? steps.subList(0, steps.indexOf(step)).stream().filter(Step::usesHbase).toList()
        : List.of();
  }
}
