package org.triptych.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.triptych.system.Build;
import org.triptych.system.Folders;
import org.triptych.system.Installation;
import org.triptych.system.Jdk;
import org.triptych.system.Jvm;
import org.triptych.system.Programs;

/**
 * The classes of Java and Hadoop that every engine's process starts with, parsed and verified once.
 *
 * <p>An archive serves only class paths that begin with its jars, so it has just those that all
 * share. One for each whole class path would take longer to make than it saves in a run.
 */
public record ClassArchive(Path file, List<Path> jars) {
  private static final String FILE = "triptych.archive";
  private static final String JARS = "triptych.archivedJars";

  /** It lies beside a clone's jars if possible, so that all its homes share it. */
  static ClassArchive of(Build build, Jdk jdk) throws IOException {
    List<Path> jars = new ArrayList<>();
    List<Object> versions = new ArrayList<>();
    for (Path jar :
        Stream.concat(
                build.classPath("stack/hadoop").stream()
                    .filter(each -> each.getFileName().toString().matches("(hadoop|triptych)-.*")),
                requireNonNull(OozieServer.sharelib(build).get("oozie")).stream())
            .toList()) {
      jars.add(jar.toRealPath());
      versions.add(Files.getLastModifiedTime(jar).toMillis());
    }
    Path target = build.root().resolve("target");
    Path parent =
        Files.exists(build.root().resolve("pom.xml")) && Files.isWritable(build.root())
            ? target
            : Installation.current().home();
    return new ClassArchive(
        parent.resolve(
            "class-archives/engines-%08x-%08x.jsa"
                .formatted(
                    (jdk.home() + " " + jars).hashCode(), (jdk.version() + versions).hashCode())),
        jars);
  }

  /** The options that tell a server of it, for the processes that it starts. */
  List<String> asOptions() {
    return List.of(
        "-D" + FILE + "=" + file,
        "-D"
            + JARS
            + "="
            + jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
  }

  /** The one that this server was told of. */
  public static ClassArchive ofThisServer() {
    return new ClassArchive(
        Path.of(System.getProperty(FILE)),
        Stream.of(System.getProperty(JARS).split(File.pathSeparator)).map(Path::of).toList());
  }

  /** The same process with these jars first, and with the archive if it has been made. */
  public Jvm applyTo(Jvm jvm) {
    return new Jvm(
            jvm.jdk(),
            jvm.options(),
            Stream.concat(jars.stream(), jvm.classPath().stream()).distinct().toList(),
            jvm.mainClass(),
            jvm.arguments())
        .with(
            Files.exists(file)
                ? List.of("-XX:SharedArchiveFile=" + file, "-Xlog:cds*=off")
                : List.of());
  }

  /** Makes it unless it exists. If Java cannot, processes only start more slowly. */
  void make(Jdk jdk) throws IOException, InterruptedException {
    if (Files.exists(file)) {
      return;
    }
    String name = file.getFileName().toString();
    for (Path outdated : Folders.list(Files.createDirectories(requireNonNull(file.getParent())))) {
      String other = outdated.getFileName().toString();
      if (other.startsWith(name.substring(0, name.lastIndexOf('-'))) && !other.startsWith(name)) {
        Files.deleteIfExists(outdated);
      }
    }
    Path partial = Path.of(file + "." + ProcessHandle.current().pid());
    try {
      if (Programs.output(
                  new Jvm(jdk, Jvm.SHORT_LIVED, jars, ClassArchive.class.getName(), List.of())
                      .with(List.of("-XX:ArchiveClassesAtExit=" + partial))
                      .builder())
              .isPresent()
          && Files.exists(partial)) {
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** Loads the classes that {@code stack/list-classes} found, for Java to archive as it ends. */
  public static void main(String[] args) throws IOException {
    try (InputStream list =
        new GZIPInputStream(
            requireNonNull(ClassArchive.class.getResourceAsStream("classes.txt.gz")))) {
      for (String name : new String(list.readAllBytes(), UTF_8).split("\n")) {
        try {
          Class.forName(name.replace('/', '.'), false, ClassArchive.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError needsAnotherJar) {
          // It is loaded in the usual way.
        }
      }
    }
  }
}
