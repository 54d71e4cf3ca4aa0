package org.triptych.data;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.triptych.formats.Checksums;

/** Knows a file by its bytes, and reads them again only if the file system shows a change. */
public final class FileChecksum {
  private static final Map<Path, Known> KNOWN = new ConcurrentHashMap<>();

  private record Known(String stamp, String checksum) {}

  private FileChecksum() {}

  /** Its SHA-256. */
  public static String of(Path file) throws IOException {
    String stamp = stamp(file);
    Known known = KNOWN.get(file);
    if (known != null && known.stamp().equals(stamp)) {
      return known.checksum();
    }
    boolean settled = isSettled(file);
    String checksum = Checksums.of(Files.newInputStream(file), "SHA-256");
    if (settled) {
      KNOWN.put(file, new Known(stamp, checksum));
    }
    return checksum;
  }

  /** The same, and whether it can be executed. */
  public static String withMode(Path file) throws IOException {
    return of(file) + (Files.isExecutable(file) ? " executable" : "");
  }

  /** Differs after any change of the file, since no program can set its {@code ctime} back. */
  public static String stamp(Path file) throws IOException {
    return new TreeMap<>(Files.readAttributes(file, "unix:size,lastModifiedTime,ctime,ino"))
        .toString();
  }

  /** A second change within one tick of the file system's clock would leave the stamp as it is. */
  private static boolean isSettled(Path file) throws IOException {
    Instant changed =
        ((FileTime) requireNonNull(Files.getAttribute(file, "unix:ctime"))).toInstant();
    boolean coarse = changed.equals(changed.truncatedTo(ChronoUnit.MILLIS));
    Duration tick = Duration.ofMillis(coarse ? 2000 : 20);
    return changed.plus(tick).isBefore(Instant.now());
  }
}
