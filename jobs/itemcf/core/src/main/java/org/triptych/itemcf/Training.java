package org.triptych.itemcf;

import java.io.Serializable;
import org.triptych.formats.InputException;

/**
 * How neighbours are chosen.
 *
 * @param k the neighbours kept for each item
 * @param minItemCount an item with fewer users is left out (the paper's step 2)
 * @param minPairCount two items with fewer shared users are not neighbours (step 3)
 * @param shrinkage s multiplies a similarity by c / (c + s), where c counts the shared users
 * @param damping d makes a user with h items count as h^-d of a user
 */
public record Training(
    int k,
    int minItemCount,
    int minPairCount,
    Similarity similarity,
    double shrinkage,
    double damping,
    Weighting weighting)
    implements Serializable {
  /** The units in an undamped user. Whole numbers add up alike in any order, on any engine. */
  static final double USER = 0x1p32;

  public Training {
    InputException.require(k >= 1, "K must be at least 1");
    InputException.require(
        minItemCount >= 1 && minPairCount >= 1, "the minimum counts must be at least 1");
    InputException.require(
        shrinkage >= 0 && shrinkage <= 1e9, "the shrinkage must be from 0 to a billion");
    InputException.require(
        damping >= 0 && damping <= 2, "the damping, or alpha, must be from 0 to 2");
  }

  public Training(
      int k,
      int minItemCount,
      int minPairCount,
      Similarity similarity,
      double shrinkage,
      double damping) {
    this(k, minItemCount, minPairCount, similarity, shrinkage, damping, Weighting.NONE);
  }

  /**
   * As an engine takes it: a weighting needs totals of the whole training set, which a tile lacks.
   */
  public Training on(Ratings train) {
    return weighting == Weighting.NONE
        ? this
        : new Training(
            k,
            minItemCount,
            minPairCount,
            Similarity.WeightedCosine.of(train),
            shrinkage,
            damping,
            weighting);
  }

  /** Whether users count for other than 1 each. */
  boolean weighsUsers() {
    return damping > 0 || weighting != Weighting.NONE;
  }

  /** The paper's method with its two thresholds. */
  public static Training paper(int k, int minItemCount, int minPairCount) {
    return new Training(k, minItemCount, minPairCount, new Similarity.Cosine(), 0, 0);
  }

  /** The paper's method with no thresholds. */
  public static Training paper(int k) {
    return paper(k, 1, 1);
  }

  public Training withK(int other) {
    return new Training(
        other, minItemCount, minPairCount, similarity, shrinkage, damping, weighting);
  }

  /** The weight of a user with this many items, in units of which {@link #USER} make one. */
  long weight(int items) {
    return Math.max(
        1,
        Math.round(
            USER * similarity.userWeight(items) * StrictMath.pow(Math.max(1, items), -damping)));
  }
}
