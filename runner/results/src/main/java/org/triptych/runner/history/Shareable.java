package org.triptych.runner.history;

import java.io.IOException;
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
import org.jspecify.annotations.Nullable;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Parameter;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.report.Report;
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
    List<Provenance.ExperimentRecord> experiments = new ArrayList<>();
    for (Provenance.ExperimentRecord experiment : run.provenance().experiments()) {
      for (TableSpec spec : experiment.tables()) {
        Optional<ResultTable> table = run.folder().table(experiment.name(), spec.name());
        if (table.isPresent()) {
          Unquoted.table(table.get(), spec).write(copy.tableFile(experiment.name(), spec.name()));
        }
      }
      Optional<ResultTable> sweep = run.folder().table(experiment.name(), "sweep");
      if (sweep.isPresent()) {
        unquoted
            .sweep(experiment.name(), sweep.get())
            .write(copy.tableFile(experiment.name(), "sweep"));
      }
      experiments.add(withoutPaths(withoutPrivateFiles(experiment, run.folder())));
    }
    unquoted.claims().write(copy.path().resolve(RunFolder.CLAIMS));
    unquoted.headlines().write(copy.path().resolve(RunFolder.HEADLINES));
    copy.write(
        run.provenance().with(experiments).withFailure(withoutCause(run.provenance().failure())));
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

  private static Provenance.ExperimentRecord withoutPrivateFiles(
      Provenance.ExperimentRecord experiment, RunFolder run) throws IOException {
    Map<String, String> files = new TreeMap<>(experiment.files());
    Map<String, String> numbered = new LinkedHashMap<>();
    PrivateFiles.of(experiment, run)
        .forEach(
            (name, reason) -> {
              files.remove(name);
              numbered.put("/" + (numbered.size() + 1), reason);
            });
    return experiment.withFiles(files, numbered);
  }

  private static Provenance.ExperimentRecord withoutPaths(Provenance.ExperimentRecord experiment) {
    Map<String, String> names = new HashMap<>();
    Experiment old = experiment.definition();
    experiment
        .ownData()
        .forEach((parameter, path) -> names.put(parameter, experiment.insideItsFolder(path)));
    // A default that the run did not use is a path too.
    Map<String, String> defaults = new HashMap<>();
    old.parameters()
        .forEach(
            (name, parameter) -> {
              if (parameter.type() == Parameter.Type.DATA && parameter.value().startsWith("/")) {
                defaults.put(name, experiment.insideItsFolder(Path.of(parameter.value())));
              }
            });
    return experiment
        .with(old.with(defaults))
        .with(
            names,
            old.file() == null ? null : Path.of(old.file()).getFileName().toString(),
            old.workflow().isEmpty() ? "" : old.workflowName());
  }
}
