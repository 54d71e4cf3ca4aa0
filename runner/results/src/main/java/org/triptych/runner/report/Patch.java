package org.triptych.runner.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.RunFolder;

/** A change to the authors' code. {@code text} is empty in an export that lacks the file. */
record Patch(String name, String text) {
  private static final Pattern CHANGED = Pattern.compile("(?m)^\\+\\+\\+ (?:b/)?([^\\t\\r\\n]+)");

  static List<Patch> of(RunFolder files, ExperimentRecord experiment) throws IOException {
    List<Patch> patches = new ArrayList<>();
    for (String name : experiment.definition().setup().patches()) {
      Path kept = files.filesOf(experiment.name()).resolve(name);
      patches.add(
          new Patch(
              name,
              experiment.keptFiles().contains(name) && Files.isRegularFile(kept)
                  ? new String(Files.readAllBytes(kept), UTF_8)
                  : ""));
    }
    return patches;
  }

  /** Its name, and the files that it changes. */
  String summary() {
    String files =
        CHANGED
            .matcher(text)
            .results()
            .map(found -> found.group(1))
            .filter(file -> !file.startsWith("/"))
            .distinct()
            .collect(Collectors.joining(", "));
    return name + (files.isEmpty() ? "" : " changes " + files);
  }
}
