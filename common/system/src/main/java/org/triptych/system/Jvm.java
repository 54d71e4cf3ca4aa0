package org.triptych.system;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Java process to start. */
public record Jvm(
    List<String> options, List<Path> classPath, String mainClass, List<String> arguments) {
  /** What Hadoop, Oozie, Spark and HBase need on JDK 17. */
  public static final List<String> ENGINE_OPTIONS =
      Stream.concat(
              Stream.of(
                  "-Dfile.encoding=UTF-8",
                  "-Duser.language=en",
                  "-Duser.country=US",
                  "-Djava.net.preferIPv4Stack=true"),
              Stream.of(
                      "java.lang",
                      "java.lang.invoke",
                      "java.nio",
                      "java.util",
                      "java.net",
                      "sun.nio.ch")
                  .map(name -> "--add-opens=java.base/" + name + "=ALL-UNNAMED"))
          .toList();

  /**
   * For work that is over before the optimising compiler would pay for itself, and is mostly
   * loading our own jars.
   */
  public static final List<String> SHORT_LIVED =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:-BytecodeVerificationRemote");

  /** The same process, which ends when this one does. {@link Tether} must be on its class path. */
  public Jvm tethered() {
    List<String> wrapped =
        new ArrayList<>(List.of(Long.toString(ProcessHandle.current().pid()), mainClass));
    wrapped.addAll(arguments);
    return new Jvm(options, classPath, Tether.class.getName(), wrapped);
  }

  public ProcessBuilder builder() {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.add(mainClass);
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command);
    builder
        .environment()
        .put(
            "CLASSPATH",
            classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    return builder;
  }
}
