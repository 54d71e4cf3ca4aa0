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

  /** By user, the ranks of the columns that are not dense, rising. */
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
    columns = IntStream.range(0, itemCounts.length).filter(item -> increments[item] > 0).toArray();
    IntArrays.quickSort(
        columns, (a, b) -> itemCounts[a] == itemCounts[b] ? b - a : itemCounts[b] - itemCounts[a]);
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
    Arrays.sort(scratch, 0, size);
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
    private final boolean counted =
        !damped || training.minPairCount() > 1 || training.shrinkage() > 0;
    private final int[] shared = new int[columns.length + 16];
    private final long[] weighted = new long[damped ? columns.length : 0];
    private final DenseColumns.Counter denseCounter = dense.new Counter();
    private final TopK best = new TopK(Math.min(training.k(), itemCounts.length));
    private final Similarity similarity = training.similarity();
    private int item;
    private double size;
    private double threshold;

    /**
     * The likeliest neighbours are met first, and keep most others out of the heap. Those of a rare
     * item are rare too.
     */
    Ranking neighbours(int row) {
      int[] users = usersByRow[row];
      if (itemCounts[row] < training.minItemCount() || users.length == 0) {
        return Ranking.EMPTY;
      }
      item = row;
      size = similarity.itemSize(row, itemCounts[row]);
      threshold = 0;
      boolean rare = (long) itemCounts[row] * itemCounts[row] < sparse.length;
      denseCounter.count(users, shared);
      if (!rare) {
        scan(0, dense.size(), false);
      }
      int end = ranksWithAtLeast(damped ? 0 : similarity.fewestUsers(threshold, size));
      long increments = 0;
      for (int user : users) {
        increments += count(user, end);
      }
      // A sparse row is cheaper to walk again than to scan, so time follows the co-occurrences.
      if (2 * increments < end - dense.size()) {
        for (int user : users) {
          collect(sparse[user], end);
        }
      } else {
        scan(dense.size(), end, rare);
      }
      if (rare) {
        scan(0, dense.size(), true);
      }
      return best.drain();
    }

    private int ranksWithAtLeast(double users) {
      int low = dense.size();
      for (int high = columns.length; users > 1 && low < high; ) {
        int middle = (low + high) >>> 1;
        if (itemCounts[columns[middle]] >= users) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      return users > 1 ? low : columns.length;
    }

    /** Counts a user's columns before {@code end}, and returns how many they are. */
    private int count(int user, int end) {
      int[] ranks = sparse[user];
      int length = before(end, ranks);
      for (int at = 0; counted && at < length; at++) {
        shared[ranks[at]]++;
      }
      if (damped) {
        long weight = userWeights[user];
        for (int at = 0; at < length; at++) {
          weighted[ranks[at]] += weight;
        }
      }
      return length;
    }

    private int before(int end, int[] ranks) {
      int place = end == columns.length ? ranks.length : Arrays.binarySearch(ranks, end);
      return place < 0 ? ~place : place;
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

    private void collect(int[] ranks, int end) {
      for (int at = before(end, ranks) - 1; at >= 0; at--) {
        consider(ranks[at]);
        shared[ranks[at]] = 0;
        if (damped) {
          weighted[ranks[at]] = 0;
        }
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
}
