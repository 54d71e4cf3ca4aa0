package org.triptych.runner.shell;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The software that a step ran with, as learnt while it ran.
 *
 * @param programs by name, the version of each program that its line starts
 * @param packages the versions of its Python and R and of all their installed packages
 * @param dependencies what must be unchanged for the step to be reused
 */
public record Environment(
    Map<String, String> programs, Map<String, String> packages, List<Dependency> dependencies) {
  public static final Environment UNKNOWN = new Environment(Map.of(), Map.of(), List.of());

  /** What has changed since, if anything has. */
  public Optional<String> firstChange() throws IOException {
    for (Dependency dependency : dependencies) {
      if (dependency.hasChanged()) {
        return Optional.of(dependency.label());
      }
    }
    return Optional.empty();
  }
}
