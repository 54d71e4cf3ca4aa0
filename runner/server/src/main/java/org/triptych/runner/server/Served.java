package org.triptych.runner.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.TextFiles;
import org.triptych.commands.Tool;
import org.triptych.formats.InputException;
import org.triptych.system.Folders;

/** A tool with what it has loaded, which is replaced whenever its source on disk is. */
final class Served<T> {
  private final Tool<T> tool;
  private final Path source;
  private final CommonOptions common;
  private final TextFiles files;
  private volatile State<T> state;
  private String tried;
  private String seen;

  /** {@code problem} says why the source as it is now is not in service. */
  record State<T>(T loaded, Instant since, Optional<String> problem) {}

  Served(Tool<T> tool, Path source, CommonOptions common, TextFiles files) throws IOException {
    this.tool = tool;
    this.source = source;
    this.common = common;
    this.files = files;
    tried = stamp();
    seen = tried;
    state = load();
  }

  Tool<T> tool() {
    return tool;
  }

  State<T> state() {
    return state;
  }

  String description() {
    return tool.describe(state.loaded());
  }

  /** Loads the source again if it has changed, and has stayed the same since the last look. */
  void look() {
    String now = stamp();
    // SQLite keeps a journal beside its file for as long as a change is unfinished.
    boolean finished = !Files.exists(Path.of(source + "-journal"));
    if (finished && !now.equals(tried) && now.equals(seen)) {
      tried = now;
      try {
        state = load();
        common.say("Loaded " + source + " again: " + description());
      } catch (IOException | RuntimeException | OutOfMemoryError e) {
        String problem =
            e instanceof InputException ? String.valueOf(e.getMessage()) : e.toString();
        // Clients are not told where files lie.
        state =
            new State<>(
                state.loaded(),
                state.since(),
                Optional.of(problem.replace(source.toString(), "the " + tool.name())));
        common.warn(problem + ". The earlier " + tool.name() + " stays in service.");
      }
    }
    seen = now;
  }

  private String stamp() {
    try {
      StringBuilder stamp = new StringBuilder();
      for (Path file : parts()) {
        BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
        stamp.append(
            List.of(file, facts.size(), facts.lastModifiedTime(), String.valueOf(facts.fileKey())));
      }
      return stamp.toString();
    } catch (IOException | UncheckedIOException goneOrChanging) {
      return "";
    }
  }

  private List<Path> parts() throws IOException {
    return Files.isDirectory(source)
        ? Folders.list(source).stream().filter(Files::isRegularFile).sorted().toList()
        : List.of(source);
  }

  /**
   * From a copy: what is loaded maps its file, and overwriting a mapped file would end the process.
   */
  private State<T> load() throws IOException {
    InputException.require(
        Files.isDirectory(source) || Files.isRegularFile(source),
        source + " does not exist, or is a pipe");
    Path folder = Files.createTempDirectory("triptych-serve");
    Path copy = folder.resolve(String.valueOf(source.toAbsolutePath().normalize().getFileName()));
    try {
      for (Path file : parts()) {
        Files.copy(
            file,
            file.equals(source) ? copy : Files.createDirectories(copy).resolve(file.getFileName()));
      }
      return new State<>(
          tool.load(copy, common, files),
          Instant.now().truncatedTo(ChronoUnit.SECONDS),
          Optional.empty());
    } catch (InputException e) {
      throw new InputException(
          String.valueOf(e.getMessage()).replace(copy.toString(), source.toString()), e);
    } finally {
      Folders.delete(folder);
    }
  }
}
