package org.triptych.runner.shell;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.triptych.runner.experiment.Unit;

/** The files that a unit is to write in its copy of the folder. */
public final class Makes {
  private static final Pattern FIXED_FOLDERS = Pattern.compile("([^*?\\[{]*)/.*");
  private final Map<String, Predicate<String>> patterns = new LinkedHashMap<>();

  /** A pattern that matches a folder stands for all that is in it. */
  public Makes(Unit unit) {
    for (String written : unit.step().makes()) {
      String pattern = Path.of(unit.expand(written)).normalize().toString();
      PathMatcher glob = FileSystems.getDefault().getPathMatcher("glob:" + pattern);
      patterns.put(
          pattern,
          name ->
              Stream.iterate(Path.of(name), Objects::nonNull, Path::getParent)
                  .anyMatch(path -> path.toString().equals(pattern) || glob.matches(path)));
    }
  }

  private boolean names(String file) {
    return patterns.values().stream().anyMatch(pattern -> pattern.test(file));
  }

  /**
   * Takes the shipped ones out of the view, and returns those changes. Their folders are there,
   * though git keeps no empty one.
   */
  public Map<String, String> clear(FolderView view) {
    Map<String, String> removed = view.remove(this::names);
    patterns.keySet().stream()
        .map(FIXED_FOLDERS::matcher)
        .filter(Matcher::matches)
        .map(found -> found.group(1))
        .filter(folder -> !view.content().containsKey(folder))
        .forEach(folder -> view.add(Map.of(folder, FolderView.FOLDER), Path::of));
    return removed;
  }

  /** Those among a step's changes. */
  public List<String> among(Map<String, String> changes) {
    return changes.entrySet().stream()
        .filter(change -> FolderView.isFile(change.getValue()) && names(change.getKey()))
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }

  /** The first pattern for which it wrote no file. */
  public Optional<String> unmet(Map<String, String> changes) {
    List<String> made = among(changes);
    return patterns.entrySet().stream()
        .filter(pattern -> made.stream().noneMatch(pattern.getValue()))
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
