package org.triptych.formats;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** What divides the cells of a line. */
enum Separator {
  TAB("\t", "divided by tabs"),
  COLONS("::", "divided by ::"),
  COMMA(",", "divided by commas"),
  SEMICOLON(";", "divided by semicolons"),
  BAR("|", "divided by |"),
  SPACE(" ", "divided by spaces"),
  NONE("\0", "one column");

  private static final Pattern SPACES = Pattern.compile("[\\s\\u3000]+");

  final String text;
  final String description;

  Separator(String text, String description) {
    this.text = text;
    this.description = description;
  }

  /** Whether quotes must follow RFC 4180. In the other forms a stray quote is plain text. */
  boolean quotesStrictly() {
    return this == COMMA || this == SEMICOLON;
  }

  /** Whether the line ends inside a quoted cell, given whether it starts in one. */
  boolean leavesQuoteOpen(String line, boolean startsOpen) {
    boolean open = startsOpen;
    for (int at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
      if (!open) {
        int start = at;
        while (quotesStrictly() && start > 0 && line.charAt(start - 1) == ' ') {
          start--;
        }
        open = start == 0 || line.startsWith(text, start - text.length());
      } else if (line.startsWith("\"", at + 1)) {
        at++;
      } else {
        open = false;
      }
    }
    return open;
  }

  /** The stripped cells, or nothing if the quotes are malformed. */
  Optional<String[]> splitQuoted(String record) {
    return parse(record, quotesStrictly()).or(() -> parse(record, false));
  }

  private Optional<String[]> parse(String record, boolean spacesBeforeQuotes) {
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(text)
            .setIgnoreSurroundingSpaces(spacesBeforeQuotes)
            .build();
    try (CSVParser parser = CSVParser.parse(this == SPACE ? record.strip() : record, format)) {
      return Optional.of(
          parser.iterator().next().stream().map(String::strip).toArray(String[]::new));
    } catch (IOException | UncheckedIOException malformed) {
      return Optional.empty();
    }
  }

  /** The stripped cells of a line whose quotes, if any, are text. */
  String[] split(String line) {
    if (this == SPACE) {
      return SPACES.split(line.strip());
    }
    String[] cells = new String[4];
    int count = 0;
    for (int start = 0; start <= line.length(); ) {
      int end = text.length() == 1 ? line.indexOf(text.charAt(0), start) : colons(line, start);
      end = end < 0 ? line.length() : end;
      cells = count < cells.length ? cells : Arrays.copyOf(cells, 2 * count);
      cells[count++] = line.substring(start, end).strip();
      start = end + text.length();
    }
    return count == cells.length ? cells : Arrays.copyOf(cells, count);
  }

  /** On cells as short as ratings, a plain loop is quicker than a search for text. */
  private static int colons(String line, int from) {
    for (int at = from + 1; at < line.length(); at++) {
      if (line.charAt(at) == ':' && line.charAt(at - 1) == ':') {
        return at - 1;
      }
    }
    return -1;
  }
}
