package org.triptych.sentences.matching;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.triptych.sentences.Encoder;
import org.triptych.sentences.Scoring;
import org.triptych.sentences.Segmenter;
import org.triptych.sentences.Vectors;
import org.triptych.sentences.lexicon.Lexicon;

/** Scores two sentences by any method. Threads may share it. */
public final class PairScorer {
  private final Method method;
  private final Segmenter segmenter;
  private final Optional<Scoring> scoring;
  private final Optional<Encoder> encoder;

  /** Asks only for what the method needs. */
  public PairScorer(
      Method method, Segmenter segmenter, Supplier<Lexicon> lexicon, Supplier<Encoder> encoder) {
    this.method = method;
    this.segmenter = segmenter;
    scoring =
        Optional.of(method).filter(Method::readsWords).map(any -> method.scoring(lexicon.get()));
    this.encoder = Optional.of(method).filter(Method::needsVectors).map(any -> encoder.get());
  }

  public Optional<Scoring> scoring() {
    return scoring;
  }

  /** The words that the method reads, if it reads any. */
  public List<String> words(String text) {
    Segmenter.requireShort(text);
    return scoring.map(each -> each.select(segmenter, text)).orElse(List.of());
  }

  public double score(String a, String b) {
    return method.score(
        scoring.map(each -> each.score(words(a), words(b))).orElse(0.0),
        encoder
            .filter(any -> !a.isBlank() && !b.isBlank())
            .map(model -> Vectors.similarity(Vectors.vector(a, model), Vectors.vector(b, model)))
            .orElse(0.0));
  }
}
