package org.triptych.runner.experiment;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is prepared before an experiment's commands run.
 *
 * @param conda the file that lists its packages
 * @param lock the lines that name the very builds of those, once a run has them
 * @param patches the files with changes to the authors' code
 */
public record Setup(@Nullable String conda, List<String> lock, List<String> patches) {
  public static final Setup NONE = new Setup(null, List.of(), List.of());

  /** The files that it names, from the experiment's folder on. */
  public List<String> files() {
    return Stream.concat(Stream.ofNullable(conda), patches.stream()).toList();
  }

  public Setup locked(List<String> lines) {
    return new Setup(conda, lines, patches);
  }
}
