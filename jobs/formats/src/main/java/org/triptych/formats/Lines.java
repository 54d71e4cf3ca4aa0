package org.triptych.formats;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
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
      reader =
          new BufferedReader(
              new InputStreamReader(source.bytes(), source.charset().newDecoder()), 1 << 16);
    } catch (IOException e) {
      throw source.failure(e);
    }
  }

  /** Hands over every line that is not blank. */
  public static void forEach(Source source, Handler handler) {
    try (Lines lines = new Lines(source)) {
      for (String line = lines.next(); line != null; line = lines.next()) {
        if (!line.isBlank()) {
          handler.accept(line, lines.number());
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
      return number == 1 && line != null && line.startsWith(BYTE_ORDER_MARK)
          ? line.substring(1)
          : line;
    } catch (IOException e) {
      throw source.failure(e);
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
