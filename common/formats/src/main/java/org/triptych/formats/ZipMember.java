package org.triptych.formats;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Picks the file to read from a zip archive. */
final class ZipMember {
  private ZipMember() {}

  /** The one file with one of these names, or else the archive's only file. */
  static Source of(Source archive, List<String> usualNames) {
    List<String> files = new ArrayList<>();
    try (ZipInputStream zip = open(archive)) {
      InputStream content = new CappedStream(zip);
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        if (entry.getName().matches("\\[Content_Types]\\.xml|xl/.*\\.xml(\\.rels)?")) {
          return archive; // A workbook, which has a reader and a limit of its own.
        }
        InputException.require(
            entry.getSize() >> 30 < Limits.UNPACKED_GIGABYTES,
            archive.name()
                + " unpacks to over "
                + Limits.UNPACKED_GIGABYTES
                + " GB; unpack it yourself");
        content.transferTo(OutputStream.nullOutputStream());
        if (!entry.isDirectory() && !entry.getName().matches("__MACOSX/.*|(.*/)?\\..*")) {
          files.add(entry.getName());
        }
      }
    } catch (IOException e) {
      throw archive.failure(e);
    } catch (IllegalArgumentException e) {
      throw new InputException(archive.name() + " is a damaged zip archive", e);
    }
    List<String> usual =
        files.stream()
            .filter(
                file -> usualNames.contains(file.replaceFirst(".*/", "").toLowerCase(Locale.ROOT)))
            .toList();
    List<String> chosen = usual.isEmpty() ? files : usual;
    InputException.require(
        !chosen.isEmpty(), archive.name() + " is not a zip archive, or is an empty one");
    InputException.require(
        chosen.size() == 1,
        archive.name()
            + " holds several files ("
            + String.join(", ", chosen.stream().limit(10).toList())
            + "); unpack it, and name the one to read");
    return archive.reopened(
        archive.name() + "/" + chosen.get(0), () -> member(archive, chosen.get(0)));
  }

  private static InputStream member(Source archive, String name) throws IOException {
    ZipInputStream zip = open(archive);
    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      if (entry.getName().equals(name)) {
        return zip;
      }
    }
    zip.close();
    throw new FileNotFoundException(name);
  }

  /** Every byte is a character in this encoding, so no name from Windows can fail to decode. */
  private static ZipInputStream open(Source archive) throws IOException {
    return new ZipInputStream(archive.bytes(), StandardCharsets.ISO_8859_1);
  }
}
