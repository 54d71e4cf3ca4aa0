package org.triptych.runner.experiment;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The order in which an experiment's commands run. */
public final class StepOrder {
  private StepOrder() {}

  /** The steps in their order, each with the steps that it comes after. */
  public static List<CommandStep> of(List<CommandStep> listed) {
    List<CommandStep> steps = new ArrayList<>(listed);
    for (int i = 0; i < steps.size(); i++) {
      CommandStep step = steps.get(i);
      if (step.after() == null) {
        // A step above it that itself comes after it is passed over.
        Set<String> later = comingAfter(step, steps);
        List<String> above =
            steps.subList(0, i).stream()
                .map(CommandStep::name)
                .filter(name -> !later.contains(name))
                .toList();
        steps.set(i, step.withAfter(above.subList(Math.max(0, above.size() - 1), above.size())));
      }
    }
    return inOrder(steps);
  }

  private static Set<String> comingAfter(CommandStep first, List<CommandStep> steps) {
    Set<String> later = new HashSet<>(Set.of(first.name()));
    for (int known = 0; known < later.size(); ) {
      known = later.size();
      for (CommandStep step : steps) {
        if (step.comesAfter().stream().anyMatch(later::contains)) {
          later.add(step.name());
        }
      }
    }
    return later;
  }

  /** The file's order, except that a step waits for those that it comes after. */
  private static List<CommandStep> inOrder(List<CommandStep> steps) {
    Map<String, CommandStep> ordered = new LinkedHashMap<>();
    while (ordered.size() < steps.size()) {
      List<CommandStep> left =
          steps.stream().filter(step -> !ordered.containsKey(step.name())).toList();
      CommandStep next =
          left.stream()
              .filter(step -> ordered.keySet().containsAll(step.comesAfter()))
              .findFirst()
              .orElseThrow(
                  () ->
                      new FileFault(
                          "these steps wait for each other: "
                              + left.stream()
                                  .map(CommandStep::name)
                                  .collect(Collectors.joining(", ")),
                          "steps",
                          left.get(0).name(),
                          "after"));
      ordered.put(next.name(), next);
    }
    return List.copyOf(ordered.values());
  }
}
