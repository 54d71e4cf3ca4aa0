package org.triptych.sentences.cli;

import org.triptych.sentences.Segmenter;
import org.triptych.sentences.SentenceIndex;
import org.triptych.sentences.matching.Method;

/** The method for a user who names none, and a line that says so. */
record BestMethod(Method method, String note) {
  /** Encoding more would keep a question waiting for long. */
  static final int MOST_FOR_A_QUESTION = 2000;

  /** An index is made once, so it may take a minute or two. */
  static final int MOST_FOR_AN_INDEX = 10_000;

  private static final BestMethod NEURAL = new BestMethod(Method.NEURAL, "Method: neural.");
  private static final String STORE_VECTORS =
      " For the better neural, make an index with 'sentences index --method neural'.";

  static BestMethod of(Segmenter segmenter) {
    return segmenter.segmented() || !segmenter.dictionary().lines().isEmpty()
        ? tuned("the neural model would not use your own words.")
        : NEURAL;
  }

  /** For sentences that have no vectors yet. */
  static BestMethod of(Segmenter segmenter, int sentences, int most) {
    return sentences > most
        ? tuned("the vectors of " + sentences + " sentences are slow to make." + STORE_VECTORS)
        : of(segmenter);
  }

  static BestMethod of(SentenceIndex stored) {
    return stored.vectors().exist() ? NEURAL : tuned("the index has no vectors." + STORE_VECTORS);
  }

  private static BestMethod tuned(String cause) {
    return new BestMethod(Method.TUNED, "Method: tuned, as " + cause);
  }
}
