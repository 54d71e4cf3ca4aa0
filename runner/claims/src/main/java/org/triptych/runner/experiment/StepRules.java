package org.triptych.runner.experiment;

import java.nio.file.FileSystems;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** What must hold of an experiment's commands. */
final class StepRules {
  private static final String VARIABLE = "[A-Za-z][A-Za-z0-9_]*";

  private StepRules() {}

  static void checkSteps(List<CommandStep> steps, Set<String> parameters) {
    Set<String> variables =
        new HashSet<>(Set.of(CommandStep.OUT, CommandStep.LAUNCHER, "PATH", "HOME", "IFS"));
    parameters.forEach(parameter -> checkVariable(parameter, variables, "parameters", parameter));
    List<String> names = steps.stream().map(CommandStep::name).toList();
    for (int i = 0; i < steps.size(); i++) {
      CommandStep step = steps.get(i);
      checkVariable(step.name(), variables, "steps", i, "name");
      FileFault.unless(
          step.name().length() <= 40,
          "a step's name has at most 40 characters",
          "steps",
          i,
          "name");
      FileFault.unless(!step.run().isBlank(), "run needs a command", "steps", i, "run");
      FileFault.unless(
          step.timeLimit() == null || step.seconds() > 0,
          "time_limit is a time such as 90s, 10m or 2h",
          "steps",
          i,
          "time_limit");
      for (String made : step.makes()) {
        FileFault.unless(
            isInside(made),
            "makes names files inside the experiment's folder, which \"" + made + "\" is not",
            "steps",
            i,
            "makes");
      }
      for (String earlier : step.comesAfter()) {
        FileFault.unlessKnown("step", earlier, names, "steps", i, "after", earlier);
      }
    }
    // Refuses steps that wait for each other.
    StepOrder.of(steps);
  }

  private static void checkVariable(String name, Set<String> taken, Object... path) {
    FileFault.unless(
        name.matches(VARIABLE),
        "\""
            + name
            + "\" becomes a shell variable, so it must be letters, digits and _, and start with a"
            + " letter",
        path);
    FileFault.unless(
        taken.add(name),
        "\""
            + name
            + "\" becomes a shell variable, and a parameter, another step or the shell has that"
            + " name",
        path);
  }

  static boolean isInside(String path) {
    return !path.startsWith("/") && !("/" + path + "/").contains("/../") && !path.matches("[./]*");
  }

  static void checkKeys(Experiment experiment) {
    Set<String> parameters = experiment.parameters().keySet();
    for (CommandStep step : experiment.steps()) {
      for (String name : step.forEach()) {
        FileFault.unlessKnown("parameter", name, parameters, "steps", step.name(), "for_each");
        FileFault.unless(
            experiment.parameter(name).isList() && Collections.frequency(step.forEach(), name) == 1,
            "for_each names lists, each once; give "
                + name
                + " the type integers, numbers or choices",
            "steps",
            step.name(),
            "for_each");
      }
      FileFault.unless(
          !step.mayFail() || !step.forEach().isEmpty(),
          "may_fail lets some units of for_each fail, and this step has none",
          "steps",
          step.name(),
          "may_fail");
      Stream.ofNullable(step.takes())
          .flatMap(List::stream)
          .forEach(
              name ->
                  FileFault.unlessKnown(
                      "parameter", name, parameters, "steps", step.name(), "takes"));
      parameters.stream()
          .filter(name -> !step.gets(name))
          .forEach(
              name ->
                  FileFault.unless(
                      !Pattern.compile("\\$\\{?" + name + "\\b").matcher(step.run()).find(),
                      "the step uses $" + name + ", so takes must list it",
                      "steps",
                      step.name(),
                      "takes"));
      for (String made : step.makes()) {
        try {
          FileSystems.getDefault().getPathMatcher("glob:" + made);
        } catch (PatternSyntaxException e) {
          throw new FileFault(
              "\"" + made + "\" is not a pattern such as figures/*.pdf",
              "steps",
              step.name(),
              "makes");
        }
      }
    }
  }
}
