package org.triptych.runner.shell;

import com.google.common.io.Resources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.triptych.formats.Checksums;
import org.triptych.system.Folders;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;

/**
 * Runs lines under bash, one at a time, each as a child process with a process group of its own.
 */
public final class Shell {
  private static final int CLOSED_PIPE = 141;
  private static final long TICK_MILLIS = 250;
  private static final List<String> SCRIPTS =
      List.of("strict.bash", "supervisor.bash", "sitecustomize.py", "startup.R");

  private final Path scripts;
  private final Path notes;
  private final Path bash;

  /**
   * A line to run.
   *
   * @param variables those that it gets beside the user's own
   * @param log the file for all that it prints
   * @param seconds its time limit; 0 for none
   */
  public record Command(
      String line, Path folder, Map<String, String> variables, Path log, long seconds) {}

  /** Keeps its scripts and their notes in this folder. */
  public Shell(Path folder) throws IOException {
    bash =
        Programs.find("bash")
            .orElseThrow(() -> new ServiceException("steps run under bash, which is not on PATH"));
    scripts = Files.createDirectories(folder.resolve("scripts"));
    notes = folder.resolve("notes");
    for (String name : SCRIPTS) {
      Files.write(scripts.resolve(name), script(name));
    }
  }

  private static byte[] script(String name) throws IOException {
    return Resources.toByteArray(Resources.getResource(Shell.class, name));
  }

  /** Differs whenever lines are run in another way, so that no earlier output is reused. */
  public static String checksum() throws IOException {
    MessageDigest digest = Checksums.digest("SHA-256");
    for (String name : SCRIPTS) {
      digest.update(script(name));
    }
    return Checksums.hex(digest);
  }

  /** Runs the command, and says why it failed if it did. {@code tick} is called while it runs. */
  public Optional<String> run(Command command, Runnable tick)
      throws IOException, InterruptedException {
    Folders.delete(notes);
    // On the line's first row, so that bash's messages have the right row numbers.
    String strict = Programs.quoted(scripts.resolve("strict.bash").toString());
    Files.writeString(
        Files.createDirectories(notes).resolve("run"),
        ". %s %s; %s\n"
            .formatted(
                strict,
                Programs.quoted(notes.toString()),
                new ShellLine(command.line()).guarded()));
    Process process =
        builder(command, scripts.resolve("supervisor.bash"), notes.resolve("run")).start();
    Instant deadline = Instant.now().plus(Duration.ofSeconds(command.seconds()));
    try {
      while (!process.waitFor(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
        if (command.seconds() > 0 && Instant.now().isAfter(deadline)) {
          return Optional.of("it was stopped at its time_limit of " + command.seconds() + " s");
        }
        tick.run();
      }
    } finally {
      stop(process);
    }
    return failure(process.exitValue());
  }

  private ProcessBuilder builder(Command command, Path supervisor, Path script) {
    ProcessBuilder builder =
        new ProcessBuilder(bash.toString(), supervisor.toString(), script.toString())
            .directory(command.folder().toFile())
            .redirectErrorStream(true)
            .redirectOutput(command.log().toFile());
    Map<String, String> environment = builder.environment();
    // A run that a schedule or a cluster's namespace started has Triptych's own jars there.
    environment.computeIfPresent(
        "CLASSPATH", (name, jars) -> jars.contains("triptych-pipeline.jar") ? null : jars);
    environment.putAll(command.variables());
    environment.merge(
        "PYTHONPATH",
        scripts.toString(),
        (own, ours) -> own.isEmpty() ? ours : ours + File.pathSeparator + own);
    // R reads the file of this name at every start, even with --vanilla.
    environment.put("R_TESTS", scripts.resolve("startup.R").toString());
    environment.put("TRIPTYCH_LOADED", loaded().toString());
    return builder;
  }

  /** The file in which Python and R noted what they loaded during the last command. */
  public Path loaded() {
    return notes.resolve("loaded");
  }

  private static void stop(Process process) throws IOException {
    List<ProcessHandle> family = process.isAlive() ? descendants(process) : List.of();
    process.getOutputStream().close();
    process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join();
    family.forEach(ProcessHandle::destroyForcibly);
  }

  /** The supervisor finds them with pgrep, which some systems lack; others cannot list them. */
  private static List<ProcessHandle> descendants(Process process) {
    try {
      return process.descendants().toList();
    } catch (RuntimeException noProcessList) {
      return List.of();
    }
  }

  private Optional<String> failure(int status) throws IOException {
    if (status != 0 && !(status == CLOSED_PIPE && Files.exists(notes.resolve("forgave-0")))) {
      return Optional.of("its command ended with status " + status);
    }
    Path failed = notes.resolve("failed");
    return Files.exists(failed)
        ? Optional.of(
            "a command inside $(...), <(...) or the background ended with status "
                + Files.readString(failed).lines().findFirst().orElse("1")
                + "; if that is no failure, add || true to it")
        : Optional.empty();
  }
}
