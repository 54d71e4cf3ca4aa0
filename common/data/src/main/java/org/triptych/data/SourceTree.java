package org.triptych.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.triptych.formats.Checksums;

/**
 * The files that match a glob in a {@code .tar.gz} with one top folder. GitHub makes such an
 * archive on request, and does not promise the same bytes twice. Nothing of it is unpacked to disk.
 */
record SourceTree(Path archive, String glob) {
  private static final int LARGEST_FILE = 64 << 20;

  void forEach(Derivation.Visitor visitor) throws IOException {
    PathMatcher wanted = FileSystems.getDefault().getPathMatcher("glob:" + glob);
    try (InputStream stored = Files.newInputStream(archive);
        var tar = new TarArchiveInputStream(new GZIPInputStream(stored, 1 << 16), "UTF-8")) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        String path = entry.getName().substring(entry.getName().indexOf('/') + 1);
        // The globs are ASCII, and outside a UTF-8 locale a Path can hold nothing else.
        if (entry.isFile()
            && !entry.isSymbolicLink()
            && wanted.matches(Path.of(path.replaceAll("[^ -~]", "_")))) {
          visitor.visit(path, tar.readNBytes(LARGEST_FILE));
        }
      }
    }
  }

  /** The SHA-256 of what {@code sha256sum} prints for the files, in the order of their paths. */
  String checksum() throws IOException {
    Map<String, String> byPath = new TreeMap<>();
    forEach(
        (path, bytes) ->
            byPath.put(path, HexFormat.of().formatHex(Checksums.digest("SHA-256").digest(bytes))));
    return Checksums.sha256(
        byPath.entrySet().stream()
            .map(file -> file.getValue() + "  " + file.getKey() + "\n")
            .collect(Collectors.joining()));
  }
}
