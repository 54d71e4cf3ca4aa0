package org.triptych.itemcf;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.triptych.formats.Ranking;
import org.triptych.formats.TopK;
import org.triptych.formats.Workers;

/**
 * A rectangle of the co-occurrence matrix, given by the items that each user has among its rows and
 * among its columns. It is counted one row at a time and never stored. One process uses a single
 * tile for the whole matrix; Spark gives each partition a smaller one.
 */
public final class Tile {
  private final int[][] usersByRow;

  /** The columns' items, the most popular first. A column is known by its rank here. */
  private final int[] columns;

  private final double[] neighbourSizes;
  private final DenseColumns dense;

  /** By user, the ranks of the columns that are not dense. */
  private final int[][] sparse;

  private final long[] userWeights;
  private final int[] itemCounts;
  private final Training training;

  /** What one user has among the rows and the columns, and how many items in all. */
  public record User(int[] rows, int[] columns, int items) implements Serializable {}

  /** {@code itemCounts} holds every item's number of users in the whole training set. */
  public Tile(List<User> users, int[] itemCounts, Training training) {
    this.itemCounts = itemCounts;
    this.training = training;
    userWeights =
        !training.weighsUsers()
            ? new long[0]
            : users.stream().mapToLong(user -> training.weight(user.items())).toArray();
    long[] increments = new long[itemCounts.length];
    int[] usersOfRow = new int[itemCounts.length];
    long rowEntries = 0;
    for (User user : users) {
      tally(user, increments, usersOfRow);
      rowEntries += user.rows().length;
    }
    usersByRow = invert(users, usersOfRow);
    // Popular items are the likeliest neighbours; met first, they keep most others out of the heap.
    columns = IntStream.range(0, itemCounts.length).filter(item -> increments[item] > 0).toArray();
    IntArrays.quickSort(columns, (a, b) -> itemCounts[b] - itemCounts[a]);
    int[] ranks = new int[itemCounts.length];
    Arrays.fill(ranks, Integer.MAX_VALUE);
    long[] byRank = new long[columns.length];
    neighbourSizes = new double[columns.length];
    for (int rank = 0; rank < columns.length; rank++) {
      ranks[columns[rank]] = rank;
      byRank[rank] = increments[columns[rank]];
      neighbourSizes[rank] =
          training.similarity().neighbourSize(columns[rank], itemCounts[columns[rank]]);
    }
    dense =
        new DenseColumns(
            users,
            ranks,
            training.weighsUsers() ? 0 : DenseColumns.worthwhile(byRank, rowEntries, users.size()));
    int denseSize = dense.size();
    int[] scratch = new int[itemCounts.length];
    sparse =
        users.stream()
            .map(user -> ranksFrom(denseSize, user.columns(), ranks, scratch))
            .toArray(int[][]::new);
  }

  private static void tally(User user, long[] increments, int[] usersOfRow) {
    for (int item : user.columns()) {
      increments[item] += user.rows().length;
    }
    for (int item : user.rows()) {
      usersOfRow[item]++;
    }
  }

  private static int[] ranksFrom(int least, int[] items, int[] ranks, int[] scratch) {
    int size = 0;
    for (int item : items) {
      scratch[size] = ranks[item];
      size += ranks[item] >= least ? 1 : 0;
    }
    return Arrays.copyOf(scratch, size);
  }

  /** Each item's best neighbours among the columns; none for an item that is not a row. */
  public List<Ranking> neighbours(Workers workers) {
    Ranking[] neighbours = new Ranking[usersByRow.length];
    workers.forEach(
        neighbours.length,
        () -> {
          RowCounter counter = new RowCounter();
          return item -> neighbours[item] = counter.neighbours(item);
        });
    return List.of(neighbours);
  }

  private static int[][] invert(List<User> users, int[] usersOfRow) {
    int[][] usersByItem = new int[usersOfRow.length][];
    Arrays.setAll(usersByItem, item -> new int[usersOfRow[item]]);
    int[] filled = new int[usersOfRow.length];
    for (int user = 0; user < users.size(); user++) {
      file(user, users.get(user).rows(), usersByItem, filled);
    }
    return usersByItem;
  }

  private static void file(int user, int[] items, int[][] usersByItem, int[] filled) {
    for (int item : items) {
      usersByItem[item][filled[item]++] = user;
    }
  }

  /** One thread's row of counts, by rank, which is all zeros between rows. */
  private final class RowCounter {
    private final boolean damped = training.weighsUsers();
    private final int[] shared = new int[columns.length + 16];
    private final long[] weighted = new long[damped ? columns.length : 0];
    private final DenseColumns.Counter denseCounter = dense.new Counter();
    private final TopK best = new TopK(Math.min(training.k(), itemCounts.length));

    Ranking neighbours(int item) {
      if (itemCounts[item] < training.minItemCount() || usersByRow[item].length == 0) {
        return Ranking.EMPTY;
      }
      denseCounter.count(usersByRow[item], shared);
      long increments = damped ? weigh(usersByRow[item]) : count(usersByRow[item], sparse, shared);
      // A sparse row is cheaper to walk again than to scan, so time follows the co-occurrences.
      boolean walk = 2 * increments < columns.length - dense.size();
      double size = training.similarity().itemSize(item, itemCounts[item]);
      int end = walk ? dense.size() : columns.length;
      scan(item, size, end);
      Arrays.fill(shared, 0, end, 0);
      Arrays.fill(weighted, 0, Math.min(end, weighted.length), 0);
      if (walk) {
        for (int user : usersByRow[item]) {
          collect(item, size, sparse[user]);
        }
      }
      return best.drain();
    }

    private static long count(int[] users, int[][] ranksByUser, int[] counts) {
      long increments = 0;
      for (int user : users) {
        int[] ranks = ranksByUser[user];
        for (int rank : ranks) {
          counts[rank]++;
        }
        increments += ranks.length;
      }
      return increments;
    }

    private long weigh(int[] users) {
      for (int user : users) {
        for (int rank : sparse[user]) {
          weighted[rank] += userWeights[user];
        }
      }
      return count(users, sparse, shared);
    }

    private void scan(int item, double size, int end) {
      Similarity similarity = training.similarity();
      double threshold = 0;
      for (int rank = 0; rank < end; rank++) {
        double weight = damped ? weighted[rank] / Training.USER : shared[rank];
        if (similarity.mayReach(threshold, weight, size, neighbourSizes[rank])) {
          offer(item, size, rank, weight);
          threshold = Math.max(best.threshold(), 0);
        }
      }
    }

    private void collect(int item, double size, int[] ranks) {
      for (int rank : ranks) {
        double weight = damped ? weighted[rank] / Training.USER : shared[rank];
        if (training
            .similarity()
            .mayReach(Math.max(best.threshold(), 0), weight, size, neighbourSizes[rank])) {
          offer(item, size, rank, weight);
        }
        shared[rank] = 0;
        if (damped) {
          weighted[rank] = 0;
        }
      }
    }

    private void offer(int item, double size, int rank, double weight) {
      int users = shared[rank];
      if (users >= training.minPairCount()
          && columns[rank] != item
          && itemCounts[columns[rank]] >= training.minItemCount()) {
        best.offer(
            columns[rank],
            training.similarity().score(weight, size, neighbourSizes[rank])
                * (users / (users + training.shrinkage())));
      }
    }
  }
}
