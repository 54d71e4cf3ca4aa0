package org.triptych.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** Reads back, in the same order, what {@link StoredOutput} wrote. */
public final class StoredInput {
  private final ByteBuffer bytes;
  private final int version;

  StoredInput(ByteBuffer bytes, int version) {
    this.bytes = bytes;
    this.version = version;
  }

  /** The version of the format that the file was written in. */
  public int version() {
    return version;
  }

  public int integer() {
    return bytes.getInt();
  }

  public double number() {
    return bytes.getDouble();
  }

  public int[] integers() {
    IntBuffer stored = integerView();
    int[] values = new int[stored.remaining()];
    stored.get(values);
    return values;
  }

  /** The same as {@link #integers}, as a view of the file that takes no heap. */
  public IntBuffer integerView() {
    return take(Math.multiplyExact(integer(), Integer.BYTES)).asIntBuffer();
  }

  public double[] numbers() {
    DoubleBuffer stored = take(Math.multiplyExact(integer(), Double.BYTES)).asDoubleBuffer();
    double[] values = new double[stored.remaining()];
    stored.get(values);
    return values;
  }

  /** A view of the file, which takes no heap. */
  public ByteBuffer bytes() {
    return take(integer());
  }

  public String text() {
    return UTF_8.decode(bytes()).toString();
  }

  /** Texts that stay in the file until each is asked for. */
  public List<String> texts() {
    return new MappedTexts(take(Math.multiplyExact(integer(), Integer.BYTES)), bytes());
  }

  private ByteBuffer take(int length) {
    ByteBuffer part = bytes.slice(bytes.position(), length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.position(bytes.position() + length);
    return part;
  }

  private static final class MappedTexts extends AbstractList<String> implements RandomAccess {
    private final ByteBuffer ends;
    private final ByteBuffer content;

    MappedTexts(ByteBuffer ends, ByteBuffer content) {
      this.ends = ends;
      this.content = content;
    }

    @Override
    public String get(int index) {
      int start = index == 0 ? 0 : ends.getInt((index - 1) * Integer.BYTES);
      int end = ends.getInt(index * Integer.BYTES);
      byte[] text = new byte[end - Objects.checkFromToIndex(start, end, content.limit())];
      content.get(start, text);
      return new String(text, UTF_8);
    }

    @Override
    public int size() {
      return ends.limit() / Integer.BYTES;
    }
  }
}
