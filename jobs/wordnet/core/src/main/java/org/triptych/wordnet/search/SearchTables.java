package org.triptych.wordnet.search;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.wordnet.Lemmas;
import org.triptych.wordnet.content.Analysis;
import org.triptych.wordnet.content.Content;
import org.triptych.wordnet.content.IndexedContent;
import org.triptych.wordnet.content.Senses;
import org.triptych.wordnet.store.Cell;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.StoreState;
import org.triptych.wordnet.store.StoredTaxonomy;
import org.triptych.wordnet.store.StoredWordNet;
import org.triptych.wordnet.store.Table;

/** One store as the rankings read it. Not thread-safe. */
final class SearchTables {
  final Store store;
  final StoreState state;
  final Senses senses;
  final StoredTaxonomy taxonomy;

  /** One item that has a word. */
  record Posting(String id, int count, int length) {}

  SearchTables(Store store) {
    this.store = store;
    state = StoreState.of(store).requireWhole();
    senses = new Senses(store);
    taxonomy = new StoredTaxonomy(store);
  }

  /** Shares the taxonomy, which is slow to read and never changes. */
  SearchTables(SearchTables other) {
    store = other.store;
    state = other.state;
    senses = new Senses(store);
    taxonomy = other.taxonomy;
  }

  /** For each word, the items that have it. */
  List<List<Posting>> postings(List<String> words) {
    return store.rows(Table.WORD_CON, words).stream()
        .map(row -> row.stream().map(SearchTables::posting).toList())
        .toList();
  }

  /** Those of these words that some item has, with their items. Their senses are fetched too. */
  Map<String, List<Posting>> used(Stream<String> words) {
    List<String> distinct = words.distinct().toList();
    List<List<Posting>> postings = postings(distinct);
    Map<String, List<Posting>> used = new TreeMap<>();
    IntStream.range(0, distinct.size())
        .filter(i -> !postings.get(i).isEmpty())
        .forEach(i -> used.put(distinct.get(i), postings.get(i)));
    senses.fetch(used.keySet());
    return used;
  }

  /** The word of a cell of {@code syn_word}, as items are filed under it. */
  static String lemma(Cell cell) {
    return Lemmas.normalise(StoredWordNet.word(cell).lemma());
  }

  private static Posting posting(Cell cell) {
    String value = cell.value();
    int space = value.indexOf(' ');
    return new Posting(
        cell.qualifier(),
        Integer.parseInt(value, 0, space, 10),
        Integer.parseInt(value, space + 1, value.length(), 10));
  }

  /** The items that have the keyword as a word, or have one of its words and its very text. */
  List<Posting> literal(String keyword) {
    List<String> forms = Analysis.forms(keyword);
    Map<String, Posting> found = new HashMap<>();
    postings(forms).stream()
        .filter(items -> !items.isEmpty())
        .limit(1)
        .flatMap(List::stream)
        .forEach(posting -> found.put(posting.id(), posting));
    List<String> parts =
        new Analysis(keyword).words(word -> false).stream().map(Analysis.Found::word).toList();
    List<Posting> rarest =
        postings(parts).stream()
            .filter(items -> !items.isEmpty())
            .min(Comparator.comparingInt(List::size))
            .orElse(List.of())
            .stream()
            .filter(posting -> !found.containsKey(posting.id()))
            .toList();
    List<List<Cell>> rows = store.rows(Table.CONTENT, rarest.stream().map(Posting::id).toList());
    for (int i = 0; i < rows.size(); i++) {
      Content item = IndexedContent.metadata(rarest.get(i).id(), rows.get(i));
      if (Lemmas.normalise(item.title() + "\n" + item.description()).contains(forms.get(0))) {
        found.put(item.id(), rarest.get(i));
      }
    }
    return List.copyOf(found.values());
  }

  int[] synsets(String word) {
    return senses.own(word).stream().mapToInt(taxonomy::number).toArray();
  }
}
