package org.triptych.runner.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.triptych.data.DataChoice;
import org.triptych.formats.Checksums;
import org.triptych.runner.claims.Plan;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.experiment.CommandStep;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.graph.Step;
import org.triptych.runner.history.PrivateFiles;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.reuse.StepPlan;
import org.triptych.runner.reuse.StepStore;
import org.triptych.system.Installation;

/** One experiment at one point of its sweep, or without any sweep: what its steps run for. */
record SweepPoint(
    ResolvedRun run, ResolvedExperiment resolved, ExperimentCode code, Map<String, String> swept) {
  /** Every point of every experiment, in the order in which they run. */
  static List<SweepPoint> all(Installation installation, ResolvedRun run) throws IOException {
    List<SweepPoint> points = new ArrayList<>();
    for (ResolvedExperiment experiment : run.experiments()) {
      ExperimentCode code = ExperimentCode.of(installation, experiment.experiment());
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
    return experiment().steps().stream()
        .filter(command -> command.name().equals(step.name()))
        .findFirst();
  }

  /** The swept values, as in {@code k=10}. */
  String setting() {
    return swept.entrySet().stream().map(Object::toString).collect(Collectors.joining(" "));
  }

  /** Names one of its steps or, if that is empty, the point itself. */
  String label(String step) {
    return (resolved.name() + (step.isEmpty() ? "" : "/") + step + " " + setting()).strip();
  }

  Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>(resolved.settings());
    settings.putAll(swept);
    return settings;
  }

  /** What the judge is told. It holds no path of this machine. */
  Plan forTheJudge() {
    Map<String, String> facts =
        Plan.facts(
            settings(),
            run.topology().nodes(),
            run.topology().independentNodes(),
            run.cluster().map(Cluster::threeNodes).isPresent());
    facts.put(Plan.SCALE_MODEL, run.topology().isScaleModel() ? "yes" : "no");
    Map<String, String> labels = new LinkedHashMap<>();
    Map<String, String> names = new HashMap<>();
    resolved
        .data()
        .forEach(
            (name, found) -> {
              labels.put(name, found.choice().label());
              if (found.choice().name().equals(DataChoice.OWN)) {
                names.put(name, found.path().getFileName().toString());
              }
            });
    facts.putAll(names);
    return new Plan(experiment().with(names), facts, labels, run.topology().label());
  }

  /** The actions that write a table of timings. */
  List<String> timedActions() {
    return steps().stream()
        .filter(
            step ->
                experiment().tables().stream()
                    .anyMatch(table -> table.timed() && table.step().equals(step.name())))
        .flatMap(step -> step.actions().stream())
        .toList();
  }

  /** Differs whenever the code, the data, a setting or the machines do. */
  String checksum() throws IOException {
    StepInputs inputs = new StepInputs(this);
    StringBuilder all = new StringBuilder(run.machine());
    for (Step step : steps()) {
      all.append(inputs.contentOf(step));
    }
    return Checksums.sha256(all.toString());
  }

  StepPlan plan(Installation installation, Predicate<StepStore.Entry> allowed) throws IOException {
    StepInputs inputs = new StepInputs(this);
    String machine = run.machine();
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
      if (names.contains(step.name()) || (hbase && step.usesHbase())) {
        hbase |= step.usesHbase();
        names.addAll(step.after());
        inputs.addAll(all.parametersOf(step));
      }
    }
    return List.copyOf(inputs);
  }

  Provenance.ExperimentRecord experimentRecord() throws IOException {
    Map<String, DataChoice> choices = new LinkedHashMap<>();
    resolved.data().forEach((name, found) -> choices.put(name, found.choice()));
    StepInputs all = new StepInputs(this);
    Map<String, List<String>> inputs = new LinkedHashMap<>();
    inputs.put(TableSpec.FACTS.name(), inputsOf(experiment().facts(), all));
    experiment()
        .tables()
        .forEach(table -> inputs.put(table.name(), inputsOf(List.of(table.from()), all)));
    Map<String, String> files =
        code.files()
            .checksumsOf(steps().stream().flatMap(step -> code.filesOf(step).stream()).toList());
    String checksum =
        Checksums.sha256(
            code.checksum() + files + experiment().steps().stream().map(CommandStep::run).toList());
    Provenance.ExperimentRecord made =
        new Provenance.ExperimentRecord(
            resolved.name(),
            resolved.settings(),
            resolved.swept(),
            choices,
            checksum,
            files,
            Map.of(),
            Map.of(),
            Map.of(),
            inputs,
            experiment());
    return made.withFiles(files, PrivateFiles.of(made));
  }
}
