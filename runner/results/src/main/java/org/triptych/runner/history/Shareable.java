package org.triptych.runner.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.AtomicFile;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.report.Pictures;
import org.triptych.runner.report.Report;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;

/**
 * A copy of a run that may be passed on: no logs, no local paths, no text from others' data, and
 * not even the names of private files.
 */
public final class Shareable {
  private static final Pattern WHAT_FAILED =
      Pattern.compile("(step .*? failed|the claims of .*? could not be judged):");

  private Shareable() {}

  /** Writes it into an empty folder. */
  public static Run copy(Run run, Path target) throws IOException {
    RunFolder copy = new RunFolder(target);
    Unquoted unquoted = new Unquoted(run);
    List<ExperimentRecord> experiments = new ArrayList<>();
    for (ExperimentRecord experiment : run.provenance().experiments()) {
      for (TableSpec spec :
          Stream.concat(experiment.tables().stream(), Stream.of(TableSpec.SWEEP)).toList()) {
        Optional<ResultTable> table = unquoted.table(experiment.name(), spec);
        if (table.isPresent()) {
          table.get().write(copy.tableFile(experiment.name(), spec.name()));
        }
      }
      experiments.add(withoutPaths(withoutPrivateFiles(experiment, run.folder())));
    }
    copy.write(unquoted.verdicts());
    for (Run other : run.others()) {
      copy(other, copy.otherRun(other.id()).path());
    }
    List<Provenance.StepRecord> steps = new ArrayList<>();
    for (Provenance.StepRecord step : run.provenance().steps()) {
      // The other files that a step made may hold the data itself.
      List<String> figures =
          step.made().stream()
              .filter(
                  file ->
                      Pictures.isPicture(file)
                          && Files.isRegularFile(
                              run.folder().made(step, file), LinkOption.NOFOLLOW_LINKS))
              .toList();
      for (String figure : figures) {
        AtomicFile.write(
            copy.made(step, figure),
            partial -> Files.copy(run.folder().made(step, figure), partial));
      }
      steps.add(step.shareable(figures));
    }
    copy.write(run.provenance().with(withoutCause(run.provenance().failure()), experiments, steps));
    Run shared = Run.open(copy.path());
    Report.write(shared);
    return shared;
  }

  /** The cause may quote the data or name a path. */
  private static @Nullable String withoutCause(@Nullable String failure) {
    if (failure == null) {
      return null;
    }
    Matcher what = WHAT_FAILED.matcher(failure + ":");
    return what.lookingAt() ? what.group(1) : "only the original run says why";
  }

  private static ExperimentRecord withoutPrivateFiles(ExperimentRecord experiment, RunFolder run)
      throws IOException {
    Map<String, String> files = new TreeMap<>(experiment.files());
    Map<String, String> numbered = new LinkedHashMap<>();
    PrivateFiles.of(experiment, run)
        .forEach(
            (name, reason) -> {
              files.remove(name);
              numbered.put("/" + (numbered.size() + 1), reason);
            });
    return experiment.withFiles(files, numbered, Map.of());
  }

  private static ExperimentRecord withoutPaths(ExperimentRecord experiment) {
    Map<String, String> names = new HashMap<>();
    Experiment old = experiment.definition();
    experiment
        .ownData()
        .forEach((parameter, path) -> names.put(parameter, experiment.insideItsFolder(path)));
    // The defaults that the run did not use are paths too.
    return experiment
        .with(old.withEachPath(path -> experiment.insideItsFolder(Path.of(path))))
        .with(
            names,
            old.file() == null ? null : Path.of(old.file()).getFileName().toString(),
            old.workflow().isEmpty() ? "" : old.workflowName());
  }
}
