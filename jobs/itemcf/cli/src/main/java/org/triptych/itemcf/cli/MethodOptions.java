package org.triptych.itemcf.cli;

import java.util.Collection;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.itemcf.NeighboursOf;
import org.triptych.itemcf.Weighting;
import org.triptych.itemcf.evaluation.Fixed;
import org.triptych.itemcf.evaluation.Method;
import picocli.CommandLine.Option;

/** The parameters of the methods. One that is not given is chosen on a validation split. */
final class MethodOptions {
  static final String NAMES =
      "paper (the default), cosine, jaccard, shrunk, damped, normalised, rp3beta, ease";

  @Option(
      names = "--neighbours-of",
      paramLabel = "WHOM",
      description = "history (the default) or candidate.")
  private NeighboursOf reading = NeighboursOf.HISTORY;

  @Option(
      names = "--min-item-count",
      paramLabel = "N",
      description = "Leave out items with fewer users.")
  private int minItemCount = 1;

  @Option(
      names = "--min-pair-count",
      paramLabel = "N",
      description = "Leave out pairs with fewer shared users.")
  private int minPairCount = 1;

  @Option(
      names = "--shrinkage",
      paramLabel = "S",
      description = "Multiply a similarity by c/(c+S) for c shared users.")
  private @Nullable Double shrinkage;

  @Option(
      names = "--damping",
      paramLabel = "D",
      description = "Count a user with h items as h^-D users.")
  private @Nullable Double damping;

  @Option(
      names = {"--normalise", "--normalize"},
      description =
          "Scale each item's neighbours to add up to 1. rp3beta does, unless this is given as"
              + " --normalise=false.")
  private @Nullable Boolean normalised;

  @Option(
      names = "--weighting",
      paramLabel = "NAME",
      description = "tfidf or bm25: in the cosine, users with many items count for less.")
  private Weighting weighting = Weighting.NONE;

  @Option(names = "--alpha", paramLabel = "X", description = "Of rp3beta.")
  private @Nullable Double alpha;

  @Option(names = "--beta", paramLabel = "X", description = "Of rp3beta.")
  private @Nullable Double beta;

  @Option(names = "--lambda", paramLabel = "X", description = "Of ease.")
  private @Nullable Double lambda;

  @Option(names = "--seed", paramLabel = "N", description = "Of the random splits (default: 1).")
  private long seed = 1;

  Fixed fixed(@Nullable Integer k) {
    return new Fixed(
        k,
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

  void requireUseFor(Collection<Method> methods) {
    InputException.require(
        weighting == Weighting.NONE || methods.stream().anyMatch(Method::takesAWeighting),
        "--weighting is for the methods that use the cosine, such as --method cosine");
  }

  long seed() {
    return seed;
  }
}
