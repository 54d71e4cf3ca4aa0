package org.triptych.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Other programs on this machine. */
public final class Programs {
  /** How long a stopped program may tidy up. Destroying virtual machines takes the longest. */
  public static final int TIDY_MINUTES = 5;

  private Programs() {}

  /** Looks along {@code PATH}. */
  public static Optional<Path> find(String name) {
    return find(name, path());
  }

  public static String path() {
    return System.getenv().getOrDefault("PATH", "");
  }

  /** Looks along another. */
  public static Optional<Path> find(String name, String path) {
    return Arrays.stream(path.split(File.pathSeparator))
        .map(folder -> Path.of(folder, name))
        .filter(file -> Files.isExecutable(file) && !Files.isDirectory(file))
        .findFirst();
  }

  /** What the program prints, unless it fails. */
  public static Optional<String> output(ProcessBuilder program)
      throws IOException, InterruptedException {
    Process process = program.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    return process.waitFor() == 0 ? Optional.of(printed) : Optional.empty();
  }

  /** Runs it on this terminal. */
  public static int run(ProcessBuilder program) throws IOException, InterruptedException {
    return await(program.inheritIO());
  }

  /** Runs it and returns its exit status. If this process or this thread is stopped, so is it. */
  public static int await(ProcessBuilder program) throws IOException, InterruptedException {
    Process process = program.start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(process)));
    try {
      return process.waitFor();
    } catch (InterruptedException e) {
      stop(process);
      throw e;
    }
  }

  private static void stop(Process process) {
    process.destroy();
    process.onExit().completeOnTimeout(process, TIDY_MINUTES, TimeUnit.MINUTES).join();
  }

  /** Runs it to its end even after Ctrl-C, as tidying up must, and returns its exit status. */
  public static int finish(ProcessBuilder program) throws IOException {
    // Job control gives it a process group of its own, which the terminal's signals do not reach.
    program.command(
        Stream.concat(
                Stream.of(
                    "bash",
                    "-c",
                    "trap '' INT HUP; set -m; \"$@\" </dev/null & set +m; wait $!",
                    "bash"),
                program.command().stream())
            .toList());
    return program.start().onExit().join().exitValue();
  }

  /** A word as a shell would need it typed. */
  public static String quoted(String word) {
    return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
