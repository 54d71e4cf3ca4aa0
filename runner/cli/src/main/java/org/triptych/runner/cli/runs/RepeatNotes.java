package org.triptych.runner.cli.runs;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.triptych.commands.CommonOptions;
import org.triptych.runner.history.Causes;
import org.triptych.runner.history.Change;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;

/** Tells the user how a run differs from the earlier one that it repeats or resumes. */
record RepeatNotes(Provenance earlier, CommonOptions common) {
  private static final int MOST_VERSIONS = 20;

  void sayChanges(Provenance now) {
    Causes.between(earlier, now).forEach(this::say);
  }

  private void say(Change change) {
    common.say("Unlike run " + earlier.id() + ": " + change.describe());
  }

  void sayPrivateFiles() {
    for (ExperimentRecord experiment : earlier.experiments()) {
      Map<String, Long> lacking =
          experiment.privateFiles().entrySet().stream()
              .filter(file -> file.getKey().startsWith("/"))
              .collect(
                  Collectors.groupingBy(Map.Entry::getValue, TreeMap::new, Collectors.counting()));
      if (!lacking.isEmpty()) {
        common.warn(
            "the export left private files of "
                + experiment.name()
                + " out, which its steps may need: "
                + lacking.entrySet().stream()
                    .map(kind -> kind.getKey() + " (" + kind.getValue() + ")")
                    .collect(Collectors.joining(", ")));
      }
    }
  }

  /** These are known only once the steps have run. */
  void sayVersions(Provenance now) {
    List<Change> changes =
        now.experiments().stream()
            .flatMap(
                after ->
                    earlier.experiment(after.name()).stream()
                        .flatMap(before -> Causes.ofVersions(before, after).stream()))
            .toList();
    changes.stream().limit(MOST_VERSIONS).forEach(this::say);
    if (changes.size() > MOST_VERSIONS) {
      common.say(
          "And "
              + (changes.size() - MOST_VERSIONS)
              + " more packages; 'triptych runs diff' lists them all.");
    }
  }
}
