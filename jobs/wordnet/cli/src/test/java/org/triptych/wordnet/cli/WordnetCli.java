package org.triptych.wordnet.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.triptych.commands.PaperCli;
import org.triptych.commands.Ran;

/** Runs {@code triptych wordnet} on a store, for a test. */
final class WordnetCli {
  private WordnetCli() {}

  static Ran csv(Path store, Object... arguments) {
    return PaperCli.csv(
        Stream.of(List.<Object>of("wordnet"), List.of(arguments), List.<Object>of("--store", store))
            .flatMap(List::stream)
            .toArray());
  }
}
