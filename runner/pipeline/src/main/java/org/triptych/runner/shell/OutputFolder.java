package org.triptych.runner.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.triptych.system.Disk;
import org.triptych.system.Folders;
import org.triptych.system.ServiceException;

/** What a command left in {@code $OUT}. */
public final class OutputFolder {
  private OutputFolder() {}

  /**
   * Puts copies in the place of links, so that the output outlasts what they lead to and does not
   * change with it.
   */
  public static void detach(Path folder) throws IOException, InterruptedException {
    detach(folder, folder);
  }

  private static void detach(Path path, Path output) throws IOException, InterruptedException {
    if (Files.isSymbolicLink(path) && !Files.exists(path)) {
      Files.delete(path);
    } else if (Files.isSymbolicLink(path) || hasOtherNames(path)) {
      if (path.getParent() != null && path.getParent().toRealPath().startsWith(path.toRealPath())) {
        throw new ServiceException(
            "the link " + output.relativize(path) + " in $OUT leads to a folder that holds it");
      }
      Path copy = path.resolveSibling(UUID.randomUUID().toString());
      copy(path.toRealPath(), copy);
      Files.delete(path);
      Files.move(copy, path, StandardCopyOption.ATOMIC_MOVE);
    }
    if (Files.exists(path)) {
      Folders.open(path);
      for (Path entry : Folders.list(path)) {
        detach(entry, output);
      }
    }
  }

  private static boolean hasOtherNames(Path file) throws IOException {
    return Files.isRegularFile(file)
        && !Integer.valueOf(1).equals(Files.getAttribute(file, "unix:nlink"));
  }

  private static void copy(Path from, Path to) throws IOException, InterruptedException {
    if (Files.isRegularFile(from)) {
      Disk.copy(from, to);
    } else if (Files.isDirectory(from)) {
      Files.createDirectory(to);
      for (Path entry : Folders.list(from)) {
        copy(entry, to.resolve(entry.getFileName()));
      }
    } else {
      Files.createFile(to);
    }
  }
}
