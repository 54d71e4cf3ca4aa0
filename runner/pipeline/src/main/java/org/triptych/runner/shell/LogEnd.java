package org.triptych.runner.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The last lines that a failed command printed. */
public record LogEnd(List<String> lines) {
  private static final int SHOWN = 10;
  private static final int BYTES = 4000;
  private static final int MOST_QUOTED = 200;
  private static final int SHORTEST_SECRET = 6;
  private static final Pattern ERROR =
      Pattern.compile("(?i).*(error|exception|not found|no such|cannot|killed|fault).*");
  private static final Pattern FOLDERS = Pattern.compile("(?<![\\w.])(?:file:)?/(?:[^/\\s'\"]+/)+");

  public static LogEnd of(Path log) throws IOException {
    try (InputStream in = Files.newInputStream(log)) {
      in.skipNBytes(Math.max(0, Files.size(log) - BYTES));
      return new LogEnd(
          new String(in.readNBytes(BYTES), UTF_8)
              .lines()
              .filter(line -> !line.isBlank())
              .map(line -> line.replaceFirst("^/.*/notes/run: line ", "run, line "))
              .toList());
    }
  }

  /** For the user's terminal. */
  public String shown() {
    return lines.isEmpty()
        ? "\nIt printed nothing."
        : lines.stream()
            .skip(Math.max(0, lines.size() - SHOWN))
            .collect(Collectors.joining("\n  ", "\nIts last lines:\n  ", ""));
  }

  /**
   * The one that says what was wrong. It goes into the run's verdicts, so it has no path and no
   * value of the user's variables.
   */
  public Optional<String> error() {
    if (lines.isEmpty()) {
      return Optional.empty();
    }
    // R ends with the calls and the warnings, and may put its message on the line after "Error in".
    int at =
        IntStream.range(0, lines.size())
            .filter(line -> lines.get(line).startsWith("Error"))
            .max()
            .orElse(
                IntStream.range(0, lines.size())
                    .filter(line -> ERROR.matcher(lines.get(line)).matches())
                    .max()
                    .orElse(lines.size() - 1));
    String line =
        lines.get(at).strip()
            + (lines.get(at).strip().endsWith(":") && at + 1 < lines.size()
                ? " " + lines.get(at + 1).strip()
                : "");
    for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
      line =
          variable.getValue().length() < SHORTEST_SECRET || variable.getValue().startsWith("/")
              ? line
              : line.replace(variable.getValue(), "$" + variable.getKey());
    }
    String bare = withoutPaths(line).replaceAll("\\e\\[[\\d;]*m|\\p{Cc}", "").replace(" | ", " / ");
    return Optional.of(bare.length() > MOST_QUOTED ? bare.substring(0, MOST_QUOTED) + "…" : bare);
  }

  public static String withoutPaths(String text) {
    return FOLDERS.matcher(text).replaceAll("…/");
  }
}
