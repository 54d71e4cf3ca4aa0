package org.triptych.system;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Java process to start. */
public record Jvm(
    Jdk jdk, List<String> options, List<Path> classPath, String mainClass, List<String> arguments) {
  /**
   * Oozie's launcher installs a security manager, which Java 18 and later must be told to allow.
   */
  public static final String SECURITY_MANAGER = "-Djava.security.manager=allow";

  /** What Hadoop, Oozie, Spark and HBase need on JDK 17 and 21. */
  public static final List<String> ENGINE_OPTIONS =
      Stream.concat(
              Stream.of(
                  "-Dfile.encoding=UTF-8",
                  "-Duser.language=en",
                  "-Duser.country=US",
                  "-Djava.net.preferIPv4Stack=true",
                  SECURITY_MANAGER),
              Stream.of(
                      "java.lang",
                      "java.lang.invoke",
                      "java.nio",
                      "java.util",
                      "java.net",
                      "sun.nio.ch")
                  .map(name -> "--add-opens=java.base/" + name + "=ALL-UNNAMED"))
          .toList();

  /** For work that is over before the optimising compiler would pay for itself. */
  public static final List<String> SHORT_LIVED =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  /** On the JDK of this process. */
  public Jvm(List<String> options, List<Path> classPath, String mainClass, List<String> arguments) {
    this(Jdk.current(), options, classPath, mainClass, arguments);
  }

  /** The same process with more options, which come first. */
  public Jvm with(List<String> more) {
    return new Jvm(
        jdk,
        Stream.concat(more.stream(), options.stream()).toList(),
        classPath,
        mainClass,
        arguments);
  }

  /** The same process, which ends when this one does. {@link Tether} must be on its class path. */
  public Jvm tethered() {
    List<String> wrapped =
        new ArrayList<>(List.of(Long.toString(ProcessHandle.current().pid()), mainClass));
    wrapped.addAll(arguments);
    return new Jvm(jdk, options, classPath, Tether.class.getName(), wrapped);
  }

  public ProcessBuilder builder() {
    List<String> command = new ArrayList<>();
    command.add(jdk.java().toString());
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
