package org.triptych.runner.reuse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunContents;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/**
 * What can go: this home's old runs in the default folder, and stored steps that no kept run needs.
 */
public final class Pruning {
  private final Runs runs;
  private final List<Run> oldRuns = new ArrayList<>();
  private final List<String> spared = new ArrayList<>();
  private final List<Path> unusedSteps;

  /**
   * Keeps the newest {@code keep} runs, those with these ids, all that {@code --out} placed, and
   * all to which somebody has added.
   */
  public Pruning(Installation installation, int keep, Set<String> baselines) throws IOException {
    runs = new Runs(installation);
    List<Run> all =
        runs.ofThisHome(
            unreadable -> {
              throw new InputException(
                  unreadable + "; what that run needs is unknown, so mend or remove it first");
            });
    for (Run run : all.subList(0, Math.max(0, all.size() - keep))) {
      if (run.folder().path().equals(installation.runs().resolve(run.id()))
          && !baselines.contains(run.id())) {
        List<Path> foreign = new RunContents(run.folder()).foreign();
        if (foreign.isEmpty()) {
          oldRuns.add(run);
        } else {
          spared.add(
              "Run "
                  + run.id()
                  + " stays, since "
                  + foreign.get(0)
                  + " was added or changed after it.");
        }
      }
    }
    Set<String> needed =
        all.stream()
            .filter(run -> !oldRuns.contains(run))
            .flatMap(run -> run.provenance().steps().stream())
            .flatMap(step -> Stream.ofNullable(step.key()))
            .collect(Collectors.toSet());
    unusedSteps =
        StepStore.of(installation).places().stream()
            .filter(step -> !needed.contains(step.getFileName().toString()))
            .toList();
  }

  /** For each old run that stays for the sake of a file in it, a sentence that says so. */
  public List<String> spared() {
    return spared;
  }

  public ResultTable table() throws IOException {
    ResultTable table = new ResultTable("kind", "path", "megabytes");
    for (Run run : oldRuns) {
      table.add("run", run.folder().path().toString(), megabytes(run.folder().path()));
    }
    for (Path step : unusedSteps) {
      table.add("stored step", step.toString(), megabytes(step));
    }
    return table;
  }

  private static double megabytes(Path folder) throws IOException {
    long bytes = 0;
    for (Path file : Folders.files(folder)) {
      bytes += Files.size(file);
    }
    return Math.ceil(bytes / 1e5) / 10;
  }

  public void remove() throws IOException {
    for (Run run : oldRuns) {
      Folders.delete(run.folder().path());
      runs.forget(run.id());
    }
    for (Path step : unusedSteps) {
      Folders.delete(step);
    }
  }
}
