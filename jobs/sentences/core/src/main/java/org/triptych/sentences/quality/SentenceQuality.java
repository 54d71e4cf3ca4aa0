package org.triptych.sentences.quality;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.cjk.CJKAnalyzer;
import org.apache.lucene.analysis.cn.smart.SmartChineseAnalyzer;
import org.triptych.evaluation.Bm25;
import org.triptych.evaluation.Bootstrap;
import org.triptych.evaluation.Scorecard;
import org.triptych.formats.Ranking;
import org.triptych.formats.Workers;
import org.triptych.sentences.Encoder;
import org.triptych.sentences.Segmenter;
import org.triptych.sentences.Sentence;
import org.triptych.sentences.SentenceIndex;
import org.triptych.sentences.Vectors;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.matching.Method;
import org.triptych.sentences.matching.PairScorer;
import org.triptych.sentences.matching.Retriever;
import org.triptych.wordnet.pairs.LabelledPairs;

/**
 * Rates the methods and the baselines on labelled data.
 *
 * @param encoder if there is one, the methods that need it are rated too
 */
public record SentenceQuality(Lexicon lexicon, Segmenter segmenter, Optional<Encoder> encoder) {
  public SentenceQuality(Lexicon lexicon, Segmenter segmenter) {
    this(lexicon, segmenter, Optional.empty());
  }

  public List<Method> methods() {
    return Stream.of(Method.values())
        .filter(method -> encoder.isPresent() || !method.needsVectors())
        .toList();
  }

  /** Two methods ask for each vector. */
  private record Remembering(Encoder model, Map<String, float[]> known) implements Encoder {
    @Override
    public String name() {
      return model.name();
    }

    @Override
    public float[] encode(String text) {
      float[] vector = Objects.requireNonNullElseGet(known.get(text), () -> model.encode(text));
      known.put(text, vector);
      return vector;
    }
  }

  private Optional<Encoder> remembering() {
    return encoder.map(model -> new Remembering(model, new ConcurrentHashMap<>()));
  }

  /** Lucene's two ways with Chinese: words, and overlapping pairs of characters. */
  private static List<Map.Entry<String, Analyzer>> analyzers() {
    return List.of(
        Map.entry("bm25", new SmartChineseAnalyzer()),
        Map.entry("bm25_bigrams", new CJKAnalyzer()));
  }

  public void rateWords(LabelledPairs words, Scorecard card) {
    words.rateWords(
        card,
        "paper",
        word -> lexicon.senses(lexicon.spelling(word)).length > 0,
        (a, b) -> lexicon.similarity(lexicon.spelling(a), lexicon.spelling(b)));
  }

  /** Spearman's correlation with the labels. The baselines take their IDF from these sentences. */
  public void ratePairs(LabelledPairs pairs, Scorecard card) {
    BiConsumer<String, ToDoubleBiFunction<String, String>> rate =
        (name, method) ->
            card.add(
                name,
                "spearman",
                pairs.labels().length,
                Bootstrap.spearman(pairs.scores(method), pairs.labels()));
    Optional<Encoder> model = remembering();
    for (Method method : methods()) {
      rate.accept(
          method.label(),
          new PairScorer(method, segmenter, () -> lexicon, model::orElseThrow)::score);
    }
    List<String> texts =
        pairs.pairs().stream()
            .flatMap(pair -> Stream.of(pair.first(), pair.second()))
            .distinct()
            .sorted()
            .toList();
    rate.accept("character_tfidf", new CharacterTfIdf(texts)::cosine);
    for (Map.Entry<String, Analyzer> analyzer : analyzers()) {
      Bm25 bm25 = new Bm25(texts, analyzer.getValue());
      // Raw scores grow with the query, so each direction is a share of the query's own score.
      ToDoubleBiFunction<String, String> share =
          (query, text) ->
              bm25.score(query, Collections.binarySearch(texts, text))
                  / Math.max(1e-9, bm25.score(query, Collections.binarySearch(texts, query)));
      rate.accept(
          analyzer.getKey(), (a, b) -> (share.applyAsDouble(a, b) + share.applyAsDouble(b, a)) / 2);
    }
  }

  /** Top-1 and mean reciprocal rank of each question's answer among all the distinct answers. */
  public void rateAnswers(List<Question> questions, Scorecard card) {
    // Text order, so that a tie cannot favour the answer that stands beside its question.
    List<String> answers = questions.stream().map(Question::answer).distinct().sorted().toList();
    BiConsumer<String, Function<String, double[]>> rate =
        (name, search) -> {
          double[] ranks =
              questions.parallelStream()
                  .mapToDouble(
                      question ->
                          rank(
                              search.apply(question.text()),
                              Collections.binarySearch(answers, question.answer())))
                  .toArray();
          rateRanks(ranks, name, card);
        };
    SentenceIndex index =
        SentenceIndex.build(
            IntStream.range(0, answers.size())
                .mapToObj(i -> new Sentence(Integer.toString(i), answers.get(i), ""))
                .toList(),
            segmenter,
            lexicon);
    Optional<Encoder> model = remembering();
    SentenceIndex whole =
        model.map(each -> index.with(Vectors.of(index.texts(), each, done -> {}))).orElse(index);
    for (Method method : methods()) {
      rate.accept(
          method.label(),
          new Retriever(whole, method, () -> lexicon, model::orElseThrow, Workers.ONE)::scores);
    }
    rate.accept("character_tfidf", new CharacterTfIdf(answers).search(answers));
    for (Map.Entry<String, Analyzer> analyzer : analyzers()) {
      Bm25 bm25 = new Bm25(answers, analyzer.getValue());
      rate.accept(
          analyzer.getKey(),
          query -> {
            double[] scores = new double[answers.size()];
            Ranking hits = bm25.top(query, scores.length);
            IntStream.range(0, hits.size())
                .forEach(i -> scores[hits.indexes()[i]] = hits.scores()[i]);
            return scores;
          });
    }
  }

  static void rateRanks(double[] ranks, String method, Scorecard card) {
    card.add(
        method,
        "top1",
        ranks.length,
        Bootstrap.mean(Arrays.stream(ranks).map(rank -> rank == 1 ? 1 : 0).toArray()));
    card.add(
        method,
        "mrr",
        ranks.length,
        Bootstrap.mean(Arrays.stream(ranks).map(rank -> 1 / rank).toArray()));
  }

  private static int rank(double[] scores, int wanted) {
    return 1
        + (int)
            IntStream.range(0, scores.length)
                .filter(
                    other ->
                        scores[other] > scores[wanted]
                            || (scores[other] == scores[wanted] && other < wanted))
                .count();
  }
}
