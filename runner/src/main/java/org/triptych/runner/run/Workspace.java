package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.triptych.runner.Documents;
import org.triptych.runner.Installation;
import org.triptych.runner.data.DataFinder;
import org.triptych.runner.experiment.Parameter;
import org.triptych.stack.Build;
import org.triptych.stack.Folders;

/**
 * The folder under the home in which one run's servers and steps work. Oozie sees only paths inside
 * it, so no name or text of the user's reaches its XML or expressions.
 */
final class Workspace implements Closeable {
  private static final String LOCK = "lock";

  /** The module whose jars each workflow's steps need. */
  private static final Map<String, String> MODULES =
      Map.of(
          "sentences",
          "jobs/sentences-mapreduce",
          "wordnet",
          "jobs/wordnet-hbase",
          "itemcf",
          "jobs/itemcf-spark",
          "claims",
          "runner");

  private final Path folder;
  private final FileChannel lock;
  private final Map<String, Path> originals = new HashMap<>();

  Workspace(Installation installation, String runId) throws IOException {
    Path parent = installation.engineFolder("work");
    try (FileChannel turn = open(parent.resolve(LOCK))) {
      turn.lock();
      removeAbandoned(parent);
      folder = Files.createDirectory(parent.resolve(runId));
      lock = open(folder.resolve(LOCK));
      lock.lock();
    }
    Folders.copy(installation.root().resolve("workflows"), folder.resolve("app"));
    for (Map.Entry<String, String> module : MODULES.entrySet()) {
      Build.link(
          installation.build().classPath(module.getValue()),
          folder.resolve("app/" + module.getKey() + "/lib"));
    }
  }

  private static FileChannel open(Path file) throws IOException {
    return FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  /** The system releases a killed run's lock, which is how its leftovers are known. */
  private static void removeAbandoned(Path parent) throws IOException {
    for (Path other : Folders.list(parent).stream().filter(Files::isDirectory).toList()) {
      try (FileChannel channel = open(other.resolve(LOCK))) {
        if (channel.tryLock() != null) {
          Folders.delete(other);
        }
      }
    }
  }

  Path resolve(String name) {
    return folder.resolve(name);
  }

  static String uri(Path path) {
    return "file://" + path;
  }

  /** Lays an experiment's inputs out, and returns its job properties. */
  Map<String, String> stage(Setup setup) throws IOException {
    Path steps = Files.createDirectories(folder.resolve("steps/" + setup.name()));
    Files.writeString(steps.resolve("plan.json"), Documents.json(setup.plan()));
    Map<String, String> properties = new HashMap<>();
    for (Map.Entry<String, String> setting : setup.settings().entrySet()) {
      String property = setup.name() + "_" + setting.getKey();
      Path input = Files.createDirectories(folder.resolve("inputs")).resolve(property);
      Parameter.Type type =
          requireNonNull(setup.experiment().parameters().get(setting.getKey())).type();
      DataFinder.Found data = setup.data().get(setting.getKey());
      if (data != null) {
        Path link = Files.createSymbolicLink(Path.of(input + extensions(data.path())), data.path());
        originals.put("file:" + link, data.path());
        properties.put(property, uri(link));
        properties.put(property + "_name", data.choice().name());
      } else if (type == Parameter.Type.DATA) {
        // Optional data that is absent: the step finds no file there.
        properties.put(property, uri(input));
      } else if (type == Parameter.Type.TEXT) {
        properties.put(property, uri(Files.writeString(input, setting.getValue())));
      } else {
        properties.put(property, setting.getValue());
      }
    }
    return properties;
  }

  /** Readers tell a file's form and compression by these. */
  private static String extensions(Path file) {
    Matcher ending =
        Pattern.compile("(\\.[A-Za-z0-9]+){1,2}$").matcher(file.getFileName().toString());
    return ending.find() ? ending.group() : "";
  }

  /** A step's message, with the user's own paths in place of the staged ones. */
  String inUsersTerms(String message) {
    String plain = message;
    for (Map.Entry<String, Path> staged : originals.entrySet()) {
      plain = plain.replace(staged.getKey(), staged.getValue().toString());
    }
    return plain;
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      Folders.delete(folder);
    }
  }
}
