package org.triptych.itemcf.evaluation;

import org.jspecify.annotations.Nullable;
import org.triptych.itemcf.NeighboursOf;
import org.triptych.itemcf.Weighting;

/** The parameters that the user has fixed. A null one is left to the method's own grid. */
public record Fixed(
    @Nullable Integer k,
    NeighboursOf reading,
    int minItemCount,
    int minPairCount,
    @Nullable Double shrinkage,
    @Nullable Double damping,
    @Nullable Boolean normalised,
    @Nullable Double alpha,
    @Nullable Double beta,
    @Nullable Double lambda,
    Weighting weighting) {
  /** Nothing but the reading of formula 5 and the paper's thresholds. */
  public static Fixed only(NeighboursOf reading, int minItemCount, int minPairCount) {
    return new Fixed(
        null,
        reading,
        minItemCount,
        minPairCount,
        null,
        null,
        null,
        null,
        null,
        null,
        Weighting.NONE);
  }

  public Fixed withK(@Nullable Integer other) {
    return new Fixed(
        other,
        reading,
        minItemCount,
        minPairCount,
        shrinkage,
        damping,
        normalised,
        alpha,
        beta,
        lambda,
        weighting);
  }
}
