package org.triptych.itemcf;

import java.util.Arrays;
import org.triptych.formats.Ranking;
import org.triptych.formats.TopK;

/** One thread's row of a tile's counts, by rank, which is all zeros between rows. */
final class RowCounter {
  private static final int FILLED_FOR_ONE_STORE = 16;

  private final Tile tile;
  private final Training training;
  private final Similarity similarity;
  private final int[] itemCounts;
  private final int[] columns;
  private final double[] neighbourSizes;
  private final int[][] sparse;
  private final int denseSize;
  private final boolean damped;
  private final boolean counted;
  private final int[] shared;
  private final int[] sharedTwice;
  private final long[] weighted;
  private final DenseColumns.Counter denseCounter;
  private final TopK best;
  private int item;
  private double size;
  private double threshold;

  RowCounter(Tile tile) {
    this.tile = tile;
    training = tile.training;
    similarity = training.similarity();
    itemCounts = tile.itemCounts;
    columns = tile.columns;
    neighbourSizes = tile.neighbourSizes;
    sparse = tile.sparse;
    denseSize = tile.dense.size();
    damped = training.weighsUsers();
    counted = !damped || training.minPairCount() > 1 || training.shrinkage() > 0;
    shared = new int[columns.length + 16];
    sharedTwice = new int[columns.length + 1];
    weighted = new long[damped ? columns.length : 0];
    denseCounter = tile.dense.new Counter();
    best = new TopK(Math.min(training.k(), itemCounts.length));
  }

  /**
   * The likeliest neighbours are met first, and keep most others out of the heap. Those of a rare
   * item are rare too.
   */
  Ranking neighbours(int row) {
    int[] users = tile.usersByRow[row];
    if (itemCounts[row] < training.minItemCount() || users.length == 0) {
      return Ranking.EMPTY;
    }
    item = row;
    size = similarity.itemSize(row, itemCounts[row]);
    threshold = 0;
    boolean rare = (long) itemCounts[row] * itemCounts[row] < sparse.length;
    denseCounter.count(users, shared);
    if (!rare) {
      scan(0, denseSize, false);
    }
    int end = ranksWithAtLeast(damped ? 0 : similarity.fewestUsers(threshold, size));
    long increments = 0;
    for (int user : users) {
      increments += sparse[user].length;
    }
    // A sparse row is cheaper to walk again than to scan, so time follows the co-occurrences.
    if (damped && 2 * increments < end) {
      count(users, end);
      for (int user : users) {
        collect(sparse[user]);
      }
    } else if (!damped && increments < end - denseSize) {
      walk(users, end, increments);
    } else {
      count(users, end);
      scan(denseSize, end, rare);
    }
    if (rare) {
      scan(0, denseSize, true);
    }
    return best.drain();
  }

  private int ranksWithAtLeast(double users) {
    if (users <= 1) {
      return columns.length;
    }
    int low = denseSize;
    for (int high = columns.length; low < high; ) {
      int middle = (low + high) >>> 1;
      if (itemCounts[columns[middle]] >= users) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Counts the users' columns before {@code end}. */
  private void count(int[] users, int end) {
    for (int user : users) {
      if (counted) {
        count(sparse[user], end, shared);
      }
      if (damped) {
        weigh(sparse[user], tile.userWeights[user], weighted);
      }
    }
  }

  private static void count(int[] ranks, int end, int[] counts) {
    for (int at = 0; at < ranks.length && ranks[at] < end; at++) {
      counts[ranks[at]]++;
    }
  }

  private static void weigh(int[] ranks, long weight, long[] sums) {
    for (int rank : ranks) {
      sums[rank] += weight;
    }
  }

  /** Most columns share one user with the row, and of those only the rarest can be neighbours. */
  private void walk(int[] users, int end, long increments) {
    int repeated = 0;
    for (int user : users) {
      repeated = countNoting(sparse[user], end, repeated);
    }
    for (int user : users) {
      offerRarest(sparse[user]);
    }
    for (int at = 0; at < repeated; at++) {
      consider(sharedTwice[at]);
    }
    if (increments > (end - denseSize) / FILLED_FOR_ONE_STORE) {
      Arrays.fill(shared, denseSize, end, 0);
    } else {
      for (int user : users) {
        clear(sparse[user]);
      }
    }
  }

  /**
   * Notes each column that comes to have two users, after the {@code noted} others, and returns how
   * many there are then.
   */
  private int countNoting(int[] ranks, int end, int noted) {
    int repeated = noted;
    for (int at = 0; at < ranks.length && ranks[at] < end; at++) {
      sharedTwice[repeated] = ranks[at];
      repeated += ++shared[ranks[at]] == 2 ? 1 : 0;
    }
    return repeated;
  }

  private void offerRarest(int[] ranks) {
    for (int at = ranks.length - 1;
        at >= 0 && similarity.mayReach(threshold, 1, size, neighbourSizes[ranks[at]]);
        at--) {
      if (shared[ranks[at]] == 1) {
        offer(ranks[at], 1);
      }
    }
  }

  private void clear(int[] ranks) {
    for (int rank : ranks) {
      shared[rank] = 0;
    }
  }

  private void scan(int from, int to, boolean rarestFirst) {
    if (rarestFirst) {
      for (int rank = to - 1; rank >= from; rank--) {
        consider(rank);
      }
    } else {
      for (int rank = from; rank < to; rank++) {
        consider(rank);
      }
    }
    Arrays.fill(shared, from, to, 0);
    if (damped) {
      Arrays.fill(weighted, from, to, 0);
    }
  }

  private void collect(int[] ranks) {
    for (int at = ranks.length - 1; at >= 0; at--) {
      consider(ranks[at]);
      shared[ranks[at]] = 0;
      weighted[ranks[at]] = 0;
    }
  }

  private void consider(int rank) {
    double weight = damped ? weighted[rank] / Training.USER : shared[rank];
    if (similarity.mayReach(threshold, weight, size, neighbourSizes[rank])) {
      offer(rank, weight);
    }
  }

  private void offer(int rank, double weight) {
    int users = counted ? shared[rank] : 1;
    if (users >= training.minPairCount()
        && columns[rank] != item
        && itemCounts[columns[rank]] >= training.minItemCount()) {
      best.offer(
          columns[rank],
          similarity.score(weight, size, neighbourSizes[rank])
              * (users / (users + training.shrinkage())));
      threshold = Math.max(best.threshold(), 0);
    }
  }
}
