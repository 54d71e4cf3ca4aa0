package org.triptych.itemcf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import org.triptych.formats.TableReader;

/**
 * Reads the commonest kind of ratings file straight from its bytes: nothing but plain numbers and
 * one separator. At anything else it gives up, and the file is read again by the rules for all
 * tables.
 */
final class PlainRatings {
  private static final int BLOCK = 1 << 18;
  private static final int MOST_DIGITS = 15;

  /** Takes one rating. The ids are numbers whose text has no leading zero. */
  interface Sink {
    void add(long user, long item, float value, long time);
  }

  private final RatingColumns columns;
  private final byte[] separator;
  private final Sink sink;
  private final long[] digits;

  /** By cell, the power of ten that its decimals divide it by. */
  private final long[] divisors;

  PlainRatings(RatingColumns columns, TableReader.Delimited form, Sink sink) {
    this.columns = columns;
    this.sink = sink;
    separator = form.separator().getBytes(UTF_8);
    digits = new long[form.width()];
    divisors = new long[form.width()];
  }

  /** Whether every line from this one on, counted from 1, was plain. */
  boolean read(InputStream in, long firstLine) throws IOException {
    byte[] block = new byte[BLOCK + 2];
    long toSkip = firstLine - 1;
    int kept = 0;
    for (boolean more = true; more; ) {
      int size = kept + in.readNBytes(block, kept, BLOCK - kept);
      more = size == BLOCK;
      if (!more) {
        block[size++] = '\n';
      }
      int end = size;
      while (end > 0 && block[end - 1] != '\n') {
        end--;
      }
      int at = 0;
      for (; toSkip > 0 && at < end; at++) {
        // A lone carriage return ends a line too.
        toSkip -= block[at] == '\n' || (block[at] == '\r' && block[at + 1] != '\n') ? 1 : 0;
      }
      while (at >= 0 && at < end) {
        at = line(block, at);
      }
      if (at < 0 || end == 0) {
        return false;
      }
      kept = size - end;
      System.arraycopy(block, end, block, 0, kept);
    }
    return true;
  }

  /** Returns where the next line starts, or -1 if this one is not plain. */
  private int line(byte[] block, int start) {
    int at = start;
    if (block[at] != '\n' && block[at] != '\r') {
      for (int cell = 0; cell < digits.length; cell++) {
        at = number(block, at, cell);
        for (int i = 0; at >= 0 && cell + 1 < digits.length && i < separator.length; i++) {
          at = block[at] == separator[i] ? at + 1 : -1;
        }
        if (at < 0) {
          return -1;
        }
      }
      double value =
          columns.rating() < 0 ? 1 : (double) digits[columns.rating()] / divisors[columns.rating()];
      if (value > 1e6
          || divisors[columns.user()] > 1
          || divisors[columns.item()] > 1
          || (columns.time() >= 0 && divisors[columns.time()] > 1)) {
        return -1;
      }
      sink.add(
          digits[columns.user()],
          digits[columns.item()],
          (float) value,
          columns.time() < 0 ? 0 : digits[columns.time()]);
    }
    at += block[at] == '\r' ? 1 : 0;
    return block[at] == '\n' ? at + 1 : -1;
  }

  /** With so few digits, dividing by the power of ten rounds just as parsing the text does. */
  private int number(byte[] block, int start, int cell) {
    int at = start;
    long value = 0;
    for (; block[at] >= '0' && block[at] <= '9'; at++) {
      value = 10 * value + (block[at] - '0');
    }
    if (at == start || (block[start] == '0' && at > start + 1)) {
      return -1;
    }
    long divisor = 1;
    if (block[at] == '.' && block[at + 1] >= '0' && block[at + 1] <= '9') {
      for (at++; block[at] >= '0' && block[at] <= '9'; at++) {
        value = 10 * value + (block[at] - '0');
        divisor *= 10;
      }
    }
    digits[cell] = value;
    divisors[cell] = divisor;
    return at - start > MOST_DIGITS ? -1 : at;
  }
}
