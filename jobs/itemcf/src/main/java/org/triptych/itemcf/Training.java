package org.triptych.itemcf;

import java.io.Serializable;
import org.triptych.formats.InputException;

/**
 * How neighbours are chosen.
 *
 * @param k the neighbours kept for each item
 * @param minItemCount an item with fewer users is left out (the paper's step 2)
 * @param minPairCount two items with fewer shared users are not neighbours (step 3)
 */
public record Training(int k, int minItemCount, int minPairCount, Similarity similarity)
    implements Serializable {
  public Training {
    InputException.require(k >= 1, "K must be at least 1");
    InputException.require(
        minItemCount >= 1 && minPairCount >= 1, "the minimum counts must be at least 1");
  }

  /** The paper's method with no thresholds. */
  public static Training paper(int k) {
    return new Training(k, 1, 1, Similarity.COSINE);
  }
}
