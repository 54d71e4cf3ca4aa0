package org.triptych.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.triptych.documents.Documents;
import org.triptych.formats.Source;

/** Small data sets and archives. */
final class Demo {
  private Demo() {}

  /** A catalogue entry named "demo" with these further keys. */
  static DataSet set(String yaml) {
    String entry = "name: demo\ntitle: Demo\nlicence: for tests only\n" + yaml;
    return Documents.read(Source.ofText("catalogue.yaml", entry), DataSet.class);
  }

  static byte[] zip(String name, String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(name));
      zip.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  /** {@code files} holds each path and then its text. */
  static byte[] tree(String top, List<String> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes), "UTF-8")) {
      for (int i = 0; i < files.size(); i += 2) {
        byte[] text = files.get(i + 1).getBytes(UTF_8);
        TarArchiveEntry entry = new TarArchiveEntry(top + "/" + files.get(i));
        entry.setSize(text.length);
        tar.putArchiveEntry(entry);
        tar.write(text);
        tar.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }
}
