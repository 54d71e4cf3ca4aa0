package org.triptych.runner.run;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.data.DataFinder;
import org.triptych.formats.InputException;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Overrides;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.workflow.Workflow;
import org.triptych.system.Installation;

/**
 * Experiments and settings as the user names them, before their data is found.
 *
 * @param repeated the run whose data sets are to be taken again
 */
public record RunSettings(
    List<Experiment> experiments,
    Profile profile,
    Overrides overrides,
    Optional<Provenance> repeated) {
  private static final int STEP_MEMORY_MB = 2560;

  public RunSettings {
    overrides.requireKnownTo(experiments);
    experiments.forEach(experiment -> overrides.settings(experiment, profile));
  }

  public RunSettings(List<Experiment> experiments, Profile profile, Overrides overrides) {
    this(experiments, profile, overrides, Optional.empty());
  }

  /** The settings of an earlier run, with any changes on top. */
  public static RunSettings repeating(
      Installation installation, Provenance run, Map<String, String> changes) {
    List<Experiment> experiments = new ArrayList<>();
    Map<String, String> values =
        new LinkedHashMap<>(Map.of(Overrides.STEP_MEMORY, Integer.toString(run.stepMemoryMb())));
    for (ExperimentRecord earlier : run.experiments()) {
      Experiment experiment = earlier.definition();
      experiments.add(experiment);
      requireData(run, earlier, changes);
      earlier
          .parameters()
          .values()
          .forEach(
              (name, value) -> {
                if (!changes.containsKey(name)
                    && !value.equals(experiment.valueFor(name, run.profile()))) {
                  values.put(earlier.name() + "." + name, value);
                }
              });
      InputException.require(
          Files.exists(experiment.workflowFolder(installation)),
          "the workflow "
              + experiment.workflow()
              + " of run "
              + run.id()
              + " is not on this machine");
    }
    values.putAll(changes);
    return new RunSettings(experiments, run.profile(), new Overrides(values), Optional.of(run));
  }

  /** An export names the user's data, and holds it only where {@code files} lists it. */
  private static void requireData(
      Provenance run, ExperimentRecord earlier, Map<String, String> changes) {
    earlier
        .ownData()
        .forEach(
            (name, path) ->
                InputException.require(
                    Files.exists(path)
                        || changes.containsKey(name)
                        || changes.containsKey(earlier.name() + "." + name),
                    "run %s read the data %s, which is neither in it nor here; give your copy with --set %s=PATH"
                        .formatted(run.id(), path, name)));
  }

  public ResolvedRun settle(
      Installation installation, DataFinder finder, boolean force, Placement placement)
      throws IOException, InterruptedException {
    Map<String, RunCluster> clusters = placement.clusters(installation, experiments);
    List<ResolvedExperiment> setups = new ArrayList<>();
    for (Experiment experiment : experiments) {
      Optional<Workflow> workflow = ExperimentCode.workflowOf(installation, experiment);
      Optional.ofNullable(clusters.get(experiment.name()))
          .ifPresent(
              there ->
                  there
                      .description()
                      .requireFit(
                          experiment,
                          workflow.stream()
                              .flatMap(actions -> actions.graph().steps().stream())
                              .flatMap(step -> step.properties().stream())
                              .collect(Collectors.toSet())));
      setups.add(
          ResolvedExperiment.of(
              experiment,
              profile,
              overrides,
              finder,
              repeated
                  .flatMap(run -> run.experiment(experiment.name()))
                  .map(ExperimentRecord::data)));
    }
    return new ResolvedRun(
        setups,
        profile,
        force,
        overrides
            .stepMemory()
            .or(
                () ->
                    clusters.values().stream()
                        .flatMap(there -> Stream.ofNullable(there.description().stepMemoryMb()))
                        .min(Integer::compare))
            .orElse(STEP_MEMORY_MB),
        clusters);
  }
}
