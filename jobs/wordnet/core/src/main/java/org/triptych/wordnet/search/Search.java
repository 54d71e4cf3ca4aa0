package org.triptych.wordnet.search;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.IdOrder;
import org.triptych.formats.InputException;
import org.triptych.wordnet.Lemmas;
import org.triptych.wordnet.content.Content;
import org.triptych.wordnet.content.IndexedContent;
import org.triptych.wordnet.store.Cell;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.Table;

/** Searches a store's content by keywords. Not thread-safe. */
public final class Search {
  /** Where items have a keyword's very text, those with only its words score at most this. */
  private static final double INEXACT = 0.9;

  private static final double BELOW_A_TITLE = 0.99;

  private final SearchTables tables;
  private final SearchTuning tuning;

  /** How items are ranked. */
  public enum Method {
    PAPER(0.8),
    TUNED(0);

    private final double usualThreshold;

    Method(double usualThreshold) {
      this.usualThreshold = usualThreshold;
    }

    public double usualThreshold() {
      return usualThreshold;
    }
  }

  /**
   * An item found.
   *
   * @param extension nothing where the sense of the word is unclear
   */
  public record Hit(Content item, Evidence evidence, Extension extension) {
    public static final List<String> COLUMNS =
        List.of(
            "id",
            "score",
            "title",
            "keyword",
            "word",
            "match",
            "concept",
            "gloss",
            "extended_metadata",
            "url");

    /** The cells under {@link #COLUMNS}, after the ones given. */
    public List<Object> row(Object... leading) {
      return Stream.concat(
              Stream.of(leading),
              Stream.of(
                  item.id(),
                  evidence.score(),
                  item.title(),
                  evidence.keyword(),
                  evidence.word(),
                  evidence.kind().name().toLowerCase(Locale.ROOT),
                  extension.concept(),
                  extension.gloss(),
                  String.join(" ", extension.words()),
                  item.url()))
          .toList();
    }
  }

  public Search(Store store) {
    this(store, SearchTuning.CHOSEN);
  }

  private Search(SearchTables tables, SearchTuning tuning) {
    this.tables = tables;
    this.tuning = tuning;
  }

  public Search(Store store, SearchTuning tuning) {
    this(new SearchTables(store), tuning);
  }

  /** The baseline for the tuned method, on the same store. */
  public Search withoutWordNet() {
    return new Search(tables, SearchTuning.BASELINE);
  }

  /** A search of the same store that remembers no word of this one, as for another thread. */
  public Search afresh() {
    return new Search(new SearchTables(tables), tuning);
  }

  public long itemCount() {
    return tables.state.items();
  }

  /** Whether WordNet has the keyword. */
  public boolean knows(String keyword) {
    return tables.senses.lemma(keyword).isPresent();
  }

  /** What was typed, divided into keywords. */
  public List<String> keywords(List<String> typed) {
    return new QueryAnalysis(tables).keywords(typed);
  }

  /** For a keyword that is searched for by its words, the spellings of each; else nothing. */
  public List<List<String>> parts(String keyword) {
    return new QueryAnalysis(tables).parts(keyword);
  }

  /** The ids of the items that have the keyword itself. */
  public Set<String> holders(String keyword) {
    return tables.literal(keyword).stream()
        .map(SearchTables.Posting::id)
        .collect(Collectors.toSet());
  }

  /** By id: the mean score over the keywords, with the evidence for the one that scores highest. */
  public Map<String, Evidence> scores(List<String> keywords, Method method, double threshold) {
    InputException.require(threshold >= 0 && threshold <= 1, "the threshold must be from 0 to 1");
    Map<String, Evidence> found =
        mean(
            keywords(keywords).stream()
                .map(keyword -> analysed(keyword, method, threshold))
                .toList());
    if (method == Method.TUNED && !tuning.isBaseline() && threshold < 1) {
      putTitleFirst(String.join(" ", keywords), found);
    }
    return found;
  }

  /** Whoever types a whole title wants that item, which then is alone in scoring 1. */
  private void putTitleFirst(String typed, Map<String, Evidence> found) {
    List<Content> exact =
        tables.titled(typed).stream()
            .filter(
                item -> SearchTables.squeezed(item.title()).equals(SearchTables.squeezed(typed)))
            .toList();
    if (!exact.isEmpty()) {
      found.replaceAll((id, evidence) -> evidence.scored(BELOW_A_TITLE * evidence.score()));
      exact.forEach(
          item ->
              found.put(
                  item.id(),
                  new Evidence(1, typed, Lemmas.normalise(typed), Evidence.Kind.LITERAL, "", 0)));
    }
  }

  private Map<String, Evidence> ranked(String word, Method method, double threshold) {
    return method == Method.PAPER
        ? new PaperRanking(tables).find(word, threshold)
        : new TunedRanking(tables, tuning).find(word, threshold);
  }

  private Map<String, Evidence> analysed(String keyword, Method method, double threshold) {
    List<List<String>> parts = parts(keyword);
    if (parts.isEmpty()) {
      return ranked(keyword, method, threshold);
    }
    Map<String, Evidence> found =
        mean(
            parts.stream()
                .map(
                    spellings ->
                        bestOf(spellings.stream().map(word -> ranked(word, method, 0)).toList()))
                .toList());
    Set<String> exact = holders(keyword);
    if (!exact.isEmpty()) {
      found.replaceAll((id, evidence) -> evidence.scored(INEXACT * evidence.score()));
      Map<String, Evidence> whole = ranked(keyword, method, 0);
      exact.forEach(
          id ->
              found.put(
                  id,
                  new Evidence(
                      1 - (1 - INEXACT) * (1 - (whole.containsKey(id) ? whole.get(id).score() : 1)),
                      keyword,
                      Lemmas.normalise(keyword),
                      Evidence.Kind.LITERAL,
                      "",
                      0)));
    }
    found.values().removeIf(evidence -> evidence.score() <= threshold);
    return found;
  }

  private static Map<String, Evidence> bestOf(List<Map<String, Evidence>> rankings) {
    Map<String, Evidence> found = new HashMap<>();
    rankings.forEach(
        each -> each.forEach((id, evidence) -> found.merge(id, evidence, Evidence::better)));
    return found;
  }

  private static Map<String, Evidence> mean(List<Map<String, Evidence>> byKeyword) {
    if (byKeyword.size() == 1) {
      return byKeyword.get(0);
    }
    Map<String, Evidence> found = bestOf(byKeyword);
    found.replaceAll(
        (id, evidence) ->
            evidence.scored(
                byKeyword.stream()
                        .flatMap(each -> Stream.ofNullable(each.get(id)))
                        .mapToDouble(Evidence::score)
                        .sum()
                    / byKeyword.size()));
    return found;
  }

  /** The ids of the {@code top} best; a tie goes to the smaller id. */
  public static List<String> best(Map<String, Evidence> scores, int top) {
    return best(scores, top, id -> 0);
  }

  private static List<String> best(
      Map<String, Evidence> scores, int top, ToIntFunction<String> precedence) {
    Comparator<Map.Entry<String, Evidence>> worstFirst =
        (a, b) ->
            a.getValue().score() != b.getValue().score()
                ? Double.compare(a.getValue().score(), b.getValue().score())
                : precedence.applyAsInt(a.getKey()) != precedence.applyAsInt(b.getKey())
                    ? Integer.compare(
                        precedence.applyAsInt(a.getKey()), precedence.applyAsInt(b.getKey()))
                    : IdOrder.compare(b.getKey(), a.getKey());
    PriorityQueue<Map.Entry<String, Evidence>> kept = new PriorityQueue<>(worstFirst);
    for (Map.Entry<String, Evidence> item : scores.entrySet()) {
      if (kept.size() < top) {
        kept.add(item);
      } else if (worstFirst.compare(item, kept.element()) > 0) {
        kept.poll();
        kept.add(item);
      }
    }
    return kept.stream().sorted(worstFirst.reversed()).map(Map.Entry::getKey).toList();
  }

  public List<Hit> find(List<String> keywords, Method method, double threshold, int top) {
    InputException.require(top >= 1, "--top must be at least 1");
    Map<String, Evidence> scores = scores(keywords, method, threshold);
    Map<String, Integer> precedence = precedence(keywords(keywords));
    List<String> ids = best(scores, top, id -> precedence.getOrDefault(id, 0));
    List<List<Cell>> rows = tables.store.rows(Table.CONTENT, ids);
    Extensions extensions = new Extensions(tables);
    return IntStream.range(0, ids.size())
        .mapToObj(
            i -> {
              Evidence evidence = requireNonNull(scores.get(ids.get(i)));
              IndexedContent item = IndexedContent.of(ids.get(i), rows.get(i));
              return new Hit(item.content(), evidence, extensions.of(item, evidence));
            })
        .toList();
  }

  /**
   * Among equal scores: items that have the keywords, then in their titles, then as their titles.
   */
  private Map<String, Integer> precedence(List<String> keywords) {
    Map<String, Integer> points = new HashMap<>();
    for (String keyword : keywords) {
      holders(keyword).forEach(id -> points.merge(id, 1, Integer::sum));
      tables
          .titled(keyword)
          .forEach(
              item ->
                  points.merge(
                      item.id(),
                      SearchTables.squeezed(item.title()).equals(SearchTables.squeezed(keyword))
                          ? 2
                          : 1,
                      Integer::sum));
    }
    return points;
  }
}
