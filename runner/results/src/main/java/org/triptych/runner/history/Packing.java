package org.triptych.runner.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.RunFolder;

/**
 * What a crate takes of one experiment's own files.
 *
 * @param packed the names of its files and folders in the run's copy
 * @param leftOut by name, why each of the others stays behind
 */
public record Packing(String experiment, List<String> packed, SortedMap<String, String> leftOut) {
  /** Takes only what the run itself kept, whatever else has come to lie there since. */
  public static Packing of(ExperimentRecord experiment, RunFolder run) throws IOException {
    SortedMap<String, String> leftOut = PrivateFiles.of(experiment, run);
    Path kept = run.filesOf(experiment.name());
    SortedSet<String> packed = experiment.keptFiles();
    packed.removeAll(leftOut.keySet());
    // Scripts write into folders that hold only a .gitkeep.
    leftOut.forEach(
        (name, why) -> {
          if (why.equals(PrivateFiles.HIDDEN) && name.matches("([^./][^/]*/)+\\.[^/]*")) {
            packed.add(name.substring(0, name.lastIndexOf('/')));
          }
        });
    packed.removeIf(name -> !Files.exists(kept.resolve(name)));
    return new Packing(experiment.name(), List.copyOf(packed), leftOut);
  }
}
