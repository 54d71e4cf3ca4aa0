package org.triptych.itemcf;

import java.io.Serializable;

/** How alike two items are, given their users. */
public sealed interface Similarity extends Serializable {
  /** The paper's formula 2. */
  Similarity COSINE = new Cosine();

  /**
   * The similarity of {@code other} as a neighbour of {@code item}, each given by its user count.
   */
  double score(double sharedUsers, int item, int other);

  /** Shared users over the geometric mean of the two counts. */
  record Cosine() implements Similarity {
    @Override
    public double score(double sharedUsers, int item, int other) {
      // One division of exact products, so that equal ratios tie exactly.
      return Math.sqrt(sharedUsers * sharedUsers / ((double) item * other));
    }
  }
}
