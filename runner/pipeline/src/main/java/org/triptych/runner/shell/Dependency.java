package org.triptych.runner.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.triptych.data.FileChecksum;
import org.triptych.formats.Checksums;
import org.triptych.system.Programs;

/**
 * Something that a step turned out to use. Whether it has changed can be told without starting
 * anything.
 *
 * @param checksum what it was when the step ended
 */
public record Dependency(Kind kind, String name, String checksum) {
  /** What the name is of. */
  public enum Kind {
    /** Which file this name finds along {@code PATH}. */
    PROGRAM,
    VARIABLE,
    /** A folder of installed packages. */
    LIBRARY,
    FILE
  }

  static Dependency of(Kind kind, String name) throws IOException {
    String state =
        switch (kind) {
          case PROGRAM -> Programs.find(name).toString();
          case VARIABLE -> Optional.ofNullable(System.getenv(name)).toString();
          case LIBRARY -> new Library(Path.of(name)).checksum();
          case FILE ->
              Files.isRegularFile(Path.of(name)) && Files.isReadable(Path.of(name))
                  ? FileChecksum.of(Path.of(name))
                  : "absent";
        };
    return new Dependency(kind, name, Checksums.sha256(name + state).substring(0, 32));
  }

  boolean hasChanged() throws IOException {
    return !equals(of(kind, name));
  }

  /** What the user would call it. */
  String label() {
    return switch (kind) {
          case PROGRAM -> "the program ";
          case VARIABLE -> "the variable ";
          case LIBRARY -> "the packages in ";
          case FILE -> "the file ";
        }
        + name;
  }
}
