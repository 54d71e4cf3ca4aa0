package org.triptych.sentences.matching;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.triptych.formats.Ranking;
import org.triptych.formats.TopK;
import org.triptych.formats.Workers;
import org.triptych.sentences.Encoder;
import org.triptych.sentences.Kernel;
import org.triptych.sentences.Keywords;
import org.triptych.sentences.Scoring;
import org.triptych.sentences.Segmenter;
import org.triptych.sentences.SentenceIndex;
import org.triptych.sentences.Vectors;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.wordnet.Lemmas;

/**
 * Finds the sentences of an index that are closest to a query, by any method. Threads may share it.
 */
public final class Retriever {
  /** A question is nearer than this to its own vector, whatever its answer. */
  private static final double NEAR = 0.7;

  /** Beside those that its words find, hybrid scores this many more sentences by their vectors. */
  private static final int NEAREST = 2000;

  private final SentenceIndex index;
  private final Method method;
  private final Workers workers;
  private final Optional<ByWords> byWords;
  private final Optional<Encoder> encoder;

  /** The part of a method that compares words, with the corpus as it reads it. */
  public record ByWords(Lexicon lexicon, Scoring scoring, Keywords corpus, Kernel kernel) {}

  /** Asks only for what the method needs. If that is vectors, the index must have them. */
  public Retriever(
      SentenceIndex index,
      Method method,
      Supplier<Lexicon> lexicon,
      Supplier<Encoder> encoder,
      Workers workers) {
    this.index = index;
    this.method = method;
    this.workers = workers;
    byWords =
        Optional.of(method)
            .filter(Method::readsWords)
            .map(
                any -> {
                  Lexicon known = lexicon.get();
                  Keywords corpus = index.wordsFor(method.scoring(known));
                  Scoring scoring = method.scoring(known).within(corpus);
                  return new ByWords(known, scoring, corpus, scoring.kernel(corpus, workers));
                });
    this.encoder = Optional.of(method).filter(Method::needsVectors).map(any -> encoder.get());
  }

  public Method method() {
    return method;
  }

  public SentenceIndex index() {
    return index;
  }

  public Optional<ByWords> byWords() {
    return byWords;
  }

  /** The words of a query that the method reads, if it reads any. */
  public List<String> words(String query) {
    Segmenter.requireShort(query);
    return byWords.map(part -> part.scoring().select(index.segmenter(), query)).orElse(List.of());
  }

  /** The score of every sentence, by number. */
  public double[] scores(String query) {
    List<String> words = words(query);
    double[] neural = byVectors(query);
    double[] lexical =
        byWords.map(part -> part.kernel().scores(words)).orElse(new double[neural.length]);
    return IntStream.range(0, neural.length)
        .mapToDouble(i -> method.score(lexical[i], neural[i]))
        .toArray();
  }

  private double[] byVectors(String query) {
    double[] scores =
        encoder
            .filter(any -> !query.isBlank())
            .map(model -> index.vectors().similarities(Vectors.vector(query, model), workers))
            .orElse(new double[index.ids().size()]);
    String asked = letters(query);
    Arrays.setAll(
        scores,
        i -> scores[i] > NEAR && asked.equals(letters(index.texts().get(i))) ? 1 : scores[i]);
    return scores;
  }

  private static String letters(String text) {
    return Lemmas.normalise(text).replaceAll("\\s|[?!.。]+$", "");
  }

  /** The best {@code n} sentences; a tie goes to the smaller id. */
  public Ranking top(String query, int n) {
    return best(query).apply(n);
  }

  private IntFunction<Ranking> best(String query) {
    if (byWords.isEmpty()) {
      double[] scores = scores(query);
      return n -> TopK.of(scores, n);
    }
    List<String> words = words(query);
    Kernel kernel = byWords.get().kernel();
    if (encoder.isEmpty()) {
      return n -> kernel.top(words, n);
    }
    double[] neural = byVectors(query);
    return n -> {
      Ranking lexical =
          kernel.likely(
              words,
              n,
              TopK.of(neural, (int) Math.min(neural.length, (long) n + NEAREST)).indexes());
      TopK best = new TopK(Math.min(n, lexical.size()));
      IntStream.range(0, lexical.size())
          .forEach(
              at ->
                  best.offer(
                      lexical.indexes()[at],
                      method.score(lexical.scores()[at], neural[lexical.indexes()[at]])));
      return best.drain();
    };
  }

  /** The same, where of the sentences that share an answer only the best is listed. */
  public Ranking topAnswers(String query, int n) {
    IntFunction<Ranking> best = best(query);
    int size = index.ids().size();
    for (int asked = Math.min(n, size); ; asked = (int) Math.min(size, 4L * asked)) {
      Ranking distinct = onceEach(best.apply(asked));
      if (distinct.size() >= n || asked == size) {
        return distinct.first(n);
      }
    }
  }

  private Ranking onceEach(Ranking sentences) {
    Set<String> listed = new HashSet<>();
    return sentences.where(
        sentence ->
            index.answers().get(sentence).isEmpty() || listed.add(index.answers().get(sentence)));
  }
}
