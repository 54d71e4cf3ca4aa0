package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.data.DataChoice;
import org.triptych.formats.Checksums;
import org.triptych.runner.experiment.CommandStep;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Settings;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.experiment.Unit;
import org.triptych.runner.graph.Step;
import org.triptych.runner.history.PrivateFiles;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.reuse.StepPlan;
import org.triptych.runner.reuse.StepStore;
import org.triptych.system.Installation;

/** One experiment at one point of its sweep, or without any sweep: what its steps run for. */
record SweepPoint(
    ResolvedRun run, ResolvedExperiment resolved, ExperimentCode code, Settings swept) {
  /** Every point of every experiment, in the order in which they run. */
  static List<SweepPoint> all(Installation installation, ResolvedRun run) throws IOException {
    List<SweepPoint> points = new ArrayList<>();
    for (ResolvedExperiment experiment : run.experiments()) {
      ExperimentCode code =
          ExperimentCode.of(installation, experiment.experiment(), experiment.settings());
      experiment
          .points()
          .forEach(swept -> points.add(new SweepPoint(run, experiment, code, swept)));
    }
    return points;
  }

  Experiment experiment() {
    return resolved.experiment();
  }

  List<Step> steps() {
    return code.graph().steps();
  }

  /** None for a workflow's step. */
  Optional<CommandStep> command(Step step) {
    return experiment().command(step.name());
  }

  /** Of a command's step. */
  Unit unit(Step step) {
    return requireNonNull(code.units().get(step.name()));
  }

  /** The parameters' values, with a unit's own in the place of its lists. */
  Settings settingsOf(Step step) {
    return command(step).isEmpty() ? settings() : settings().with(unit(step).values());
  }

  boolean isTimed(Step step) {
    return experiment().tables().stream()
        .anyMatch(table -> table.timed() && table.step().equals(Unit.stepOf(step.name())));
  }

  /** The swept values, as in {@code k=10}. */
  String setting() {
    return swept.label();
  }

  /** Names one of its steps or, if that is empty, the point itself. */
  String label(String step) {
    return (resolved.name() + (step.isEmpty() ? "" : "/") + step + " " + setting()).strip();
  }

  Settings settings() {
    return resolved.settings().with(swept);
  }

  /** The actions that write a table of timings. */
  List<String> timedActions() {
    return steps().stream().filter(this::isTimed).flatMap(step -> step.actions().stream()).toList();
  }

  /** Differs whenever the code, the data, a setting or the machines do. */
  String checksum() throws IOException {
    StepInputs inputs = new StepInputs(this);
    StringBuilder all = new StringBuilder(run.machine(resolved.name()));
    for (Step step : steps()) {
      all.append(inputs.contentOf(step));
    }
    return Checksums.sha256(all.toString());
  }

  StepPlan plan(Installation installation, Predicate<StepStore.Entry> allowed) throws IOException {
    StepInputs inputs = new StepInputs(this);
    String machine = run.machine(resolved.name());
    return new StepPlan(
        StepStore.of(installation),
        code.graph(),
        step -> {
          Map<String, String> content = new LinkedHashMap<>(Map.of("the machine", machine));
          content.putAll(inputs.contentOf(step));
          return content;
        },
        allowed);
  }

  /** The parameters that these files depend on, directly or through earlier steps. */
  private List<String> inputsOf(List<String> files, StepInputs all) {
    Set<String> names =
        files.stream()
            .map(file -> file.split("/")[0])
            .collect(Collectors.toCollection(HashSet::new));
    Set<String> inputs = new TreeSet<>();
    boolean hbase = false;
    for (int i = steps().size() - 1; i >= 0; i--) {
      Step step = steps().get(i);
      if (names.contains(Unit.stepOf(step.name())) || (hbase && step.usesHbase())) {
        hbase |= step.usesHbase();
        names.addAll(step.after());
        inputs.addAll(all.parametersOf(step));
      }
    }
    return List.copyOf(inputs);
  }

  ExperimentRecord experimentRecord() throws IOException {
    Map<String, DataChoice> choices = new LinkedHashMap<>();
    resolved.data().forEach((name, found) -> choices.put(name, found.choice()));
    StepInputs all = new StepInputs(this);
    Map<String, List<String>> inputs = new LinkedHashMap<>();
    inputs.put(TableSpec.FACTS.name(), inputsOf(experiment().facts(), all));
    experiment()
        .tables()
        .forEach(table -> inputs.put(table.name(), inputsOf(List.of(table.file()), all)));
    Map<String, String> files =
        code.files()
            .checksumsOf(
                Stream.concat(
                        code.files().byStep().isEmpty()
                            ? steps().stream().map(code::filesOf)
                            : code.files().byStep().values().stream(),
                        Stream.of(experiment().setup().files()))
                    .flatMap(List::stream)
                    .toList());
    String checksum =
        Checksums.sha256(
            code.checksum() + files + experiment().steps().stream().map(CommandStep::run).toList());
    ExperimentRecord made =
        new ExperimentRecord(
            resolved.name(),
            resolved.settings(),
            resolved.swept(),
            choices,
            checksum,
            files,
            Map.of(),
            Map.of(),
            Map.of(),
            Map.of(),
            inputs,
            Map.of(),
            experiment());
    Map<String, String> outside = new TreeMap<>();
    for (Step step : steps()) {
      if (command(step).isPresent()) {
        outside.putAll(all.namedBy(step).contents());
      }
    }
    return made.withFiles(files, PrivateFiles.of(made), outside);
  }
}
