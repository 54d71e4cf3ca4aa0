package org.triptych.runner.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.triptych.data.FileChecksum;
import org.triptych.formats.Checksums;
import org.triptych.system.Programs;

/**
 * The programs, files and folders outside an experiment's folder that a step names. Nothing is
 * started to find them. When in doubt a word counts, which at worst runs a step again.
 */
public final class NamedFiles {
  /** Stands for the checksum of what is too large to be read before every run. */
  public static final String TOO_LARGE = "too large to compare";

  private static final int MOST_FILES = 10_000;
  private static final long MOST_BYTES = 1L << 30;
  private static final int SCRIPT_BYTES = 1 << 20;
  private static final Pattern VARIABLE =
      Pattern.compile("\\$(?:(\\w+)|\\{(\\w+)(?::?[-=]([^}]*))?}|\\{[^}]*})");
  private static final Pattern DIVIDER = Pattern.compile("[\\s'\"`;|&()<>,=:#]+");
  private static final Pattern QUOTED = Pattern.compile("(?<=['\"=])[~/][^'\"\\n]+");
  private static final Pattern OF_THE_SYSTEM = Pattern.compile("/(dev|proc|sys)(/.*)?|/");

  /** Scripts name these for other ends than to read them. */
  private static final Pattern SHARED_FOLDER =
      Pattern.compile("/(tmp|home|opt|(bin|etc|lib|usr|var)(/.*)?)");

  private final Map<String, String> variables;
  private final Map<String, Path> inFolder;
  private final SortedMap<String, String> checksums = new TreeMap<>();
  private final SortedMap<String, String> contents = new TreeMap<>();
  private final SortedMap<String, Path> programs = new TreeMap<>();
  private final Set<Path> pythons = new LinkedHashSet<>();
  private final Set<Path> scripts = new HashSet<>();

  private final String searchPath;

  private NamedFiles(Map<String, String> variables, Map<String, Path> inFolder, String path) {
    searchPath = path;
    this.variables = variables;
    this.inFolder = inFolder;
  }

  /**
   * What a line of shell names, the programs and files of the shell scripts that it names, and the
   * paths in the other scripts of its folder, any of which it may load.
   *
   * @param variables those whose values are known before the line runs
   * @param inFolder the files of the step's own folder, by their paths in it
   * @param path the step's {@code PATH}
   */
  public static NamedFiles inLine(
      String line, Map<String, String> variables, Map<String, Path> inFolder, String path)
      throws IOException {
    NamedFiles named = new NamedFiles(variables, inFolder, path);
    named.addLine(line, true);
    for (Path own : inFolder.values()) {
      named.addQuotedPaths(own);
    }
    return named;
  }

  /** What an action names by a whole path or as its program. Each line is {@code tag=value}. */
  public static NamedFiles inAction(String definition) throws IOException {
    NamedFiles named = new NamedFiles(Map.of(), Map.of(), Programs.path());
    for (String line : definition.lines().toList()) {
      for (String name : named.namesIn(line)) {
        if (name.startsWith("/") || line.equals("exec=" + name)) {
          named.add(name, false, true);
        }
      }
    }
    return named;
  }

  /** By what the user would call each, its checksum. */
  public Map<String, String> checksums() {
    return checksums;
  }

  /** Of those, the files and folders that are no programs, by path. A folder's ends in a slash. */
  public Map<String, String> contents() {
    return contents;
  }

  /** By name, the programs on {@code PATH} that stand where a command starts. */
  Map<String, Path> programs() {
    return programs;
  }

  Set<Path> pythons() {
    return pythons;
  }

  private void addLine(String line, boolean withFolders) throws IOException {
    for (ShellLine.Word word : new ShellLine(line).words()) {
      for (String name : namesIn(word.text())) {
        add(name, withFolders && word.startsCommand() && name.equals(word.text()), withFolders);
      }
    }
  }

  private void addQuotedPaths(Path script) throws IOException {
    for (String name : QuotedPaths.in(script)) {
      String path =
          (name.startsWith("~") ? variable("HOME") + name.substring(1) : name)
              .replaceFirst("/+$", "");
      if (path.startsWith("/")) {
        addPaths(path, !SHARED_FOLDER.matcher(path).matches() && !path.equals(variable("HOME")));
      }
    }
  }

  /** A word may be a path with spaces, or code in any language that holds paths and programs. */
  private Set<String> namesIn(String word) {
    String text = VARIABLE.matcher(word).replaceAll(use -> Matcher.quoteReplacement(valueOf(use)));
    Set<String> names = new LinkedHashSet<>();
    Stream.of(
            Stream.of(text),
            DIVIDER.splitAsStream(text),
            QUOTED.matcher(text).results().map(MatchResult::group))
        .flatMap(some -> some)
        .map(name -> name.replaceFirst("^(-[A-Za-z]|@)(?=[/~])", ""))
        .map(name -> name.matches("~(/.*)?") ? variable("HOME") + name.substring(1) : name)
        .filter(name -> !name.isEmpty() && name.indexOf('\0') < 0)
        .forEach(names::add);
    return names;
  }

  private String valueOf(MatchResult use) {
    String name = use.group(1) != null ? use.group(1) : String.valueOf(use.group(2));
    return use.group(3) != null && !variables.containsKey(name) ? use.group(3) : variable(name);
  }

  /** A value that is not known yet may be any. */
  private String variable(String name) {
    return variables.getOrDefault(name, "*");
  }

  private void add(String name, boolean startsCommand, boolean withFolders) throws IOException {
    if (name.startsWith("/")) {
      addPaths(name, withFolders);
      return;
    }
    Path own = inFolder.get(name.replaceFirst("^\\./", ""));
    if (own != null) {
      addScript(own);
    }
    Optional<Path> program =
        name.matches("[\\w.+-]+") ? Programs.find(name, searchPath) : Optional.empty();
    if (program.isPresent()) {
      checksums.put("the program " + name, checksumOf(program.get()));
      if (startsCommand) {
        programs.put(name, program.get());
      }
      addScript(program.get());
    }
  }

  private void addPaths(String pattern, boolean withFolders) throws IOException {
    for (Path path : matching(pattern)) {
      if (Files.isRegularFile(path)) {
        String checksum = checksumOf(path);
        checksums.put("the file " + path, checksum);
        if (!path.toString().contains("/bin/")) {
          contents.put(path.toString(), checksum);
        }
        addScript(path);
      } else if (withFolders && Files.isDirectory(path)) {
        String checksum = checksumOfFolder(path);
        checksums.put("the folder " + path, checksum);
        contents.put(path + "/", checksum);
      }
    }
  }

  private static List<Path> matching(String pattern) {
    List<Path> found = List.of(Path.of("/"));
    int depth = 0;
    for (Path part : Path.of(pattern)) {
      List<Path> deeper = new ArrayList<>();
      for (Path folder : found) {
        // At the top, a pattern is far more likely one of awk or sed.
        if (Files.exists(folder.resolve(part)) || depth == 0) {
          deeper.add(folder.resolve(part));
        } else {
          deeper.addAll(matching(folder, part.toString()));
        }
      }
      found = deeper;
      depth++;
    }
    return found.stream()
        .map(Path::normalize)
        .filter(path -> !OF_THE_SYSTEM.matcher(path.toString()).matches())
        .toList();
  }

  private static List<Path> matching(Path folder, String pattern) {
    List<Path> found = new ArrayList<>();
    try (DirectoryStream<Path> entries =
        Files.newDirectoryStream(folder, pattern.replaceAll("\\{[^}]*\\.\\.[^}]*}", "*"))) {
      entries.forEach(found::add);
    } catch (IOException | PatternSyntaxException namesNothing) {
      return List.of();
    }
    return found;
  }

  private static String checksumOf(Path file) throws IOException {
    return Files.isReadable(file) ? FileChecksum.of(file) : FileChecksum.stamp(file);
  }

  private static String checksumOfFolder(Path folder) throws IOException {
    List<Path> files;
    try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      files = tree.filter(Files::isRegularFile).limit(MOST_FILES + 1).toList();
    } catch (IOException | UncheckedIOException cannotBeListed) {
      return TOO_LARGE;
    }
    if (files.size() > MOST_FILES
        || files.stream().mapToLong(file -> file.toFile().length()).sum() > MOST_BYTES) {
      return TOO_LARGE;
    }
    StringBuilder listing = new StringBuilder();
    for (Path file : files.stream().sorted().toList()) {
      listing.append(folder.relativize(file)).append(checksumOf(file));
    }
    return Checksums.sha256(listing.toString());
  }

  /** A script's first line names its interpreter, and a shell script names more. */
  private void addScript(Path file) throws IOException {
    String name = String.valueOf(file.getFileName());
    if (name.matches("python[\\d.]*") && Files.isExecutable(file)) {
      pythons.add(file);
    }
    if (!Files.isRegularFile(file) || !Files.isReadable(file) || !scripts.add(file)) {
      return;
    }
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(2), UTF_8);
      if (start.equals("#!") || name.matches(".*\\.(ba)?sh")) {
        String text = start + new String(in.readNBytes(SCRIPT_BYTES), UTF_8);
        String interpreter = start.equals("#!") ? text.substring(2).split("\n", 2)[0] : "sh";
        addLine(interpreter, false);
        if (interpreter.matches("(?s).*\\b(ba|da|k|z)?sh\\b.*")) {
          addLine(text, false);
        }
      }
    }
  }
}
