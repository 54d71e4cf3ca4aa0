package org.triptych.system;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** What depends on the file system under a folder: its free room, and how cheaply it copies. */
public final class Disk {
  private static final long LEAST_FREE_BYTES = 1 << 20;

  /** For smaller files, starting {@code cp} takes longer than the copy. */
  private static final long WORTH_CLONING_BYTES = 4 << 20;

  private Disk() {}

  /** On a full disk, servers wait for ever, and some programs write half a file and succeed. */
  public static void requireRoom(Path folder) {
    File place = folder.toFile();
    if (place.getTotalSpace() > 0 && place.getUsableSpace() < LEAST_FREE_BYTES) {
      throw new ServiceException("the disk is full at " + folder);
    }
  }

  /**
   * Copies a file with its date and mode to a new one. On Btrfs, XFS, ZFS and APFS the two share
   * their blocks until one is changed, which only {@code cp} can ask for.
   */
  public static void copy(Path file, Path copy) throws IOException, InterruptedException {
    String cloning = System.getProperty("os.name").startsWith("Mac") ? "-c" : "--reflink=auto";
    if (Files.size(file) < WORTH_CLONING_BYTES
        || Programs.output(
                new ProcessBuilder("cp", "-p", cloning, file.toString(), copy.toString()))
            .isEmpty()) {
      Files.copy(
          file, copy, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
    }
  }
}
