package org.triptych.runner.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.triptych.runner.experiment.CommandStep;
import org.triptych.runner.experiment.Unit;
import org.triptych.runner.graph.Step;
import org.triptych.runner.shell.Environment;
import org.triptych.runner.shell.EnvironmentFinder;
import org.triptych.runner.shell.FolderView;
import org.triptych.runner.shell.Makes;
import org.triptych.runner.shell.OutputFolder;
import org.triptych.runner.shell.Patches;
import org.triptych.runner.shell.Shell;
import org.triptych.runner.shell.WorkingFolder;
import org.triptych.system.Disk;
import org.triptych.system.Folders;

/** A working folder and a shell, for one command at a time. A run has one for each job. */
final class Bench {
  private static final long LARGEST_SEARCHED = 1 << 20;
  final int number;
  private final Path tools;
  private final WorkingFolder working;
  private final Shell shell;
  private final EnvironmentFinder environments;
  private final Map<String, String> activation;

  /** What became of a command. {@code ending} says nothing of its files if it failed. */
  record Result(Bench bench, Step step, PointRun.Ending ending, Optional<String> failure) {}

  /** {@code activation} has the variables of the experiment's environment. */
  Bench(Path folder, int number, Map<String, String> activation) throws IOException {
    this.number = number;
    this.activation = activation;
    tools = folder.resolve("shell-" + number);
    working = new WorkingFolder(folder.resolve("folder-" + number));
    shell = new Shell(tools);
    environments = new EnvironmentFinder(shell, folder, tools.resolve("questions"), activation);
  }

  /**
   * Applies patches to this view, and returns the changes. The patched files move into {@code
   * kept}.
   */
  Map<String, String> patch(FolderView view, Map<String, Path> patches, Path kept)
      throws IOException, InterruptedException {
    working.show(view);
    Patches.apply(patches, working.path());
    return working.takeChanges(kept);
  }

  /** Other benches work meanwhile, so it changes nothing of the run but this step's own files. */
  Result run(PointRun run, StepInputs inputs, Step step, FolderView view)
      throws IOException, InterruptedException {
    Unit unit = run.point.unit(step);
    Makes makes = new Makes(unit);
    Map<String, String> changes = new TreeMap<>(makes.clear(view));
    working.show(view);
    Map<String, String> variables = new HashMap<>(activation);
    variables.putAll(inputs.variables(step, tools.resolve("inputs")));
    step.reads().stream()
        .map(Unit::stepOf)
        .distinct()
        .flatMap(name -> run.point.experiment().command(name).stream())
        .forEach(
            earlier ->
                variables.put(
                    earlier.name(),
                    run.output(unit.follows(earlier) ? unit.in(earlier).name() : earlier.name())
                        .toString()));
    Path output = Files.createDirectories(run.output(step.name()));
    variables.put(CommandStep.OUT, output.toString());
    if (unit.step().callsTriptych()) {
      variables.put(CommandStep.LAUNCHER, run.context.installation().launcher().toString());
    }
    Path log = run.context.folder().newLog(run.log(step));
    long started = System.nanoTime();
    Optional<String> failure =
        shell.run(
            new Shell.Command(
                step.definition(), working.path(), variables, log, unit.step().seconds()),
            () -> Disk.requireRoom(output));
    double seconds = Math.round((System.nanoTime() - started) / 1e6) / 1e3;
    Disk.requireRoom(run.context.installation().home());
    // A failed step's packages are the first thing to compare with an earlier run's.
    Environment environment = environments.find(inputs.namedBy(step));
    if (failure.isEmpty()) {
      // Before the files that its links lead to are moved away.
      OutputFolder.detach(output);
    }
    Path changed = run.changedFiles(step.name());
    changes.putAll(working.takeChanges(changed));
    failure =
        failure.or(
            () ->
                makes
                    .unmet(changes)
                    .map(pattern -> "it did not write " + pattern + ", which its makes lists"));
    if (failure.isPresent()) {
      return new Result(
          this, step, new PointRun.Ending(null, seconds, Map.of(), environment, null), failure);
    }

    for (String made : makes.among(changes)) {
      Files.createDirectories(requireNonNull(output.resolve(made).getParent()));
      Files.deleteIfExists(output.resolve(made));
      Files.createLink(output.resolve(made), changed.resolve(made));
    }
    return new Result(
        this,
        step,
        new PointRun.Ending(
            null,
            seconds,
            changes,
            environment,
            namesThisFolder(changes, changed, output) ? number : null),
        failure);
  }

  /** A venv does, and works only there. */
  private boolean namesThisFolder(Map<String, String> changes, Path changed, Path output)
      throws IOException {
    String folder =
        working
            .path()
            .subpath(working.path().getNameCount() - 2, working.path().getNameCount())
            .toString();
    for (Path file :
        Stream.concat(
                Folders.files(output).stream(),
                Files.exists(changed) ? Folders.files(changed).stream() : Stream.empty())
            .toList()) {
      if (Files.size(file) <= LARGEST_SEARCHED
          && Files.readString(file, ISO_8859_1).contains(folder)) {
        return true;
      }
    }
    return changes.values().stream().anyMatch(link -> link.contains(folder));
  }
}
