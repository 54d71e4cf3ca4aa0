package org.triptych.formats;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a text file, strictly decoded, with their numbers. */
public final class Lines implements AutoCloseable {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final Source source;
  private final BufferedReader reader;
  private long number;

  /** Takes one line that is not blank. */
  public interface Handler {
    void accept(String line, long number);
  }

  public Lines(Source source) {
    this.source = source;
    try {
      reader = new BufferedReader(new ShortLines(source.text()), 1 << 16);
    } catch (IOException e) {
      throw source.failure(e);
    }
  }

  /** Hands over every line that is not blank. */
  public static void forEach(Source source, Handler handler) {
    try (Lines lines = new Lines(source)) {
      for (String line = lines.next(); line != null; line = lines.next()) {
        if (!line.isBlank()) {
          String text = line;
          source.takeRow(() -> handler.accept(text, lines.number()));
        }
      }
    }
  }

  /** The lines that are not blank, stripped. */
  public static List<String> all(Source source) {
    List<String> all = new ArrayList<>();
    forEach(source, (line, number) -> all.add(line.strip()));
    return all;
  }

  /** The next line, or null at the end. */
  public @Nullable String next() {
    try {
      String line = reader.readLine();
      number++;
      if (number == 1 && line != null && line.indexOf(0) >= 0) {
        // Without its byte order mark, UTF-16 decodes as UTF-8 full of these.
        throw new CharacterCodingException();
      }
      return number == 1 && line != null && line.startsWith(BYTE_ORDER_MARK)
          ? line.substring(1)
          : line;
    } catch (IOException e) {
      throw source.failure(e);
    }
  }

  /** Ends the reading before a file without line breaks can fill the memory. */
  private final class ShortLines extends FilterReader {
    private int unbroken;

    ShortLines(Reader in) {
      super(in);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      int first = 0;
      while (first < count && !isBreak(buffer[offset + first])) {
        first++;
      }
      unbroken += first;
      if (unbroken > Limits.LINE_CHARACTERS) {
        throw InputException.at(
            source.name(),
            number + 1,
            "the line is longer than " + Limits.LINE_CHARACTERS + " characters");
      }
      if (first < count) {
        unbroken = 0;
        while (!isBreak(buffer[offset + count - 1 - unbroken])) {
          unbroken++;
        }
      }
      return count;
    }

    private static boolean isBreak(char character) {
      return character == '\n' || character == '\r';
    }
  }

  /** The number of the line last returned, from 1. */
  public long number() {
    return number;
  }

  @Override
  public void close() {
    try {
      reader.close();
    } catch (IOException e) {
      throw source.failure(e);
    }
  }
}
