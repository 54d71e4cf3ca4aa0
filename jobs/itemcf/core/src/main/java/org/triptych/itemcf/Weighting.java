package org.triptych.itemcf;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** How much a rating counts in the cosine, after Ferrari Dacrema and others. */
public enum Weighting {
  NONE,
  /** A user with many items says less about each. */
  TFIDF,
  /** The same, and a popular item in a history adds less to a score. */
  BM25;

  private static final double K1 = 1.2;
  private static final double B = 0.75;

  /**
   * By item, the factor of what it adds to a score. The cosine cancels it out of the similarities.
   */
  public IntToDoubleFunction ofHistoryItems(ItemTotals totals) {
    double usual =
        (double) IntStream.of(totals.counts()).asLongStream().sum()
            / Math.max(1, totals.ratedItems());
    return item ->
        this != BM25 ? 1 : (K1 + 1) / (K1 * (1 - B + B * totals.counts()[item] / usual) + 1);
  }
}
