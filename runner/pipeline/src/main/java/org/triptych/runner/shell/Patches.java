package org.triptych.runner.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.triptych.formats.InputException;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;

/** Applies the user's patches to a copy of the experiment's folder. */
public final class Patches {
  private Patches() {}

  /** By their names, in order. One that does not fit exactly, white space aside, is refused. */
  public static void apply(Map<String, Path> patches, Path folder)
      throws IOException, InterruptedException {
    Path git =
        Programs.find("git")
            .orElseThrow(
                () -> new ServiceException("patches are applied by git, which is not on PATH"));
    for (Map.Entry<String, Path> patch : patches.entrySet()) {
      // git diff puts a/ and b/ before its paths, and diff -ru the names of two folders; diff -u
      // puts nothing.
      Optional<String> refusal = attempt(git, patch.getValue(), "-p1", folder);
      if (refusal.isPresent() && attempt(git, patch.getValue(), "-p0", folder).isPresent()) {
        throw new InputException(
            "the patch "
                + patch.getKey()
                + " does not fit the experiment's folder, from which its paths count: "
                + refusal.get());
      }
    }
  }

  /** What git objects, if anything. */
  private static Optional<String> attempt(Path git, Path patch, String depth, Path folder)
      throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(
                git.toString(),
                "apply",
                depth,
                "--ignore-whitespace",
                "--whitespace=nowarn",
                patch.toString())
            .directory(folder.toFile())
            .redirectErrorStream(true);
    // Inside someone's repository, git would pass over paths in silence.
    builder.environment().put("GIT_DIR", "/dev/null");
    Process process = builder.start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    return process.waitFor() == 0
        ? Optional.empty()
        : Optional.of(
            said.lines()
                .map(line -> line.replaceFirst("^error: ", ""))
                .collect(Collectors.joining("; ")));
  }
}
