package org.triptych.runner.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.triptych.system.Installation;

/** What git is told to ignore in a folder. Neither a repository nor git itself is needed. */
final class GitIgnores {
  private static final Pattern USERS_RULES =
      Pattern.compile("(?im)^\\s*excludesfile\\s*=\\s*\"?(.*?)\"?\\s*$");

  private final Path top;
  private final List<Rule> general = new ArrayList<>();
  private final Map<Path, List<Rule>> byFolder = new HashMap<>();

  /**
   * A line of a {@code .gitignore}. One with a slash counts from its folder, any other at any
   * depth.
   */
  private record Rule(PathMatcher pattern, boolean anchored, boolean foldersOnly, boolean ignores) {
    static Stream<Rule> of(String line) {
      String text = line.replaceFirst("^\uFEFF", "").replaceFirst("(?<!\\\\)\\s+$", "");
      String path = text.replaceFirst("^!", "").replaceFirst("/$", "");
      if (path.isEmpty() || text.startsWith("#")) {
        return Stream.empty();
      }
      String glob =
          path.replaceFirst("^/", "")
              .replaceAll("[{}]", "\\\\$0")
              .replace("[^", "[!")
              .replaceAll("(?<=^|/)\\*\\*/", "{,**/}");
      try {
        PathMatcher pattern = FileSystems.getDefault().getPathMatcher("glob:" + glob);
        return Stream.of(
            new Rule(pattern, path.contains("/"), text.endsWith("/"), !text.startsWith("!")));
      } catch (PatternSyntaxException matchesNothingInGitEither) {
        return Stream.empty();
      }
    }

    boolean matches(Path path, boolean isFolder) {
      return (isFolder || !foldersOnly) && pattern.matches(anchored ? path : path.getFileName());
    }
  }

  /** With {@code inPlace}, the repository around the folder and the user's own rules count too. */
  GitIgnores(Path folder, boolean inPlace) throws IOException {
    Path repository = folder;
    while (inPlace && repository != null && !Files.exists(repository.resolve(".git"))) {
      repository = repository.getParent();
    }
    top = Objects.requireNonNullElse(repository, folder);
    if (inPlace) {
      general.addAll(rules(usersRules()));
      general.addAll(rules(top.resolve(".git/info/exclude")));
    }
  }

  private Path usersRules() throws IOException {
    Path home = Path.of(Installation.variable("HOME").orElse(System.getProperty("user.home")));
    Path settings =
        Installation.variable("XDG_CONFIG_HOME")
            .map(Path::of)
            .orElse(home.resolve(".config"))
            .resolve("git");
    for (Path file :
        List.of(
            top.resolve(".git/config"), home.resolve(".gitconfig"), settings.resolve("config"))) {
      Matcher named = USERS_RULES.matcher(text(file));
      if (named.find()) {
        String rules = named.group(1);
        return rules.startsWith("~/") ? home.resolve(rules.substring(2)) : top.resolve(rules);
      }
    }
    return settings.resolve("ignore");
  }

  private static String text(Path file) throws IOException {
    return Files.isRegularFile(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
  }

  private static List<Rule> rules(Path file) throws IOException {
    return text(file).lines().flatMap(Rule::of).toList();
  }

  /** Whether this very path is ignored, whatever holds for the folders above it. */
  boolean names(Path path, boolean isFolder) throws IOException {
    for (Path folder = path.getParent();
        folder != null && folder.startsWith(top);
        folder = folder.getParent()) {
      List<Rule> rules = byFolder.get(folder);
      if (rules == null) {
        rules = rules(folder.resolve(".gitignore"));
        byFolder.put(folder, rules);
      }
      Optional<Rule> deciding = last(rules, folder.relativize(path), isFolder);
      if (deciding.isPresent()) {
        return deciding.get().ignores();
      }
    }
    return last(general, top.relativize(path), isFolder).filter(Rule::ignores).isPresent();
  }

  private static Optional<Rule> last(List<Rule> rules, Path path, boolean isFolder) {
    Path plain = Path.of(path.toString());
    return rules.stream()
        .filter(rule -> rule.matches(plain, isFolder))
        .reduce((earlier, later) -> later);
  }
}
