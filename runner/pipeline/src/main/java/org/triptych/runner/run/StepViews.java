package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultReader;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.claims.UnitTables;
import org.triptych.runner.experiment.CommandStep;
import org.triptych.runner.experiment.Unit;
import org.triptych.runner.graph.Step;
import org.triptych.runner.shell.FolderView;
import org.triptych.runner.shell.LogEnd;
import org.triptych.system.Folders;

/** What each command finds of the experiment's folder and of the steps before it. */
final class StepViews {
  private final PointRun run;
  private final ExperimentFiles files;
  private final Map<String, String> patched = new HashMap<>();
  private final Set<String> joined = new HashSet<>();

  StepViews(PointRun run) {
    this.run = run;
    files = run.point.code().files();
  }

  /** Applies the experiment's patches once, for all steps. */
  void patch(Bench bench) throws IOException, InterruptedException {
    Map<String, Path> patches = new LinkedHashMap<>();
    run.point
        .experiment()
        .setup()
        .patches()
        .forEach(name -> patches.put(name, files.original(name)));
    if (!patches.isEmpty()) {
      FolderView all = new FolderView();
      all.add(files.checksums(), files::original);
      patched.putAll(bench.patch(all, patches, run.folder.resolve("patched")));
    }
  }

  /** Its own files, patched, as the steps before it left them. */
  FolderView of(Step step) {
    FolderView view = new FolderView();
    Map<String, String> own = files.checksumsOf(run.point.code().filesOf(step));
    view.add(own, files::original);
    view.add(
        patched.entrySet().stream()
            .filter(
                change ->
                    own.containsKey(change.getKey())
                        || !files.checksums().containsKey(change.getKey()))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
        run.folder.resolve("patched")::resolve);
    run.readBy(step)
        .forEach(earlier -> view.add(earlier.changes(), run.changedFiles(earlier.step())::resolve));
    return view;
  }

  /**
   * Puts the joined CSV files of the steps with units that this one reads beside those units'
   * folders.
   */
  void joinTablesFor(Step step) throws IOException {
    Unit unit = run.point.unit(step);
    Map<CommandStep, List<Unit>> read =
        run.readBy(step).stream()
            .map(entry -> requireNonNull(run.point.code().units().get(entry.step())))
            .filter(earlier -> !unit.follows(earlier.step()))
            .collect(Collectors.groupingBy(Unit::step));
    for (List<Unit> units :
        read.values().stream().filter(some -> joined.add(some.get(0).step().name())).toList()) {
      Path first = run.output(units.get(0).name());
      for (Path file :
          Folders.files(first).stream()
              .filter(each -> each.toString().endsWith(".csv"))
              .map(first::relativize)
              .toList()) {
        join(units, file);
      }
    }
  }

  private void join(List<Unit> units, Path file) throws IOException {
    try {
      Map<Unit, ResultTable> tables = new LinkedHashMap<>();
      units.forEach(
          unit ->
              tables.put(
                  unit,
                  ResultReader.read(
                      Source.of(run.output(unit.name()).resolve(file)), List.of(), List.of())));
      UnitTables.joined(file.toString(), tables)
          .write(run.output(units.get(0).step().name()).resolve(file));
    } catch (InputException noTable) {
      // A step that wants it fails for its absence, and finds the reason above.
      run.context
          .progress()
          .stage(
              run.point.label(units.get(0).step().name())
                  + ": the units' "
                  + file
                  + " is not joined: "
                  + LogEnd.withoutPaths(String.valueOf(noTable.getMessage())));
    }
  }

  /**
   * The first data parameter's file among these changes. Later steps would find one content in the
   * folder, and another under the parameter's name.
   */
  Optional<String> dataAmong(Map<String, String> changes) {
    Path experiment = Path.of(requireNonNull(run.point.experiment().file()));
    return Stream.of(changes, patched)
        .flatMap(some -> some.entrySet().stream())
        .filter(
            change ->
                !files
                    .checksums()
                    .getOrDefault(change.getKey(), change.getValue())
                    .equals(change.getValue()))
        .map(Map.Entry::getKey)
        .filter(
            name ->
                run.point.resolved().data().values().stream()
                    .anyMatch(data -> experiment.resolveSibling(name).startsWith(data.path())))
        .findFirst();
  }
}
