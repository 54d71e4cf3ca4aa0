package org.triptych.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.triptych.formats.Limits;
import org.triptych.formats.Source;

/**
 * Turns standard input and named pipes into files, since a reader may pass over its input twice.
 */
public final class Pipes {
  private Pipes() {}

  static boolean isStandardInput(Path file) {
    return file.toString().equals("-");
  }

  static boolean isPipe(Path file) {
    return isStandardInput(file)
        || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
  }

  /** A copy that only this user may read, and that goes when the process ends. */
  static Path copy(Path pipe) {
    try {
      Path copy = Files.createTempFile("triptych-input", "");
      copy.toFile().deleteOnExit();
      try (InputStream in = isStandardInput(pipe) ? System.in : new FileInputStream(pipe.toFile());
          OutputStream out = Files.newOutputStream(copy)) {
        byte[] buffer = new byte[1 << 16];
        long size = 0;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
          size += count;
          if (size >> 30 >= Limits.UNPACKED_GIGABYTES) {
            throw new IOException(
                "it gives over " + Limits.UNPACKED_GIGABYTES + " GB; save it as a file");
          }
          out.write(buffer, 0, count);
        }
      }
      return copy;
    } catch (IOException e) {
      throw Source.of(pipe).failure(e);
    }
  }

  /** The arguments for another process, which cannot read this one's pipes. */
  static List<String> asFiles(List<String> arguments) {
    return arguments.stream()
        .map(
            argument -> {
              int start = argument.startsWith("--") ? argument.indexOf('=') + 1 : 0;
              String value = argument.substring(start);
              return value.equals("-")
                      || (value.matches("/(dev|proc)/.*") && isPipe(Path.of(value)))
                  ? argument.substring(0, start) + copy(Path.of(value))
                  : argument;
            })
        .toList();
  }

  /** A file, or what comes through a pipe, which can then be read more than once. */
  public static Source open(Path file) {
    return isPipe(file)
        ? new Source(name(file), Source.of(copy(file)).opener(), UTF_8)
        : Source.of(file);
  }

  static String name(Path pipe) {
    return isStandardInput(pipe) ? "standard input" : pipe.toString();
  }
}
