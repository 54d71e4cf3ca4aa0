package org.triptych.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.CRC32C;

/**
 * A versioned binary file: its kind, a version, the content, and a checksum of all that. It is
 * written atomically, and read through a memory map, so a file may have up to 2 GB.
 *
 * @param version the one written; the parser is also given files of earlier ones
 * @param kind what the file is, as its first line and error messages say it
 */
public record StoredFormat(String kind, int version) {
  /** Writes the content. */
  public interface Content {
    void writeTo(StoredOutput out) throws IOException;
  }

  public void write(Path file, Content content) throws IOException {
    InputException.require(
        !Files.isRegularFile(file)
            || Arrays.equals(start(file), Arrays.copyOf(magic(), start(file).length)),
        file + " exists and is not a Triptych " + kind + ", so it is not overwritten");
    AtomicFile.write(
        file,
        partial -> {
          try (FileChannel channel =
              FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            StoredOutput out = new StoredOutput(channel);
            out.raw(ByteBuffer.wrap(magic()));
            out.integer(version);
            content.writeTo(out);
            out.finish();
            InputException.require(
                channel.size() <= Integer.MAX_VALUE,
                "the " + kind + " would be over 2 GB; divide the input");
            channel.force(true);
          }
        });
  }

  /** Whether the file begins like one of this kind. */
  public boolean describes(Path file) {
    return Files.isRegularFile(file) && Arrays.equals(start(file), magic());
  }

  private byte[] start(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(magic().length);
    } catch (IOException e) {
      throw Source.of(file).failure(e);
    }
  }

  /** Checks the file, then has its content parsed. */
  public <T> T read(Path file, Function<StoredInput, T> parser) {
    InputException.require(Files.exists(file), file + " does not exist");
    InputException.require(describes(file), file + " is not a Triptych " + kind);
    return readIfWhole(file, true, parser)
        .orElseThrow(
            () ->
                new InputException(file + " is cut off or damaged; build the " + kind + " again"));
  }

  /**
   * Gives nothing for a file that is missing or damaged. Without the {@code checksum}, only what is
   * parsed is read.
   */
  public <T> Optional<T> readIfWhole(Path file, boolean checksum, Function<StoredInput, T> parser) {
    ByteBuffer bytes;
    try (FileChannel channel = FileChannel.open(file)) {
      bytes =
          channel
              .map(FileChannel.MapMode.READ_ONLY, 0, Math.min(channel.size(), Integer.MAX_VALUE))
              .order(ByteOrder.LITTLE_ENDIAN);
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw Source.of(file).failure(e);
    }
    int end = bytes.limit() - Integer.BYTES;
    if (end < magic().length + Integer.BYTES
        || !bytes.slice(0, magic().length).equals(ByteBuffer.wrap(magic()))
        || (checksum && checksumOf(bytes.slice(0, end)) != bytes.getInt(end))) {
      return Optional.empty();
    }
    int stored = bytes.position(magic().length).getInt();
    InputException.require(
        stored >= 1 && stored <= version,
        file
            + " has format version "
            + stored
            + ", and this Triptych reads version "
            + version
            + "; upgrade it");
    try {
      return Optional.of(parser.apply(new StoredInput(bytes.limit(end), stored)));
    } catch (BufferUnderflowException
        | IndexOutOfBoundsException
        | IllegalArgumentException
        | ArithmeticException damaged) {
      return Optional.empty();
    }
  }

  private static int checksumOf(ByteBuffer bytes) {
    CRC32C checksum = new CRC32C();
    checksum.update(bytes);
    return (int) checksum.getValue();
  }

  private byte[] magic() {
    return ("Triptych " + kind + "\n").getBytes(UTF_8);
  }
}
