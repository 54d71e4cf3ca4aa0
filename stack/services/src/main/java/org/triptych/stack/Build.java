package org.triptych.stack;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The built jars of a checkout, or of an unpacked archive. */
public record Build(Path root) {
  /** The modules whose class paths are started or handed to Oozie. */
  public static final List<String> MODULES =
      List.of(
          "runner",
          "jobs/sentences-mapreduce",
          "jobs/wordnet-hbase",
          "jobs/itemcf-spark",
          "stack/hadoop",
          "stack/daemons",
          "stack/oozie",
          "stack/hbase",
          "stack/spark",
          "stack/jupyter");

  public static final String MAIN = "org.triptych.runner.Main";

  /** A command of Triptych's as a process that ends when this one does. */
  public ProcessBuilder command(List<String> arguments) throws IOException {
    return new Jvm(
            List.of("-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-Dtriptych.root=" + root),
            classPath("runner"),
            MAIN,
            arguments)
        .tethered()
        .builder();
  }

  /** The jar of a module such as {@code jobs/itemcf}, if it has one, then all that it needs. */
  public List<Path> classPath(String module) throws IOException {
    Path packed = root.resolve("lib/" + Path.of(module).getFileName() + ".classpath");
    if (Files.exists(packed)) {
      return Files.readAllLines(packed).stream().map(packed::resolveSibling).toList();
    }
    Path target = root.resolve(module).resolve("target");
    Path listing = target.resolve("classpath.txt");
    if (!Files.exists(listing)) {
      throw new ServiceException(module + " is not built; run mvn package in " + root);
    }
    List<Path> jars = new ArrayList<>();
    Path own = target.resolve("triptych-" + Path.of(module).getFileName() + ".jar");
    if (Files.exists(own)) {
      jars.add(own);
    }
    Arrays.stream(Files.readString(listing).strip().split(File.pathSeparator))
        .filter(entry -> entry.endsWith(".jar"))
        .map(Path::of)
        .forEach(jars::add);
    return jars;
  }

  /** Fills a folder with links to jars. */
  public static void link(List<Path> jars, Path folder) throws IOException {
    Files.createDirectories(folder);
    for (Path jar : jars) {
      Path link = folder.resolve(jar.getFileName().toString());
      Files.deleteIfExists(link);
      Files.createSymbolicLink(link, jar);
    }
  }
}
