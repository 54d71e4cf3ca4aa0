package org.triptych.sentences;

import java.util.List;
import org.triptych.formats.Workers;
import org.triptych.sentences.lexicon.Lexicon;

/** The paper's method. */
public record PaperScoring(Lexicon lexicon) implements Scoring {
  @Override
  public boolean readsAllWords() {
    return false;
  }

  @Override
  public double score(List<String> a, List<String> b) {
    return SentenceScore.direct(a, b, lexicon::similarity);
  }

  @Override
  public List<WordMatch> explain(List<String> a, List<String> b) {
    return a.stream()
        .map(
            word ->
                lexicon
                    .closest(word, b)
                    .map(
                        other ->
                            new WordMatch(
                                word,
                                other,
                                lexicon.similarity(word, other),
                                1,
                                lexicon.shared(word, other)))
                    .orElse(new WordMatch(word, "", 0, 1, "")))
        .toList();
  }

  @Override
  public Kernel kernel(Keywords corpus, Workers workers) {
    return new FastKernel(corpus, lexicon, workers);
  }
}
