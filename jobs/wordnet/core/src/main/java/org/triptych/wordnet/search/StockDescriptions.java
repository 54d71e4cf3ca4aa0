package org.triptych.wordnet.search;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.triptych.wordnet.Lemmas;
import org.triptych.wordnet.content.Content;

/** Finds the items whose description several have, as when a site gives every page its slogan. */
final class StockDescriptions {
  private static final int FEWEST_TO_SHARE = 3;

  /** A shorter text, such as "a temple in Kyoto", may be true of each. */
  private static final int SHORTEST = 12;

  /** Reading every match would be slow in a large store. */
  private static final int MOST_READ = 2000;

  private final Set<String> stock = new HashSet<>();

  /**
   * Lowers the score of each item that matched by such a description alone, so that they share one
   * item's.
   */
  void discount(SearchTables tables, Map<String, Evidence> found) {
    Map<String, List<Content>> byDescription =
        tables.items(Search.best(found, MOST_READ)).stream()
            .filter(item -> !item.description().isBlank())
            .collect(Collectors.groupingBy(item -> item.description().replace(item.title(), "")));
    byDescription
        .entrySet()
        .removeIf(
            shared ->
                shared.getValue().size() < FEWEST_TO_SHARE || shared.getKey().length() < SHORTEST);
    for (List<Content> sharers : byDescription.values()) {
      for (Content item : sharers) {
        stock.add(item.id());
        Evidence evidence = requireNonNull(found.get(item.id()));
        if (!Lemmas.normalise(item.title()).contains(evidence.word())) {
          found.put(item.id(), evidence.scored(evidence.score() / sharers.size()));
        }
      }
    }
  }

  /** Whether an item that was read has one. */
  boolean has(String id) {
    return stock.contains(id);
  }
}
