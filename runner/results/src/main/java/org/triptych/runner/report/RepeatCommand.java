package org.triptych.runner.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.system.Programs;

/** The command that repeats a run for whoever holds its folder, on any machine. */
final class RepeatCommand {
  private RepeatCommand() {}

  /**
   * {@code command} is that of this machine, which may name the run by an id that no other knows.
   */
  static String of(Run run, RunFolder files, List<ExperimentRecord> chosen, String command) {
    if (chosen.stream().allMatch(ExperimentRecord::bundled)) {
      return command;
    }
    List<String> words = new ArrayList<>(List.of("triptych reproduce --from ."));
    for (ExperimentRecord experiment : run.provenance().experiments()) {
      Path kept = files.filesOf(experiment.name());
      if (!experiment.definition().steps().isEmpty() && !Files.isDirectory(kept)) {
        return "# This copy of the run lacks the scripts. A crate has them; ask for: triptych runs"
            + " export RUN --as crate";
      }
      // An export has only the names of the user's data.
      experiment
          .ownData()
          .forEach(
              (name, path) -> {
                if (!path.isAbsolute() && !Files.exists(kept.resolve(path.toString()))) {
                  words.add(
                      "--set "
                          + Programs.quoted(
                              experiment.name() + "." + name + "=/path/to/" + path.getFileName()));
                }
              });
    }
    return "# In the folder of this report:\n"
        + String.join(" ", words)
        + run.provenance().placement();
  }
}
