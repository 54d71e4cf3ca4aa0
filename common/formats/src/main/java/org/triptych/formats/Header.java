package org.triptych.formats;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The row that names a table's columns. Names match whatever their case, their punctuation and a
 * type such as {@code :token}.
 */
public final class Header {
  private static final Pattern TYPE = Pattern.compile(":(token|float)(seq)?$");

  private final Row row;
  private final List<String> present;

  public Header(Row row) {
    this.row = row;
    present = row.cells().stream().map(Header::key).toList();
  }

  public Row row() {
    return row;
  }

  /** The column with the first of these names that the header has, or -1. */
  public int column(List<String> names) {
    return names.stream()
        .mapToInt(name -> present.indexOf(key(name)))
        .filter(column -> column >= 0)
        .findFirst()
        .orElse(-1);
  }

  public boolean has(List<String> names) {
    return column(names) >= 0;
  }

  /** The column of this name, which must be there. */
  public int required(String name) {
    int column = column(List.of(name));
    if (column < 0) {
      throw row.error(
          "no column is named \"" + name + "\"; the columns are " + String.join(", ", row.cells()));
    }
    return column;
  }

  /** The names as they are compared. */
  public List<String> keys() {
    return present;
  }

  /** Runs for every usual name against each of the first rows, so plain names take a short way. */
  static String key(String name) {
    StringBuilder kept = new StringBuilder();
    boolean otherWidth = false;
    for (int at = 0; at < name.length(); at++) {
      char each = name.charAt(at);
      otherWidth |= each > 0xFF00;
      if (!Character.isWhitespace(each) && "_.#-\u00a0\ufeff".indexOf(each) < 0) {
        kept.append(each);
      }
    }
    String key = otherWidth ? Normalizer.normalize(kept, Normalizer.Form.NFKC) : kept.toString();
    key = key.toLowerCase(Locale.ROOT);
    return key.indexOf(':') < 0 ? key : TYPE.matcher(key).replaceFirst("");
  }
}
