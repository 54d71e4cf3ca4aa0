package org.triptych.formats;

import java.util.List;

/**
 * Something that a command needs from each row of a table.
 *
 * @param name what messages and {@code --columns} call it
 * @param usualNames of its column, the likeliest first
 */
public record Field(String name, boolean isRequired, List<String> usualNames) {
  /** The usual names are divided by spaces. */
  public static Field required(String name, String usualNames) {
    return new Field(name, true, List.of(usualNames.split(" ")));
  }

  public static Field optional(String name, String usualNames) {
    return new Field(name, false, List.of(usualNames.split(" ")));
  }
}
