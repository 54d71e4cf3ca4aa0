package org.triptych.runner.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.system.Installation;
import org.triptych.system.Jdk;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;

/**
 * The code that made a run.
 *
 * @param commit absent where there is no git history
 * @param clean whether the checkout had no uncommitted changes
 * @param libraries every jar's name and version
 */
public record Software(
    String version,
    @Nullable String commit,
    @Nullable Boolean clean,
    String jdk,
    List<String> libraries) {
  public static Software of(Installation installation) throws IOException, InterruptedException {
    Set<String> libraries = new TreeSet<>();
    installation.build().jars().stream()
        .map(jar -> jar.getFileName().toString())
        .filter(name -> !name.startsWith("triptych-"))
        .forEach(name -> libraries.add(name.replaceFirst("\\.jar$", "")));
    Optional<String> commit = git(installation.root(), "rev-parse", "HEAD");
    Optional<Boolean> clean =
        git(installation.root(), "status", "--porcelain").map(String::isEmpty);
    Path packed = installation.root().resolve("lib/commit");
    if (Files.exists(packed)) {
      List<String> lines = Files.readAllLines(packed);
      commit = lines.stream().findFirst();
      clean = commit.map(any -> lines.size() == 1);
    }
    return new Software(
        Installation.version(),
        commit.orElse(null),
        clean.orElse(null),
        describeJdk(installation),
        List.copyOf(libraries));
  }

  private static Optional<String> git(Path root, String... arguments)
      throws IOException, InterruptedException {
    if (!Files.exists(root.resolve(".git")) || Programs.find("git").isEmpty()) {
      return Optional.empty();
    }
    return Programs.output(
        new ProcessBuilder(
            Stream.concat(Stream.of("git", "-C", root.toString()), Stream.of(arguments)).toList()));
  }

  public String describeCommit() {
    return describe(commit, clean);
  }

  static String describe(@Nullable String commit, @Nullable Boolean clean) {
    return commit == null
        ? "unknown"
        : commit + (Boolean.TRUE.equals(clean) ? "" : " with uncommitted changes");
  }

  private static String describeJdk(Installation installation) throws IOException {
    String own = System.getProperty("java.vendor") + " " + Runtime.version();
    try {
      Jdk engines = Jdk.forEngines(installation.root());
      return engines.equals(Jdk.current())
          ? own
          : own + ", and " + engines.version() + " for the engines";
    } catch (ServiceException noneForEngines) {
      return own;
    }
  }
}
