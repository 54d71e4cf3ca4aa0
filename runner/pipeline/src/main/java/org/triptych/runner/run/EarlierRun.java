package org.triptych.runner.run;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.runner.conda.Lock;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Setup;
import org.triptych.runner.history.Crate;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.system.Installation;

/** The experiments of an earlier run, made ready to run again. */
public final class EarlierRun {
  private EarlierRun() {}

  /**
   * The run's record, with each experiment of the user's where its files now are: in their folder
   * if that is still there, else in the copy that the run kept.
   */
  public static Provenance located(Installation installation, Run run) throws IOException {
    List<ExperimentRecord> experiments = new ArrayList<>();
    for (ExperimentRecord earlier : run.provenance().experiments()) {
      Path kept = run.folder().filesOf(earlier.name());
      Optional<Path> file = Optional.ofNullable(earlier.definition().file()).map(Path::of);
      boolean inPlace =
          file.filter(Path::isAbsolute).filter(Files::exists).isPresent()
              && run.folder().path().getFileSystem().equals(FileSystems.getDefault());
      if (inPlace || !Files.isDirectory(kept)) {
        InputException.require(
            inPlace || earlier.definition().steps().isEmpty(),
            "run "
                + run.id()
                + " does not hold the scripts of "
                + earlier.name()
                + "; a crate does: triptych runs export RUN --as crate");
        experiments.add(earlier);
      } else {
        experiments.add(moved(earlier, file, Crate.unpacked(kept, installation)));
      }
    }
    return run.provenance().with(experiments);
  }

  private static ExperimentRecord moved(
      ExperimentRecord earlier, Optional<Path> file, Path folder) {
    Experiment old = earlier.definition();
    Map<String, String> data = new HashMap<>();
    earlier
        .ownData()
        .forEach(
            (name, path) -> {
              Path inside = folder.resolve(earlier.insideItsFolder(path)).normalize();
              if (inside.startsWith(folder) && Files.exists(inside)) {
                data.put(name, inside.toString());
              }
            });
    Path workflow = folder.resolve(old.workflowName());
    return earlier.with(
        data,
        file.map(own -> folder.resolve(own.getFileName().toString()).toString()).orElse(null),
        !old.workflow().isEmpty() && Files.exists(workflow.resolve("workflow.xml"))
            ? workflow.toString()
            : old.workflow());
  }

  /** What repeating these experiments would run as the user, other than Triptych's own steps. */
  public static List<String> usersCode(List<Experiment> experiments) {
    List<String> lines = new ArrayList<>();
    for (Experiment experiment : experiments) {
      if (Path.of(experiment.workflow()).isAbsolute()) {
        lines.add(experiment.name() + ": the workflow and the jars in " + experiment.workflow());
      }
      Setup setup = experiment.setup();
      Stream.ofNullable(setup.conda())
          .map(
              list ->
                  "the packages of "
                      + list
                      + (setup.lock().isEmpty()
                          ? ""
                          : ", from " + String.join(" and ", new Lock(setup.lock()).channels())))
          .forEach(line -> lines.add(experiment.name() + ": " + line.replaceAll("\\p{Cc}", "?")));
      setup
          .patches()
          .forEach(
              patch ->
                  lines.add(experiment.name() + ": the patch " + patch.replaceAll("\\p{Cc}", "?")));
      // A crate may come from anyone, and a control character could hide a part of its line.
      experiment
          .steps()
          .forEach(
              step ->
                  lines.add(
                      experiment.name()
                          + "/"
                          + step.name()
                          + ": "
                          + step.run()
                              .strip()
                              .replaceAll("[\\p{Cc}&&[^\n\t]]", "?")
                              .replace("\n", "\n    ")));
    }
    return lines;
  }
}
