package org.triptych.formats;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file so that readers see the old content or all of the new, never a part. */
public final class AtomicFile {
  /** Produces the content at the path given. */
  public interface Content {
    void writeTo(Path partial) throws IOException;
  }

  private AtomicFile() {}

  public static void write(Path target, Content content) throws IOException {
    if (Files.isDirectory(target)) {
      throw new InputException(target + " is a folder; give the name of a file");
    }
    Path folder = Files.createDirectories(requireNonNull(target.toAbsolutePath().getParent()));
    Path partial =
        folder.resolve("." + target.getFileName() + "." + UUID.randomUUID() + ".partial");
    try {
      content.writeTo(partial);
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
