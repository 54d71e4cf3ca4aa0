package org.triptych.wordnet.quality;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.evaluation.Bootstrap;
import org.triptych.evaluation.Scorecard;
import org.triptych.formats.ResultTable;
import org.triptych.wordnet.WordNet;
import org.triptych.wordnet.content.Analysis;
import org.triptych.wordnet.pairs.LabelledPairs;
import org.triptych.wordnet.search.Evidence;
import org.triptych.wordnet.search.Search;

/** Rates both rankings and two baselines, one labelled set after another and then over all. */
public final class SearchQuality {
  private static final List<Double> THRESHOLDS = List.of(0.2, 0.4, 0.6, 0.8, 0.9, 0.99);

  /** By set and then by method, the list of each keyword. */
  private final Map<String, Map<String, List<JudgedList>>> lists = new LinkedHashMap<>();

  private final Map<Map.Entry<Search.Method, Double>, List<JudgedList>> byThreshold =
      new LinkedHashMap<>();

  /** The search must be over these items and no others. */
  public void add(String set, LabelledContent content, Search search) {
    Map<String, List<JudgedList>> byMethod =
        lists.computeIfAbsent(set, absent -> new LinkedHashMap<>());
    for (Search.Method method : Search.Method.values()) {
      Map<String, Map<String, Evidence>> scores =
          content.keywordByCategory().values().stream()
              .distinct()
              .collect(
                  Collectors.toMap(
                      keyword -> keyword, keyword -> search.scores(List.of(keyword), method, 0)));
      Function<Double, List<JudgedList>> above =
          threshold ->
              content.judge(
                  keyword -> {
                    Map<String, Evidence> found =
                        new HashMap<>(requireNonNull(scores.get(keyword)));
                    found.values().removeIf(evidence -> evidence.score() <= threshold);
                    return numbers(found);
                  });
      byMethod.put(method.name().toLowerCase(Locale.ROOT), above.apply(method.usualThreshold()));
      THRESHOLDS.forEach(
          threshold ->
              byThreshold
                  .computeIfAbsent(Map.entry(method, threshold), absent -> new ArrayList<>())
                  .addAll(above.apply(threshold)));
    }
    byMethod.put(
        "bm25_feedback",
        content.judge(
            keyword ->
                numbers(search.withoutWordNet().scores(List.of(keyword), Search.Method.TUNED, 0))));
    byMethod.put(
        "bm25",
        content.judge(keyword -> content.bm25().top(keyword, content.items().size()).indexes()));
  }

  private static int[] numbers(Map<String, Evidence> found) {
    return Search.best(found, Integer.MAX_VALUE).stream().mapToInt(Integer::parseInt).toArray();
  }

  /** The measures, with intervals from resampling the keywords. */
  public ResultTable ranking() {
    ResultTable table = Scorecard.newTable();
    Map<String, List<JudgedList>> all = new LinkedHashMap<>();
    lists.forEach(
        (set, byMethod) -> {
          rate(byMethod, new Scorecard(table, set));
          byMethod.forEach(
              (method, judged) ->
                  all.computeIfAbsent(method, absent -> new ArrayList<>()).addAll(judged));
        });
    if (lists.size() > 1) {
      rate(all, new Scorecard(table, "all"));
    }
    return table;
  }

  private static void rate(Map<String, List<JudgedList>> byMethod, Scorecard card) {
    byMethod.forEach(
        (method, judged) -> {
          card.add(method, "map", judged.size(), mean(judged, JudgedList::averagePrecision));
          card.add(method, "ndcg10", judged.size(), mean(judged, JudgedList::ndcgAt10));
          double[] recalls =
              judged.stream()
                  .flatMapToDouble(list -> list.recallWithoutKeyword().stream())
                  .toArray();
          card.add(method, "recall_without_keyword", recalls.length, Bootstrap.mean(recalls));
        });
    List<JudgedList> tuned = byMethod.getOrDefault("tuned", List.of());
    List<JudgedList> baseline = byMethod.getOrDefault("bm25_feedback", List.of());
    card.add(
        "tuned",
        "map_over_bm25_feedback",
        tuned.size(),
        Bootstrap.of(
            tuned.size(),
            counts -> sumOfPrecision(tuned, counts) / sumOfPrecision(baseline, counts)));
  }

  private static double sumOfPrecision(List<JudgedList> lists, int[] counts) {
    return IntStream.range(0, counts.length)
        .mapToDouble(i -> counts[i] * lists.get(i).averagePrecision())
        .sum();
  }

  /** Mean precision and recall over all keywords, by threshold. */
  public ResultTable thresholds() {
    ResultTable table =
        new ResultTable(
            "method",
            "threshold",
            "keywords",
            "precision",
            "precision_low",
            "precision_high",
            "recall",
            "recall_low",
            "recall_high");
    BiConsumer<List<Object>, List<JudgedList>> add =
        (key, judged) ->
            table.addRow(
                Stream.of(
                        key,
                        List.<Object>of(judged.size()),
                        mean(judged, JudgedList::precision).cells(),
                        mean(judged, JudgedList::recall).cells())
                    .flatMap(List::stream)
                    .toList());
    byThreshold.forEach(
        (key, judged) ->
            add.accept(
                List.of(key.getKey().name().toLowerCase(Locale.ROOT), key.getValue()), judged));
    if (!lists.isEmpty()) {
      add.accept(
          List.of("bm25", ""),
          lists.values().stream()
              .flatMap(byMethod -> byMethod.getOrDefault("bm25", List.of()).stream())
              .toList());
    }
    return table;
  }

  private static Bootstrap mean(List<JudgedList> judged, ToDoubleFunction<JudgedList> measure) {
    return Bootstrap.mean(judged.stream().mapToDouble(measure).toArray());
  }

  /** Wu-Palmer against people's scores, for the words as written and for their base forms. */
  public static void rateWords(WordNet wordNet, LabelledPairs pairs, Scorecard card) {
    Predicate<String> known = word -> wordNet.senses(word).length > 0;
    pairs.rateWords(card, "as_written", known, wordNet::similarity);
    Map<String, String> lemmas = new ConcurrentHashMap<>();
    UnaryOperator<String> lemma =
        word -> lemmas.computeIfAbsent(word, absent -> Analysis.lemma(word, known).orElse(word));
    pairs.rateWords(
        card,
        "base_forms",
        word -> known.test(lemma.apply(word)),
        (a, b) -> wordNet.similarity(lemma.apply(a), lemma.apply(b)));
  }
}
