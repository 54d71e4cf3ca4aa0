package org.triptych.sentences;

import java.util.List;
import java.util.stream.IntStream;
import org.triptych.formats.Ranking;
import org.triptych.formats.TopK;
import org.triptych.formats.Workers;
import org.triptych.sentences.lexicon.Lexicon;

/** Scores a query against stored sentences. Every kernel gives exactly the same scores. */
public interface Kernel {
  /** The kernels that there are. */
  enum Kind {
    /** The paper's: every word pair afresh. */
    DIRECT,
    /** The query is scored once against the vocabulary. */
    FAST;

    public Kernel over(Keywords sentences, Lexicon lexicon, Workers workers) {
      return this == DIRECT
          ? new DirectKernel(sentences, lexicon::similarity, workers)
          : new FastKernel(sentences, lexicon, workers);
    }
  }

  /** The score of every sentence, by number. */
  double[] scores(List<String> query);

  /** The best sentences; a tie goes to the smaller number. */
  default Ranking top(List<String> query, int n) {
    return TopK.of(scores(query), n);
  }

  /**
   * The scores, in no order, of the sentences that may be among the best {@code n}, and {@code
   * also} of these.
   */
  default Ranking likely(List<String> query, int n, int[] also) {
    double[] scores = scores(query);
    return new Ranking(IntStream.range(0, scores.length).toArray(), scores);
  }
}
