package org.triptych.runner.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.triptych.documents.Documents;
import org.triptych.formats.Source;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/** The bundled experiments: the files in {@code experiments/}. */
public record Papers(Installation installation) {
  private static final String ENDING = ".yaml";

  /** Their names, in the order in which they run and are shown. */
  public List<String> names() throws IOException {
    Map<String, Integer> places = new TreeMap<>();
    for (Path file : Folders.list(installation.root().resolve("experiments"))) {
      String name = file.getFileName().toString();
      if (name.endsWith(ENDING)) {
        places.put(
            name.substring(0, name.length() - ENDING.length()),
            Objects.requireNonNullElse(read(file).order(), Integer.MAX_VALUE));
      }
    }
    return places.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The file of the paper with this name, if there is one. */
  public Optional<Path> file(String name) {
    return Optional.of(name)
        .filter(word -> word.matches("[\\w-]+"))
        .map(
            word ->
                installation
                    .root()
                    .resolve("experiments/" + word.toLowerCase(Locale.ROOT) + ENDING))
        .filter(Files::exists);
  }

  /** The module with the steps of a bundled workflow, if its paper names one. */
  public Optional<String> module(String workflow) {
    return file(workflow).map(Papers::read).map(ExperimentFile::module);
  }

  private static ExperimentFile read(Path file) {
    return Documents.read(Source.of(file), ExperimentFile.class);
  }
}
