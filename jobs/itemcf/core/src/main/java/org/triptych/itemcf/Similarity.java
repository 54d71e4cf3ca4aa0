package org.triptych.itemcf;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** How alike two items are, given their users. */
public sealed interface Similarity extends Serializable {

  /** The similarity of {@code other} as a neighbour of {@code item}, each given by its size. */
  double score(double sharedUsers, double item, double other);

  /**
   * False only where the score is surely below the threshold. It spares most pairs the division.
   */
  default boolean mayReach(double threshold, double sharedUsers, double item, double other) {
    return sharedUsers > 0;
  }

  /**
   * Where every user counts as 1, a neighbour with fewer users than this scores below the
   * threshold.
   */
  default double fewestUsers(double threshold, double item) {
    return 0;
  }

  /** The size of an item with this many users, when it is the one whose neighbours are sought. */
  default double itemSize(int item, int users) {
    return users;
  }

  /** Its size as a neighbour. */
  default double neighbourSize(int item, int users) {
    return users;
  }

  /** What a user with this many items counts as. */
  default double userWeight(int items) {
    return 1;
  }

  /** The paper's formula 2: shared users over the geometric mean of the two counts. */
  record Cosine() implements Similarity {
    @Override
    public double score(double sharedUsers, double item, double other) {
      // One division of exact products, so that equal ratios tie exactly.
      return Math.sqrt(sharedUsers * sharedUsers / (item * other));
    }

    @Override
    public boolean mayReach(double threshold, double sharedUsers, double item, double other) {
      return sharedUsers * sharedUsers > threshold * threshold * item * 0.999999 * other;
    }

    @Override
    public double fewestUsers(double threshold, double item) {
      return threshold * threshold * item * 0.999999;
    }
  }

  /**
   * The cosine of items whose entries are ln(items / (1 + the user's items)).
   *
   * @param sizes by item, the sum of its squared entries
   */
  record WeightedCosine(int items, double[] sizes) implements Similarity {
    /**
     * Ids that number the items from 0 tell of unrated ones too, which the published code counts.
     */
    private static int catalogue(Ratings train) {
      int[] counts = train.itemTotals().counts();
      List<String> rated =
          IntStream.range(0, counts.length)
              .filter(item -> counts[item] > 0)
              .mapToObj(train.items()::get)
              .toList();
      int numbered =
          rated.stream().allMatch(id -> id.matches("[0-9]{1,9}"))
              ? 1 + rated.stream().mapToInt(Integer::parseInt).max().orElse(0)
              : 0;
      return numbered > rated.size() && numbered <= 2 * rated.size() ? numbered : rated.size();
    }

    static WeightedCosine of(Ratings train) {
      WeightedCosine cosine =
          new WeightedCosine(catalogue(train), new double[train.items().size()]);
      for (History user : train.histories()) {
        double weight = cosine.userWeight(user.size());
        Arrays.stream(user.items()).forEach(item -> cosine.sizes[item] += weight);
      }
      return cosine;
    }

    @Override
    public double score(double sharedUsers, double item, double other) {
      return sharedUsers / Math.sqrt(item * other);
    }

    @Override
    public double itemSize(int item, int users) {
      return sizes[item];
    }

    @Override
    public double neighbourSize(int item, int users) {
      return sizes[item];
    }

    /** A user who has nearly every item counts as next to nothing, and not as less. */
    @Override
    public double userWeight(int owned) {
      return Math.pow(Math.max(1e-3, StrictMath.log(items / (1.0 + owned))), 2);
    }
  }

  /** Shared users over the users of either. */
  record Jaccard() implements Similarity {
    @Override
    public double score(double sharedUsers, double item, double other) {
      return sharedUsers / (item + other - sharedUsers);
    }

    @Override
    public boolean mayReach(double threshold, double sharedUsers, double item, double other) {
      return sharedUsers > threshold * 0.999999 * (item + other - sharedUsers);
    }

    @Override
    public double fewestUsers(double threshold, double item) {
      return threshold * item * 0.999999;
    }
  }

  /** RP3beta, when the users are damped by the same alpha: a walk that avoids popular items. */
  record RandomWalk(double alpha, double beta) implements Similarity {
    @Override
    public double score(double sharedUsers, double item, double other) {
      return sharedUsers / (item * other);
    }

    @Override
    public boolean mayReach(double threshold, double sharedUsers, double item, double other) {
      return sharedUsers > threshold * item * 0.999999 * other;
    }

    @Override
    public double itemSize(int item, int users) {
      return StrictMath.pow(users, alpha);
    }

    @Override
    public double neighbourSize(int item, int users) {
      return StrictMath.pow(users, beta);
    }
  }
}
