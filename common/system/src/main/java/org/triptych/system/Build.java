package org.triptych.system;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The built jars of a checkout, or of an unpacked archive. */
public record Build(Path root) {

  public static final String MAIN = "org.triptych.runner.Main";

  /** The module that has it. */
  public static final String COMMAND_LINE = "runner/cli";

  /** A command of Triptych's as a process that ends when this one does. */
  public ProcessBuilder command(List<String> arguments) throws IOException {
    return new Jvm(
            List.of("-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-Dtriptych.root=" + root),
            classPath(COMMAND_LINE),
            MAIN,
            arguments)
        .tethered()
        .builder();
  }

  /** Every jar that is started or handed to Oozie. */
  public Set<Path> jars() throws IOException {
    Set<Path> jars = new TreeSet<>(classPath(COMMAND_LINE));
    if (!Files.exists(root.resolve("pom.xml"))) {
      Folders.list(root.resolve("lib")).stream()
          .filter(file -> file.toString().endsWith(".jar"))
          .forEach(jars::add);
      return jars;
    }
    List<Path> modules = new ArrayList<>(Folders.list(root.resolve("stack")));
    modules.add(root.resolve("runner/server"));
    for (Path paper : Folders.list(root.resolve("jobs"))) {
      modules.addAll(Folders.list(paper));
    }
    for (Path module : modules) {
      if (Files.exists(module.resolve("pom.xml"))) {
        jars.addAll(classPath(root.relativize(module).toString()));
      }
    }
    return jars;
  }

  /** A module's artifact without {@code triptych-}: {@code jobs/a/b} builds {@code a-b}. */
  private static String artifact(String module) {
    return module.replaceFirst("^\\w+/", "").replaceFirst("/core$", "").replace('/', '-');
  }

  /** The jar of the module in this folder, if it has one, then all that it needs. */
  public List<Path> classPath(String module) throws IOException {
    Path packed = root.resolve("lib/" + artifact(module) + ".classpath");
    if (Files.exists(packed)) {
      return Files.readAllLines(packed).stream().map(packed::resolveSibling).toList();
    }
    Path target = root.resolve(module).resolve("target");
    Path listing = target.resolve("classpath.txt");
    if (!Files.exists(listing)) {
      throw new ServiceException(module + " is not built; run mvn package in " + root);
    }
    List<Path> jars = new ArrayList<>();
    Path own = target.resolve("triptych-" + artifact(module) + ".jar");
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
