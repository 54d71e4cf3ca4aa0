package org.triptych.stack;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The built jars of a checkout. */
public record Build(Path root) {
  /** The jar of a module such as {@code jobs/itemcf}, if it has one, then all that it needs. */
  public List<Path> classPath(String module) throws IOException {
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
