package org.triptych.runner.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.triptych.data.FileChecksum;

/** The whole paths that a script in any language names, as in {@code read.csv("~/survey.csv")}. */
final class QuotedPaths {
  private static final int SCRIPT_BYTES = 1 << 20;
  private static final Pattern SCRIPT =
      Pattern.compile("(?i).*\\.(py|r|rmd|qmd|jl|m|do|pl|rb|js|java|ya?ml|toml)");
  private static final Pattern QUOTED = Pattern.compile("(['\"])(~?/[^'\"\\n\\x00]{1,1000})\\1");

  /** Every unit of a step asks about the same scripts. */
  private static final Map<String, List<String>> KNOWN = new ConcurrentHashMap<>();

  private QuotedPaths() {}

  /** What the script fills in, such as {@code {year}}, becomes a star. Other files name none. */
  static List<String> in(Path file) throws IOException {
    if (!SCRIPT.matcher(file.toString()).matches()
        || !Files.isRegularFile(file)
        || !Files.isReadable(file)) {
      return List.of();
    }
    String version = file + FileChecksum.of(file);
    List<String> paths = KNOWN.get(version);
    if (paths == null) {
      try (InputStream in = Files.newInputStream(file)) {
        paths =
            QUOTED
                .matcher(new String(in.readNBytes(SCRIPT_BYTES), UTF_8))
                .results()
                .map(quoted -> quoted.group(2).replaceAll("\\$?\\{[^}]*}|%\\d*[sd]", "*"))
                .distinct()
                .toList();
      }
      KNOWN.put(version, paths);
    }
    return paths;
  }
}
