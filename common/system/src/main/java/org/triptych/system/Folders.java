package org.triptych.system;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Folder chores that the JDK has no single call for. */
public final class Folders {
  private Folders() {}

  /** Deletes a folder and its content, read-only parts too. Links are removed, never followed. */
  public static void delete(Path folder) throws IOException {
    if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      open(folder);
      for (Path entry : list(folder)) {
        delete(entry);
      }
    }
    Files.deleteIfExists(folder);
  }

  /** Lets the owner read a file, or list and change a folder, whatever a step left it as. */
  public static void open(Path path) throws IOException {
    boolean folder = Files.isDirectory(path);
    if (!Files.isReadable(path)
        || (folder && !(Files.isWritable(path) && Files.isExecutable(path)))) {
      Set<PosixFilePermission> allowed = Files.getPosixFilePermissions(path);
      allowed.addAll(PosixFilePermissions.fromString(folder ? "rwx------" : "r--------"));
      Files.setPosixFilePermissions(path, allowed);
    }
  }

  /** Deletes a folder in which processes that are just dying may still be writing. */
  public static void deleteOnceQuiet(Path folder) throws IOException {
    for (int attempt = 1; Files.exists(folder); attempt++) {
      try {
        delete(folder);
      } catch (IOException | UncheckedIOException e) {
        if (attempt == 20) {
          throw e;
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(250));
      }
    }
  }

  /** Copies a folder's files, replacing those of the same name. */
  public static void copy(Path from, Path to) throws IOException {
    for (Path file : files(from)) {
      Files.copy(file, counterpart(from, file, to), StandardCopyOption.REPLACE_EXISTING);
    }
  }

  /** Gives each of a folder's files a second name in another, on the same file system. */
  public static void link(Path from, Path to) throws IOException {
    Files.createDirectories(to);
    for (Path entry : list(from)) {
      if (Files.isDirectory(entry)) {
        link(entry, to.resolve(entry.getFileName()));
      } else if (Files.isRegularFile(entry)) {
        Files.createLink(to.resolve(entry.getFileName()), entry.toRealPath());
      }
    }
  }

  private static Path counterpart(Path from, Path file, Path to) throws IOException {
    Path other = to.resolve(from.relativize(file));
    Files.createDirectories(requireNonNull(other.getParent()));
    return other;
  }

  /** The files in and below a folder by name, links followed; or the file itself. */
  public static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return tree.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** The entries of a folder by name; none if it does not exist. */
  public static List<Path> list(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }

  /** Makes a folder that only its owner can enter. */
  public static Path createPrivate(Path folder) throws IOException {
    Files.createDirectories(folder);
    return Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
  }
}
