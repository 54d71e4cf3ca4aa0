package org.triptych.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedReader;
import org.tukaani.xz.XZInputStream;

/**
 * A named file on any file system. A name that ends in {@code .gz} or {@code .xz} is decompressed.
 *
 * @param badRows told of each row that cannot be used; unless it throws, the row is skipped
 * @param columns those that the user named, each as {@code NAME} or {@code FIELD=NAME}
 * @param notes told how the file was understood
 * @param columnPrefix what the user writes before a field's name to mean this file
 */
public record Source(
    String name,
    Opener opener,
    Charset charset,
    Consumer<InputException> badRows,
    List<String> columns,
    Consumer<String> notes,
    String columnPrefix) {
  private static final int BUFFER = 1 << 16;
  private static final int XZ_KILOBYTES = 1 << 18;

  /** Opens the stored bytes, as often as asked. */
  public interface Opener {
    InputStream open() throws IOException;
  }

  public Source(String name, Opener opener, Charset charset, Consumer<InputException> badRows) {
    this(name, opener, charset, badRows, List.of(), note -> {}, "");
  }

  /** A file whose first bad row ends the reading. */
  public Source(String name, Opener opener, Charset charset) {
    this(
        name,
        opener,
        charset,
        fault -> {
          throw new InputException(String.valueOf(fault.getMessage()), fault);
        });
  }

  /** A local UTF-8 file. */
  public static Source of(Path file) {
    return new Source(file.toString(), () -> Files.newInputStream(file), UTF_8);
  }

  /** Text held in memory. */
  public static Source ofText(String name, String text) {
    return new Source(name, () -> new ByteArrayInputStream(text.getBytes(UTF_8)), UTF_8);
  }

  /** The file of this name in a folder, compressed or not. */
  public static Optional<Path> find(Path folder, String name) {
    return Stream.of("", ".xz", ".gz")
        .map(suffix -> folder.resolve(name + suffix))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  public Source encodedAs(Charset other) {
    return new Source(name, opener, other, badRows, columns, notes, columnPrefix);
  }

  public Source onBadRows(Consumer<InputException> handler) {
    return new Source(name, opener, charset, handler, columns, notes, columnPrefix);
  }

  public Source withColumns(List<String> named) {
    return new Source(name, opener, charset, badRows, List.copyOf(named), notes, columnPrefix);
  }

  /** Takes those of these columns that are named after this prefix. */
  public Source withColumns(List<String> named, String prefix) {
    List<String> own =
        named.stream()
            .filter(each -> each.startsWith(prefix))
            .map(each -> each.substring(prefix.length()))
            .toList();
    return new Source(name, opener, charset, badRows, own, notes, prefix);
  }

  public Source onNotes(Consumer<String> handler) {
    return new Source(name, opener, charset, badRows, columns, handler, columnPrefix);
  }

  /** Whether the name has this ending, letter case and compression aside. */
  public boolean hasExtension(String extension) {
    return name.toLowerCase(Locale.ROOT).replaceFirst("\\.(gz|xz)$", "").endsWith(extension);
  }

  /**
   * This file or, if it is a zip archive, the one in it with one of these names, or its only one.
   * The first bytes tell how it is packed, since a pipe has no name that could.
   */
  public Source unzipped(List<String> usualNames) {
    InputException.require(
        !hasExtension(".xls") && !hasExtension(".ods"),
        name + " is a kind of spreadsheet that is not read; save it as CSV or .xlsx");
    String start = firstBytes();
    Source plain =
        start.startsWith("1f8b") || start.startsWith("fd377a58")
            ? reopened(name, () -> unpack(opener.open(), start.startsWith("fd")))
            : this;
    return !hasExtension(".xlsx") && (hasExtension(".zip") || plain.isZip())
        ? ZipMember.of(plain, usualNames)
        : plain;
  }

  Source reopened(String otherName, Opener other) {
    return new Source(otherName, other, charset, badRows, columns, notes, columnPrefix);
  }

  public boolean isWorkbook() {
    return hasExtension(".xlsx") || isZip();
  }

  /** The text up to so many characters, with \n for each line break and no byte order mark. */
  public String start(int characters) {
    try (Reader in = new BoundedReader(text(), characters + 1)) {
      return IOUtils.toString(in).replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
    } catch (IOException e) {
      throw failure(e);
    }
  }

  boolean isZip() {
    return firstBytes().equals("504b0304");
  }

  private String firstBytes() {
    try (InputStream in = bytes()) {
      return HexFormat.of().formatHex(in.readNBytes(4));
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** The text, strictly decoded. */
  public Reader text() throws IOException {
    return new InputStreamReader(bytes(), charset.newDecoder());
  }

  /** Does the work of one row, and returns whether the row was good. */
  public boolean takeRow(Runnable work) {
    try {
      work.run();
      return true;
    } catch (InputException fault) {
      badRows.accept(fault);
      return false;
    }
  }

  /** The decompressed bytes. */
  public InputStream bytes() throws IOException {
    InputStream stored = new BufferedInputStream(opener.open(), BUFFER);
    String lowerCase = name.toLowerCase(Locale.ROOT);
    return lowerCase.endsWith(".xz") || lowerCase.endsWith(".gz")
        ? unpack(stored, lowerCase.endsWith(".xz"))
        : stored;
  }

  private static InputStream unpack(InputStream in, boolean xz) throws IOException {
    return new CappedStream(
        xz ? new XZInputStream(in, XZ_KILOBYTES) : new GZIPInputStream(in, BUFFER));
  }

  /** Says in the user's terms why this file could not be read. */
  public InputException failure(IOException cause) {
    String reason;
    if (cause instanceof CharacterCodingException) {
      reason = "is not " + charset.name() + " text; name its encoding with --encoding";
    } else if (cause instanceof NoSuchFileException || cause instanceof FileNotFoundException) {
      reason = "does not exist";
    } else if (cause instanceof AccessDeniedException) {
      reason = "may not be read by this user";
    } else if (cause instanceof EOFException) {
      reason = "is cut off";
    } else {
      reason = "cannot be read: " + cause.getMessage();
    }
    return new InputException(name + " " + reason, cause);
  }
}
