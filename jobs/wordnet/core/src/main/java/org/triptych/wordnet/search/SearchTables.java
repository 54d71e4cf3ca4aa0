package org.triptych.wordnet.search;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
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
  private static final Pattern GAPS = Pattern.compile("・|(?<![a-z0-9]) +| +(?![a-z0-9])");

  final Store store;
  final StoreState state;
  final Senses senses;
  final StoredTaxonomy taxonomy;
  final SenseChoice choice = new SenseChoice(this);
  private final Map<String, Content> items = new HashMap<>();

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
        .filter(holders -> !holders.isEmpty())
        .limit(1)
        .flatMap(List::stream)
        .forEach(posting -> found.put(posting.id(), posting));
    List<String> parts =
        Stream.of(keyword, squeezed(keyword))
            .distinct()
            .flatMap(spelling -> new Analysis(spelling).words(word -> false).stream())
            .map(Analysis.Found::word)
            .distinct()
            .toList();
    List<Posting> rarest =
        postings(parts).stream()
            .filter(holders -> !holders.isEmpty())
            .min(Comparator.comparingInt(List::size))
            .orElse(List.of())
            .stream()
            .filter(posting -> !found.containsKey(posting.id()))
            .toList();
    List<Content> unsure = items(rarest.stream().map(Posting::id).toList());
    String text = squeezed(keyword);
    for (int i = 0; i < unsure.size(); i++) {
      if (squeezed(unsure.get(i).title()).contains(text)
          || squeezed(unsure.get(i).description()).contains(text)) {
        found.put(unsure.get(i).id(), rarest.get(i));
      }
    }
    return List.copyOf(found.values());
  }

  /** Without the dots and spaces that people put into a name or leave out. */
  static String squeezed(String text) {
    return GAPS.matcher(Lemmas.normalise(text)).replaceAll("");
  }

  /** The items whose titles have the keyword's text. */
  List<Content> titled(String keyword) {
    String text = squeezed(keyword);
    return items(
            literal(keyword).stream()
                .filter(posting -> posting.count() >= IndexedContent.IN_TITLE)
                .map(Posting::id)
                .toList())
        .stream()
        .filter(item -> squeezed(item.title()).contains(text))
        .toList();
  }

  List<Content> items(List<String> ids) {
    List<String> missing = ids.stream().filter(id -> !items.containsKey(id)).toList();
    Iterator<List<Cell>> rows = store.rows(Table.CONTENT, missing).iterator();
    missing.forEach(id -> items.put(id, IndexedContent.metadata(id, rows.next())));
    return ids.stream().map(id -> requireNonNull(items.get(id))).toList();
  }

  int[] synsets(String word) {
    return senses.own(word).stream().mapToInt(taxonomy::number).toArray();
  }
}
