package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.triptych.formats.AtomicFile;
import org.triptych.formats.Checksums;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.runner.conda.CondaEnvironment;
import org.triptych.runner.conda.CondaStore;
import org.triptych.runner.conda.Lock;
import org.triptych.runner.experiment.CommandStep;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Papers;
import org.triptych.runner.experiment.Settings;
import org.triptych.runner.experiment.Setup;
import org.triptych.runner.experiment.Unit;
import org.triptych.runner.graph.Step;
import org.triptych.runner.graph.StepGraph;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.shell.Shell;
import org.triptych.runner.workflow.Workflow;
import org.triptych.system.Build;
import org.triptych.system.Installation;
import org.triptych.system.Jdk;

/**
 * What an experiment runs: its steps, with the jars and files that they need.
 *
 * @param workflow none where the steps are commands
 * @param checksum of the code that is Triptych's: its shell scripts, or the jars, engines and JDK
 * @param units by the names of their steps; none in a workflow
 * @param conda the experiment's environment, once that is installed
 */
record ExperimentCode(
    StepGraph graph,
    Optional<Workflow> workflow,
    List<Path> jars,
    ExperimentFiles files,
    String checksum,
    Map<String, Unit> units,
    Optional<CondaEnvironment> conda) {
  /** A workflow of the user's gets its own {@code lib} folder and all the method libraries. */
  static ExperimentCode of(Installation installation, Experiment experiment, Settings settings)
      throws IOException {
    Optional<Workflow> workflow = workflowOf(installation, experiment);
    ExperimentFiles files = ExperimentFiles.of(installation, experiment);
    if (workflow.isEmpty()) {
      List<Unit> units =
          experiment.steps().stream().flatMap(step -> Unit.of(step, settings).stream()).toList();
      Setup setup = experiment.setup();
      return new ExperimentCode(
          StepGraph.of(experiment.workflowName(), units),
          workflow,
          List.of(),
          files,
          Shell.checksum()
              + (experiment.steps().stream().anyMatch(CommandStep::callsTriptych)
                  ? checksum(installation, Jdk.current(), List.copyOf(installation.build().jars()))
                  : ""),
          units.stream().collect(Collectors.toMap(Unit::name, unit -> unit)),
          setup.conda() == null
              ? Optional.empty()
              : CondaStore.of(installation)
                  .find(files.original(setup.conda()), new Lock(setup.lock())));
    }
    List<Path> jars =
        installation
            .build()
            .classPath(
                new Papers(installation).module(experiment.workflow()).orElse(Build.COMMAND_LINE));
    return new ExperimentCode(
        workflow.get().graph(),
        workflow,
        jars,
        files,
        checksum(installation, Jdk.forEngines(installation.root()), jars),
        Map.of(),
        Optional.empty());
  }

  static Optional<Workflow> workflowOf(Installation installation, Experiment experiment)
      throws IOException {
    InputException.require(
        !experiment.steps().isEmpty() || !experiment.workflow().isEmpty(),
        experiment.name()
            + " has nothing to run: give it steps:, a workflow:, or a paper that it extends:. For"
            + " tables that exist already, see 'triptych judge'");
    return experiment.steps().isEmpty()
        ? Optional.of(
            Workflow.read(
                experiment.workflowFolder(installation), experiment.parameters().keySet()))
        : Optional.empty();
  }

  /** Our jars count by their content; a library's name has its version. */
  private static String checksum(Installation installation, Jdk jdk, List<Path> jars)
      throws IOException {
    List<Path> all = new ArrayList<>(jars);
    for (String engine : List.of("stack/hadoop", "stack/spark", "stack/hbase")) {
      all.addAll(installation.build().classPath(engine));
    }
    StringBuilder listing = new StringBuilder(jdk.version());
    for (Path jar : all) {
      String name = jar.getFileName().toString();
      listing.append(name.startsWith("triptych-") ? Checksums.sha256(Source.of(jar)) : name);
    }
    return Checksums.sha256(listing.toString());
  }

  String name() {
    return graph.name();
  }

  /** A command gets its own files, and an action all that lie beside the workflow. */
  List<String> filesOf(Step step) {
    return workflow.isEmpty()
        ? requireNonNull(files.byStep().get(Unit.stepOf(step.name())))
        : besideTheWorkflow();
  }

  private List<String> besideTheWorkflow() {
    return files.originals().keySet().stream()
        .filter(file -> file.startsWith(name() + "/") && !file.equals(name() + "/workflow.xml"))
        .toList();
  }

  /** Keeps the experiment's files and its workflow with a run, and goes on from that copy. */
  ExperimentCode keptIn(RunFolder run, Experiment experiment)
      throws IOException, InterruptedException {
    ExperimentFiles kept =
        experiment.file() == null && !Path.of(experiment.workflow()).isAbsolute()
            ? files
            : files.keptIn(run.filesOf(experiment.name()));
    if (workflow.isPresent()) {
      AtomicFile.write(
          run.workflowOf(experiment.name()), partial -> Files.copy(workflow.get().file(), partial));
    }
    return new ExperimentCode(graph, workflow, jars, kept, checksum, units, conda);
  }

  ExperimentCode in(CondaEnvironment installed) {
    return new ExperimentCode(
        graph, workflow, jars, files, checksum, units, Optional.of(installed));
  }

  /** Lays the workflow out in a folder of its name, as Oozie wants it. */
  void stageIn(Path parent, String xml) throws IOException, InterruptedException {
    Path staged = parent.resolve(name());
    Build.link(jars, staged.resolve("lib"));
    files.copy(besideTheWorkflow(), parent);
    Files.writeString(staged.resolve("workflow.xml"), xml);
  }
}
