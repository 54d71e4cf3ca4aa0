package org.triptych.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Checksums;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.system.Folders;

/** What data is known by: its bytes, its content, and the catalogue's checksums of both. */
final class DataChecksums {
  /** A content checksum holds the file in memory, so larger files go by their bytes. */
  private static final long LARGEST_FOR_CONTENT = 64L << 20;

  private DataChecksums() {}

  /** Of a file, or of the files in and below a folder with their names; compression aside. */
  static String ofBytes(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      return Checksums.sha256(Source.of(path));
    }
    return Checksums.sha256(
        Folders.files(path).stream()
            .map(
                file ->
                    path.relativize(file).toString().replaceFirst("\\.(gz|xz)$", "")
                        + Checksums.sha256(Source.of(file)))
            .sorted()
            .collect(Collectors.joining()));
  }

  /** The value of {@link DataChoice#sameAs} for a file of this kind, whose bytes have this sum. */
  static List<String> sameAs(DataSet.Content known, Source file, String sha256) {
    Optional<String> content =
        known.copies().contains(sha256) ? Optional.of(known.sha256()) : ofContent(known, file);
    return content.equals(Optional.of(known.sha256()))
        ? Stream.concat(content.stream(), known.copies().stream()).toList()
        : content.stream().toList();
  }

  private static Optional<String> ofContent(DataSet.Content known, Source file) {
    ContentChecksum checksum =
        ServiceLoader.load(ContentChecksum.class).stream()
            .map(ServiceLoader.Provider::get)
            .filter(each -> each.kind().equals(known.kind()))
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException("the catalogue's content " + known.kind() + " is unknown"));
    try {
      return isSmall(file) ? Optional.of(checksum.of(file)) : Optional.empty();
    } catch (IOException | InputException unreadable) {
      return Optional.empty();
    }
  }

  private static boolean isSmall(Source file) throws IOException {
    try (InputStream in = file.bytes()) {
      byte[] buffer = new byte[1 << 16];
      long size = 0;
      for (int n = 0; n >= 0 && size <= LARGEST_FOR_CONTENT; n = in.read(buffer)) {
        size += n;
      }
      return size <= LARGEST_FOR_CONTENT;
    }
  }

  /** Whether a file that was downloaded has the published bytes, or the published tree. */
  static boolean isPublished(DataSet.Download download, Path file) throws IOException {
    if (download.tree() != null) {
      try {
        return new SourceTree(file, download.tree()).checksum().equals(download.sha256());
      } catch (IOException notAnArchive) {
        return false;
      }
    }
    return download.sha256() != null
        ? Checksums.of(Files.newInputStream(file), "SHA-256").equals(download.sha256())
        : Checksums.of(Files.newInputStream(file), "MD5").equals(download.md5());
  }

  /** Whether an unpacked or derived file is what the catalogue says, where it says anything. */
  static boolean fits(DataSet set, String name, Source file) {
    DataSet.Content content = name.equals(set.files().get(0)) ? set.content() : null;
    String pinned = set.checksums().get(name);
    try {
      if (content != null) {
        return sameAs(content, file, Checksums.sha256(file)).contains(content.sha256());
      }
      return pinned == null || pinned.equals(Checksums.sha256(file));
    } catch (InputException unreadable) {
      return false;
    }
  }

  /** The first file in a set's folder that is not what was published or derived. */
  static Optional<Path> damagedFile(DataSet set, Path folder) {
    for (DataSet.Download download : set.downloads()) {
      Path file = folder.resolve(download.cachedName());
      try {
        if (Files.exists(file) && !isPublished(download, file)) {
          return Optional.of(file);
        }
      } catch (IOException unreadable) {
        return Optional.of(file);
      }
    }
    return Stream.concat(set.files().stream(), set.extras().stream())
        .flatMap(
            name ->
                Source.find(folder, name)
                    .filter(file -> !fits(set, name, Source.of(file)))
                    .stream())
        .findFirst();
  }
}
