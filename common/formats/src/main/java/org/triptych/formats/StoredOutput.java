package org.triptych.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.List;
import java.util.zip.CRC32C;

/** Writes the values of a {@link StoredFormat}, little-endian. An array follows its length. */
public final class StoredOutput {
  private final FileChannel channel;
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
  private final CRC32C checksum = new CRC32C();

  StoredOutput(FileChannel channel) {
    this.channel = channel;
  }

  public void integer(int value) throws IOException {
    room().putInt(value);
  }

  public void number(double value) throws IOException {
    room().putDouble(value);
  }

  public void integers(int[] values) throws IOException {
    integer(values.length);
    for (int value : values) {
      integer(value);
    }
  }

  public void numbers(double[] values) throws IOException {
    integer(values.length);
    for (double value : values) {
      number(value);
    }
  }

  public void bytes(ByteBuffer values) throws IOException {
    integer(values.remaining());
    raw(values.duplicate());
  }

  public void text(String value) throws IOException {
    bytes(ByteBuffer.wrap(value.getBytes(UTF_8)));
  }

  /** The end of each text, then the bytes of all, so that one can be read without the others. */
  public void texts(List<String> values) throws IOException {
    integer(values.size());
    int end = 0;
    for (String value : values) {
      end += value.getBytes(UTF_8).length;
      integer(end);
    }
    integer(end);
    for (String value : values) {
      raw(ByteBuffer.wrap(value.getBytes(UTF_8)));
    }
  }

  void raw(ByteBuffer values) throws IOException {
    while (values.hasRemaining()) {
      int length = Math.min(room().remaining(), values.remaining());
      buffer.put(values.slice(values.position(), length));
      values.position(values.position() + length);
    }
  }

  void finish() throws IOException {
    flush();
    integer((int) checksum.getValue());
    flush();
  }

  private ByteBuffer room() throws IOException {
    if (buffer.remaining() < Double.BYTES) {
      flush();
    }
    return buffer;
  }

  private void flush() throws IOException {
    checksum.update(buffer.flip().duplicate());
    while (buffer.hasRemaining()) {
      channel.write(buffer);
    }
    buffer.clear();
  }
}
