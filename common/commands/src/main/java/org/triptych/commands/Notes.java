package org.triptych.commands;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What is said beside the rows. */
public final class Notes {
  private static final int MOST_WORDS = 20;

  private Notes() {}

  public static String warning(String message) {
    return "Warning: " + message;
  }

  /** Names the first few of the words that a lexicon lacks, if there are any. */
  public static Optional<String> unknown(String lexicon, Stream<String> words) {
    List<String> unknown = words.distinct().toList();
    int shown = Math.min(unknown.size(), MOST_WORDS);
    return Optional.of(
            warning(
                "not in "
                    + lexicon
                    + ": "
                    + String.join(", ", unknown.subList(0, shown))
                    + (shown < unknown.size() ? " and " + (unknown.size() - shown) + " more" : "")))
        .filter(any -> shown > 0);
  }
}
