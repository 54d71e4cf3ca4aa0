package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.triptych.commands.Ran;
import org.triptych.formats.TestData;
import org.triptych.runner.cli.TriptychCommand;
import org.triptych.system.Build;
import org.triptych.system.Folders;
import org.triptych.system.Jdk;
import org.triptych.system.Jvm;

/** Runs the command line for a test: in this process, or as a process of its own. */
public final class Cli {
  private Cli() {}

  public static Ran run(Object... arguments) {
    return Ran.of(TriptychCommand::commandLine, arguments);
  }

  public static Ran csv(Object... arguments) {
    return run(Stream.concat(Stream.of(arguments), Stream.of("--format=csv")).toArray());
  }

  /** Starts an offline process with this home and only the bundled data. */
  public static Process start(Path home, Object... arguments) throws IOException {
    return start(List.of(), home, Map.of(), arguments);
  }

  private static Process start(
      List<String> wrapper, Path home, Map<String, String> environment, Object... arguments)
      throws IOException {
    List<String> words =
        Stream.concat(Stream.of(arguments).map(Object::toString), Stream.of("--offline")).toList();
    ProcessBuilder builder =
        jvm(Main.class, words)
            .with(List.of("-XX:SharedArchiveFile=" + archive(), "-Xlog:cds*=off"))
            .builder();
    builder.command().addAll(0, wrapper);
    builder.environment().put("TRIPTYCH_HOME", Files.createDirectories(home).toString());
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder.environment().remove("TRIPTYCH_DATA");
    builder.environment().putAll(environment);
    return builder
        .redirectOutput(home.resolve("out.txt").toFile())
        .redirectError(home.resolve("err.txt").toFile())
        .start();
  }

  public static Ran spawn(Path home, Object... arguments) throws IOException, InterruptedException {
    return spawn(home, Map.of(), arguments);
  }

  /** The same with more environment variables. */
  public static Ran spawn(Path home, Map<String, String> environment, Object... arguments)
      throws IOException, InterruptedException {
    return spawnUnder(List.of(), home, environment, arguments);
  }

  /** The same as the last arguments of another command. */
  static Ran spawnUnder(
      List<String> wrapper, Path home, Map<String, String> environment, Object... arguments)
      throws IOException, InterruptedException {
    Process process = start(wrapper, home, environment, arguments);
    try {
      assertThat(process.waitFor(20, TimeUnit.MINUTES)).as("ended in time").isTrue();
      return new Ran(
          process.exitValue(),
          Files.readString(home.resolve("out.txt")),
          Files.readString(home.resolve("err.txt")));
    } finally {
      process.destroyForcibly();
    }
  }

  private static Jvm jvm(Class<?> main, List<String> words) throws IOException {
    return new Jvm(
            List.of("-Dfile.encoding=UTF-8", "-Dtriptych.root=" + TestData.root()),
            new Build(TestData.root()).classPath(Build.COMMAND_LINE),
            main.getName(),
            words)
        .with(Jvm.SHORT_LIVED);
  }

  /** The launcher's way to a quick start, made anew for each build. */
  private static synchronized Path archive() throws IOException {
    Jvm sample = jvm(StartUpSample.class, List.of());
    List<Object> build = new ArrayList<>(List.of(Jdk.current()));
    sample.classPath().forEach(jar -> build.add(jar.toFile().lastModified()));
    Path archive =
        Files.createDirectories(TestData.root().resolve("tests/target"))
            .resolve("cli-%08x.jsa".formatted(build.hashCode()));
    if (!Files.exists(archive)) {
      Path home = Files.createTempDirectory(archive.getParent(), "home");
      ProcessBuilder builder =
          sample.with(List.of("-XX:ArchiveClassesAtExit=" + home.resolve("made"))).builder();
      builder.environment().put("TRIPTYCH_HOME", home.toString());
      builder.environment().remove("TRIPTYCH_DATA");
      builder
          .redirectErrorStream(true)
          .redirectOutput(home.resolve("log").toFile())
          .start()
          .onExit()
          .join();
      Files.move(home.resolve("made"), archive, StandardCopyOption.ATOMIC_MOVE);
      Folders.delete(home);
    }
    return archive;
  }
}
