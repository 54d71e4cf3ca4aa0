package org.triptych.wordnet.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.triptych.formats.IdOrder;
import org.triptych.wordnet.Synset;
import org.triptych.wordnet.Word;
import org.triptych.wordnet.WordNet;
import org.triptych.wordnet.store.Cell;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.StoredWordNet;
import org.triptych.wordnet.store.Table;

/** The retrieval of the paper's section 2. */
public final class ContentSearch {
  private final Store store;
  private final StoredWordNet tables;
  private final WordNet wordNet;

  /**
   * An item found.
   *
   * @param word the item's word that is closest to the keyword
   * @param concept the synset that the two share
   * @param extension that synset's words, which extend the item's metadata
   */
  public record Hit(
      String id, String url, double score, String word, Synset concept, List<String> extension) {}

  private record Match(
      String id, String url, double score, String word, Synset concept, int distance) {}

  private static final Comparator<Match> BEST_FIRST =
      Comparator.comparingDouble(Match::score)
          .reversed()
          .thenComparing(Match::id, IdOrder::compare)
          .thenComparingInt(Match::distance)
          .thenComparing(Match::word)
          .thenComparing(match -> match.concept().id());

  public ContentSearch(Store store, WordNet wordNet) {
    this.store = store;
    this.tables = new StoredWordNet(store);
    this.wordNet = wordNet;
  }

  /** Files each item under its words' synsets and those above them. */
  public void index(List<Content> items) {
    Analyser analyser = new Analyser();
    Map<String, List<StoredWordNet.Reached>> reached = new HashMap<>();
    Map<String, List<Cell>> rows = new HashMap<>();
    for (Content item : items) {
      Map<StoredWordNet.Reached, StringJoiner> values = new HashMap<>();
      for (String word : new TreeSet<>(analyser.words(item.text()))) {
        reached
            .computeIfAbsent(word, tables::reach)
            .forEach(
                link ->
                    values
                        .computeIfAbsent(
                            link,
                            absent -> new StringJoiner("\n").add(item.url().replace('\n', ' ')))
                        .add(word));
      }
      values.forEach(
          (link, value) ->
              rows.computeIfAbsent(link.synset().id(), absent -> new ArrayList<>())
                  .add(new Cell(Integer.toString(link.distance()), item.id(), value.toString())));
    }
    store.put(Table.SYN_CON, rows);
  }

  /** The items that share a concept with the keyword and score above the threshold, best first. */
  public List<Hit> search(String keyword, double threshold) {
    List<Match> matches = new ArrayList<>();
    for (StoredWordNet.Reached shared : tables.reach(keyword)) {
      for (Cell cell : store.row(Table.SYN_CON, shared.synset().id())) {
        String[] urlThenWords = cell.value().split("\n");
        for (int i = 1; i < urlThenWords.length; i++) {
          matches.add(
              new Match(
                  cell.qualifier(),
                  urlThenWords[0],
                  wordNet.similarity(keyword, urlThenWords[i]),
                  urlThenWords[i],
                  shared.synset(),
                  shared.distance() + Integer.parseInt(cell.family())));
        }
      }
    }
    Set<String> found = new HashSet<>();
    return matches.stream()
        .filter(match -> match.score() > threshold)
        .sorted(BEST_FIRST)
        .filter(match -> found.add(match.id()))
        .map(this::extend)
        .toList();
  }

  private Hit extend(Match match) {
    List<String> words =
        tables.members(match.concept().id()).stream().map(Word::lemma).distinct().sorted().toList();
    return new Hit(match.id(), match.url(), match.score(), match.word(), match.concept(), words);
  }
}
