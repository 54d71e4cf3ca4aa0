package org.triptych.runner.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.RunFolder;

/**
 * What a crate takes of one experiment's own files.
 *
 * @param packed their names in the run's copy
 * @param leftOut by name, why each of the others stays behind
 */
public record Packing(String experiment, List<String> packed, SortedMap<String, String> leftOut) {
  /** Takes only what the run itself kept, whatever else has come to lie there since. */
  public static Packing of(Provenance.ExperimentRecord experiment, RunFolder run)
      throws IOException {
    SortedMap<String, String> leftOut = PrivateFiles.of(experiment, run);
    Path kept = run.filesOf(experiment.name());
    return new Packing(
        experiment.name(),
        experiment.keptFiles().stream()
            .filter(name -> !leftOut.containsKey(name) && Files.exists(kept.resolve(name)))
            .toList(),
        leftOut);
  }
}
