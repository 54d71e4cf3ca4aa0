package org.triptych.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/**
 * Where things are.
 *
 * @param root the checkout, with workflows, experiments and bundled data
 * @param home {@code TRIPTYCH_HOME}, where all state lives
 */
public record Installation(Path root, Path home) {
  public static Installation current() {
    Path home =
        variable("TRIPTYCH_HOME")
            .map(Path::of)
            .orElse(Path.of(variable("HOME").orElse(System.getProperty("user.home")), ".triptych"));
    return new Installation(
        Path.of(System.getProperty("triptych.root", ".")).toAbsolutePath().normalize(),
        home.toAbsolutePath().normalize());
  }

  /** An environment variable; an empty one counts as unset. */
  public static Optional<String> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
  }

  /** The script that starts this Triptych. */
  public Path launcher() {
    return root.resolve(Files.exists(root.resolve("triptych")) ? "triptych" : "bin/triptych");
  }

  public Build build() {
    return new Build(root);
  }

  /** A folder of the home that only this user can enter, under a name that the engines can take. */
  public Path engineFolder(String name) throws IOException {
    return Folders.createPrivate(PlainPath.of(Files.createDirectories(home)).resolve(name));
  }

  public Path secretFile() throws IOException {
    return Files.createDirectories(home).resolve("oozie-secret");
  }

  /** Where runs go by default. An unpacked archive may be read-only, so its runs go to the home. */
  public Path runs() {
    return (Files.exists(root.resolve("pom.xml")) ? root : home).resolve("results/runs");
  }

  public static String version() {
    return Objects.requireNonNullElse(
        Installation.class.getPackage().getImplementationVersion(), "unpackaged");
  }
}
