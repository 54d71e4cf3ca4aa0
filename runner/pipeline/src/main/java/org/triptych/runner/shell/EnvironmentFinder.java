package org.triptych.runner.shell;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.triptych.data.FileChecksum;
import org.triptych.system.Programs;

/** Learns which software a command ran with, just after it has run. */
public final class EnvironmentFinder {
  private static final int ANSWER_SECONDS = 5;
  private static final long LARGEST_SEARCHED = 64 << 20;

  /** By the start of a note's kind, the variables that decide where packages are found. */
  private static final Map<String, List<String>> VARIABLES =
      Map.of(
          "python",
          List.of(
              "HOME",
              "PYTHONPATH",
              "PYTHONHOME",
              "PYTHONUSERBASE",
              "PYTHONNOUSERSITE",
              "PYENV_VERSION"),
          "r",
          List.of(
              "HOME", "R_LIBS", "R_LIBS_USER", "R_LIBS_SITE", "R_PROFILE_USER", "R_ENVIRON_USER"));

  private final Shell shell;
  private final Path folder;
  private final Path scratch;
  private final Map<String, String> variables;
  private final Map<String, String> versions = new HashMap<>();

  private record Note(String kind, String value) {}

  /**
   * {@code folder} holds the shell and the steps' own files, which count in other ways. Programs
   * are asked in {@code scratch}, with these variables.
   */
  public EnvironmentFinder(Shell shell, Path folder, Path scratch, Map<String, String> variables) {
    this.scratch = scratch;
    this.variables = variables;
    this.shell = shell;
    this.folder = folder;
  }

  /** The shell's last command must be the step's. */
  public Environment find(NamedFiles named) throws IOException, InterruptedException {
    Set<Note> notes = notes();
    for (Path python : named.pythons()) {
      // One that was told to ignore PYTHONPATH, or given another, has noted nothing.
      if (!notes.contains(new Note("python", python.toString()))) {
        ask(python, "-c pass");
        notes.addAll(notes());
      }
    }
    Map<String, String> programs = new TreeMap<>();
    for (Map.Entry<String, Path> program : named.programs().entrySet()) {
      programs.put(program.getKey(), version(program.getValue()));
    }
    Map<String, String> packages = new TreeMap<>();
    Set<Dependency> dependencies = new LinkedHashSet<>();
    for (Note note : notes) {
      dependencies.addAll(dependencies(note));
      String language = note.kind().startsWith("python") ? "Python" : "R";
      if (note.kind().endsWith("-version")) {
        packages.putIfAbsent(language, note.value());
      } else if (note.kind().endsWith("-library")) {
        // The first folder that has a package is the one from which it is loaded.
        new Library(Path.of(note.value()))
            .versions()
            .forEach((name, version) -> packages.putIfAbsent(language + " " + name, version));
      }
    }
    return new Environment(
        programs,
        packages,
        dependencies.stream().sorted(Comparator.comparing(Dependency::kind)).toList());
  }

  private Set<Note> notes() throws IOException {
    Set<Note> notes = new LinkedHashSet<>();
    if (Files.exists(shell.loaded())) {
      try (BufferedReader lines =
          new BufferedReader(new InputStreamReader(Files.newInputStream(shell.loaded()), UTF_8))) {
        lines
            .lines()
            .map(line -> line.split("\t", 2))
            .filter(parts -> parts.length == 2)
            .forEach(parts -> notes.add(new Note(parts[0], parts[1])));
      }
    }
    return notes;
  }

  private List<Dependency> dependencies(Note note) throws IOException {
    List<Dependency> found = new ArrayList<>();
    Path path = Path.of(note.value());
    for (String variable : VARIABLES.getOrDefault(note.kind(), List.of())) {
      found.add(Dependency.of(Dependency.Kind.VARIABLE, variable));
    }
    if (VARIABLES.containsKey(note.kind())) {
      found.add(Dependency.of(Dependency.Kind.PROGRAM, String.valueOf(path.getFileName())));
    }
    if (path.isAbsolute() && !path.startsWith(folder) && !path.startsWith(folder.toRealPath())) {
      found.add(
          Dependency.of(
              note.kind().endsWith("-library") ? Dependency.Kind.LIBRARY : Dependency.Kind.FILE,
              note.value()));
    }
    return found;
  }

  /** What the program says of itself, and a checksum for one that says nothing or too little. */
  private String version(Path program) throws IOException, InterruptedException {
    if (!Files.isReadable(program)) {
      return "unknown";
    }
    // Conda writes the environment's path into its programs, so their bytes differ from home to
    // home.
    boolean locked =
        Optional.ofNullable(variables.get("CONDA_PREFIX")).filter(program::startsWith).isPresent();
    String checksum =
        locked ? "from the environment" : "sha256 " + FileChecksum.of(program).substring(0, 12);
    String known = versions.get(program + checksum);
    if (known == null) {
      // A program that has never heard of the option would do its whole work again.
      boolean hasTheOption =
          Files.size(program) <= LARGEST_SEARCHED
              && Files.readString(program, ISO_8859_1).contains("--version");
      known =
          (hasTheOption ? ask(program, "--version") : "")
                  .lines()
                  .filter(words -> words.matches(".{0,200}\\d\\.\\d.{0,200}"))
                  .findFirst()
                  .map(words -> words.strip() + ", ")
                  .orElse("")
              + checksum;
      versions.put(program + checksum, known);
    }
    return known;
  }

  /** What the program prints, or nothing if it fails. */
  private String ask(Path program, String arguments) throws IOException, InterruptedException {
    Path answer = Files.createDirectories(scratch).resolve("answer");
    String line = Programs.quoted(program.toString()) + " " + arguments + " 2>&1 | head -c 4000";
    return shell
            .run(new Shell.Command(line, scratch, variables, answer, ANSWER_SECONDS), () -> {})
            .isEmpty()
        ? new String(Files.readAllBytes(answer), UTF_8)
        : "";
  }
}
