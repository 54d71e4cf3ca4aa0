package org.triptych.runner.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.triptych.system.Disk;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/**
 * The folder under the home in which one run's servers and steps work. Oozie sees only paths inside
 * it, so no name or text of the user's reaches its XML or expressions.
 */
final class Workspace implements Closeable {
  private static final String LAST_JOB = "last-job";

  private static final String COMMANDS = "triptych-commands";
  private final Path folder;
  private final Map<String, Path> originals = new HashMap<>();

  /**
   * The caller has the {@link RunLock}, so any other workspace is that of a run that was killed.
   */
  Workspace(Installation installation) throws IOException {
    Path parent = installation.engineFolder("work");
    for (Path other : Folders.list(parent)) {
      if (other.getFileName().toString().matches("[0-9a-f]{8}|" + COMMANDS)) {
        Folders.deleteOnceQuiet(other);
      }
    }
    Disk.requireRoom(installation.home());
    folder = Files.createDirectory(parent.resolve(UUID.randomUUID().toString().substring(0, 8)));
  }

  Path resolve(String name) {
    return folder.resolve(name);
  }

  /** The same in every run, since what a step leaves may hold its own path, as a venv does. */
  Path forCommands() {
    return folder.resolveSibling(COMMANDS);
  }

  /** The job that was last submitted. If its runner was killed, it may still be running. */
  Optional<String> lastJob() throws IOException {
    Path file = folder.resolveSibling(LAST_JOB);
    return Files.exists(file)
        ? Optional.of(Files.readString(file)).filter(id -> id.endsWith("-W"))
        : Optional.empty();
  }

  void submitted(String job) throws IOException {
    Files.writeString(folder.resolveSibling(LAST_JOB), job);
  }

  /** Notes that steps know a file of the user's by this address. */
  void standsFor(String address, Path original) {
    originals.put(address.replaceFirst("^file://", "file:"), original);
  }

  /** A step's message, with the user's own paths in place of the staged ones. */
  String inUsersTerms(String message) {
    String plain = message;
    for (Map.Entry<String, Path> staged : originals.entrySet()) {
      plain = plain.replace(staged.getKey(), staged.getValue().toString());
    }
    return plain
        .replace("with --encoding", "with --set file_encoding=NAME")
        .replace("Add --columns ", "Add --set columns=");
  }

  @Override
  public void close() throws IOException {
    Folders.deleteOnceQuiet(forCommands());
    Folders.deleteOnceQuiet(folder);
  }
}
