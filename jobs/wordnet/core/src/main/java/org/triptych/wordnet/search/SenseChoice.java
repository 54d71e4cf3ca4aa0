package org.triptych.wordnet.search;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.wordnet.Princeton;
import org.triptych.wordnet.content.Readings;
import org.triptych.wordnet.store.Cell;
import org.triptych.wordnet.store.StoredWordNet;
import org.triptych.wordnet.store.Table;

/**
 * Says which of a word's senses an item means, from how common each is and the item's other words.
 */
final class SenseChoice {
  /** The chosen sense is at least this many times as likely as any that differs from it. */
  private static final double CLEAR = 3;

  /** From this Wu-Palmer score on, two senses are as good as one. */
  private static final double ALIKE = 0.85;

  private static final double OWN_SPELLING = 8;
  private static final double NEIGHBOUR = 3;

  private final SearchTables tables;
  private final Map<String, Map<String, Double>> likelihoods = new HashMap<>();

  /** Read when a word first has several senses. */
  private static final class English {
    static final Map<String, Integer> FREQUENCIES = Princeton.frequencies();
  }

  SenseChoice(SearchTables tables) {
    this.tables = tables;
  }

  /**
   * Each sense of a word, with how likely it is out of context, the likeliest at 1. Only English
   * has counts, and they mislead: pink is commoner than the cherry. So a synset counts more if it
   * lists the word again in kana or with an honorific, as a word's everyday sense mostly does.
   */
  Map<String, Double> likelihoods(String word) {
    return likelihoods.computeIfAbsent(
        word,
        any -> {
          List<String> own = tables.senses.own(word);
          if (own.size() == 1) {
            return Map.of(own.get(0), 1.0);
          }
          Set<String> spellings =
              new HashSet<>(Readings.isKana(word) ? List.of() : Readings.inKana(word));
          spellings.addAll(List.of("お" + word, "御" + word, "ご" + word));
          Iterator<List<Cell>> rows = tables.store.rows(Table.SYN_WORD, own).iterator();
          Map<String, Double> weights = new TreeMap<>();
          own.forEach(
              sense ->
                  weights.put(
                      sense,
                      Math.sqrt(1.0 + English.FREQUENCIES.getOrDefault(sense, 0))
                          * (rows.next().stream()
                                  .filter(StoredWordNet::isMember)
                                  .map(SearchTables::lemma)
                                  .anyMatch(spellings::contains)
                              ? OWN_SPELLING
                              : 1)));
          double highest = weights.values().stream().reduce(0.0, Math::max);
          weights.replaceAll((sense, weight) -> weight / highest);
          return weights;
        });
  }

  /** The synset, or nothing where that is unclear. {@code context} has the item's words. */
  Optional<String> of(String word, Collection<String> context) {
    tables.senses.fetch(context);
    Map<String, Double> weights = new TreeMap<>(likelihoods(word));
    // WordNet files 観光 under verbs too, but an item uses it as a noun.
    if (!word.matches(".*[うくぐすつぬぶむるい]")
        && weights.keySet().stream().anyMatch(sense -> sense.endsWith("-n"))) {
      weights.keySet().removeIf(sense -> !sense.endsWith("-n"));
    }
    // Hiragana may stand for a word that WordNet has only in kanji, or not at all.
    if (word.matches("[ぁ-ゖー]+")) {
      return Optional.empty();
    }
    weights.replaceAll((sense, weight) -> weight * (1 + NEIGHBOUR * support(sense, word, context)));
    return weights.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .filter(
            best ->
                weights.entrySet().stream()
                    .allMatch(
                        other ->
                            CLEAR * other.getValue() <= best.getValue()
                                || tables
                                        .taxonomy
                                        .links()
                                        .wuPalmer(
                                            tables.taxonomy.number(best.getKey()),
                                            tables.taxonomy.number(other.getKey()))
                                    >= ALIKE))
        .map(Map.Entry::getKey);
  }

  /**
   * How many other words have a sense at, above, below or beside this one, each by the share of its
   * senses that are.
   */
  private double support(String sense, String word, Collection<String> context) {
    Set<Integer> near = family(tables.taxonomy.number(sense)).collect(Collectors.toSet());
    return context.stream()
        .filter(other -> !other.contains(word) && !word.contains(other))
        .map(tables::synsets)
        .mapToDouble(
            senses ->
                Arrays.stream(senses)
                    .mapToDouble(each -> family(each).anyMatch(near::contains) ? 1 : 0)
                    .average()
                    .orElse(0))
        .sum();
  }

  private Stream<Integer> family(int synset) {
    return Stream.concat(
        Stream.of(synset), Arrays.stream(tables.taxonomy.links().parents(synset)).boxed());
  }
}
