package org.triptych.runner.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.triptych.runner.experiment.CommandStep;
import org.triptych.runner.graph.Step;
import org.triptych.runner.shell.Environment;
import org.triptych.runner.shell.EnvironmentFinder;
import org.triptych.runner.shell.FolderView;
import org.triptych.runner.shell.OutputFolder;
import org.triptych.runner.shell.Shell;
import org.triptych.runner.shell.WorkingFolder;
import org.triptych.system.Disk;
import org.triptych.system.Folders;

/** Runs a sweep point's commands as child processes, one after another. */
final class CommandRun {
  private static final int LAST_LINES = 10;
  private static final int LAST_BYTES = 4000;

  private final PointRun run;
  private final SweepPoint point;
  private final StepInputs inputs;
  private final Shell shell;
  private final EnvironmentFinder environments;
  private final WorkingFolder working;

  CommandRun(PointRun run) throws IOException {
    this.run = run;
    point = run.point;
    inputs = new StepInputs(point);
    Folders.delete(run.folder);
    shell = new Shell(run.folder);
    environments = new EnvironmentFinder(shell, run.folder);
    working = new WorkingFolder(run.folder.resolve("folder"));
  }

  void run() throws IOException, InterruptedException {
    for (Step step : point.steps()) {
      // Only now, since a step before it may have written a file that it names.
      run.plan.decide(step);
      if (!run.restore(step)) {
        run.context.progress().stage(point.label(step.name()));
        run(step);
      }
    }
  }

  private void run(Step step) throws IOException, InterruptedException {
    working.show(viewOf(step));
    Map<String, String> variables = inputs.variables(run.folder.resolve("inputs"));
    step.reads().forEach(earlier -> variables.put(earlier, run.output(earlier).toString()));
    Path output = Files.createDirectories(run.output(step.name()));
    variables.put(CommandStep.OUT, output.toString());
    Path log = run.context.folder().newLog(run.log(step));
    long started = System.nanoTime();
    Optional<String> failure =
        shell.run(
            new Shell.Command(
                step.definition(),
                working.path(),
                variables,
                log,
                point.command(step).orElseThrow().seconds()),
            this::tick);
    double seconds = Math.round((System.nanoTime() - started) / 1e6) / 1e3;
    requireRoom();
    // A failed step's packages are the first thing to compare with an earlier run's.
    Environment environment = environments.find(inputs.namedBy(step));
    run.records.ranWith(environment);
    if (failure.isPresent()) {
      throw run.failure(step, step.name(), failure.get(), lastLines(log));
    }
    OutputFolder.detach(output);
    Map<String, String> changes = working.takeChanges(run.changedFiles(step.name()));
    Optional<String> data =
        changes.keySet().stream().filter(name -> changesData(name, changes)).findFirst();
    if (data.isPresent()) {
      throw run.failure(
          step,
          step.name(),
          "it changed the data "
              + data.get()
              + ", which it may only read; let it write another file",
          "");
    }
    run.keep(step, new PointRun.Ending(null, seconds, changes, environment));
  }

  private void tick() {
    run.context.progress().tick();
    requireRoom();
  }

  private void requireRoom() {
    Disk.requireRoom(run.context.installation().home());
  }

  /** Its own files, as the steps before it left them. */
  private FolderView viewOf(Step step) {
    ExperimentFiles files = point.code().files();
    FolderView view = new FolderView();
    view.add(files.checksumsOf(point.code().filesOf(step)), files::original);
    for (String earlier : step.reads()) {
      view.add(run.changes(earlier), run.changedFiles(earlier)::resolve);
    }
    return view;
  }

  /** Later steps would find one content in the folder, and another under the parameter's name. */
  private boolean changesData(String name, Map<String, String> changes) {
    Path original = Path.of(requireNonNull(point.experiment().file())).resolveSibling(name);
    String before = point.code().files().checksums().get(name);
    return before != null
        && !before.equals(changes.get(name))
        && point.resolved().data().values().stream()
            .anyMatch(data -> original.startsWith(data.path()));
  }

  private static String lastLines(Path log) throws IOException {
    try (InputStream in = Files.newInputStream(log)) {
      in.skipNBytes(Math.max(0, Files.size(log) - LAST_BYTES));
      List<String> lines =
          new String(in.readNBytes(LAST_BYTES), UTF_8)
              .lines()
              .filter(line -> !line.isBlank())
              .map(line -> line.replaceFirst("^/.*/notes/run: line ", "run, line "))
              .toList();
      return lines.isEmpty()
          ? "\nIt printed nothing."
          : lines.stream()
              .skip(Math.max(0, lines.size() - LAST_LINES))
              .collect(Collectors.joining("\n  ", "\nIts last lines:\n  ", ""));
    }
  }
}
