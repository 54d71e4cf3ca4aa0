package org.triptych.data;

import java.io.IOException;
import java.nio.file.Path;
import org.triptych.formats.Checksums;
import org.triptych.system.Folders;

/** Knows a folder by the names and bytes of its files. Their dates and its place play no part. */
public final class FolderChecksum {
  private FolderChecksum() {}

  /** Of a folder with all that is below it, or of one file. */
  public static String of(Path folder) throws IOException {
    StringBuilder listing = new StringBuilder();
    for (Path file : Folders.files(folder)) {
      listing.append(folder.relativize(file)).append(FileChecksum.of(file));
    }
    return Checksums.sha256(listing.toString());
  }
}
