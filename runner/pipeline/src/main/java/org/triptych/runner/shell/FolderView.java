package org.triptych.runner.shell;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The experiment's folder as one step is to find it. Each path has a state: a file's checksum,
 * {@link #FOLDER}, or {@link #LINK} and its target.
 */
public final class FolderView {
  public static final String FOLDER = "folder";
  static final String LINK = "link to ";
  static final String DELETED = "deleted";

  private final NavigableMap<String, String> content = new TreeMap<>();
  private final Map<String, Path> sources = new HashMap<>();

  public static boolean isFile(String state) {
    return !state.equals(FOLDER) && !state.equals(DELETED) && !state.startsWith(LINK);
  }

  /** Lays these states over those so far. {@code files} finds the bytes of each that is a file. */
  public void add(Map<String, String> states, Function<String, Path> files) {
    new TreeMap<>(states)
        .forEach(
            (name, state) -> {
              if (!state.equals(FOLDER)) {
                // '0' is the character after the slash.
                content.subMap(name + "/", name + "0").clear();
              }
              if (state.equals(DELETED)) {
                content.remove(name);
                return;
              }
              content.put(name, state);
              sources.put(name, files.apply(name));
              for (int end = name.indexOf('/'); end > 0; end = name.indexOf('/', end + 1)) {
                content.put(name.substring(0, end), FOLDER);
              }
            });
  }

  /** Takes out the files and links that pass a test, and returns the changes that this comes to. */
  public Map<String, String> remove(Predicate<String> unwanted) {
    Map<String, String> removed =
        content.keySet().stream()
            .filter(name -> !FOLDER.equals(content.get(name)) && unwanted.test(name))
            .collect(Collectors.toMap(name -> name, any -> DELETED));
    content.keySet().removeAll(removed.keySet());
    return removed;
  }

  NavigableMap<String, String> content() {
    return content;
  }

  Path source(String name) {
    return requireNonNull(sources.get(name));
  }
}
