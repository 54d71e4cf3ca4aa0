package org.triptych.itemcf;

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
  private final int[][] columnsByUser;
  private final int[] columns;
  private final int[] itemCounts;
  private final Training training;

  /** {@code itemCounts} holds every item's number of users in the whole training set. */
  public Tile(int[][] rowsByUser, int[][] columnsByUser, int[] itemCounts, Training training) {
    this.usersByRow = invert(rowsByUser, itemCounts.length);
    this.columnsByUser = columnsByUser;
    this.itemCounts = itemCounts;
    this.training = training;
    boolean[] present = new boolean[itemCounts.length];
    for (int[] items : columnsByUser) {
      for (int item : items) {
        present[item] = true;
      }
    }
    columns = IntStream.range(0, present.length).filter(item -> present[item]).toArray();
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

  private static int[][] invert(int[][] itemsByUser, int items) {
    int[] filled = new int[items];
    for (int[] history : itemsByUser) {
      for (int item : history) {
        filled[item]++;
      }
    }
    int[][] usersByItem = new int[items][];
    Arrays.setAll(usersByItem, item -> new int[filled[item]]);
    Arrays.fill(filled, 0);
    for (int user = 0; user < itemsByUser.length; user++) {
      for (int item : itemsByUser[user]) {
        usersByItem[item][filled[item]++] = user;
      }
    }
    return usersByItem;
  }

  /** One thread's row of counts, which is all zeros between rows. */
  private final class RowCounter {
    private final int[] shared = new int[itemCounts.length];
    private final TopK best = new TopK(Math.min(training.k(), itemCounts.length));

    Ranking neighbours(int item) {
      if (itemCounts[item] < training.minItemCount()) {
        return Ranking.EMPTY;
      }
      long increments = 0;
      for (int user : usersByRow[item]) {
        count(columnsByUser[user]);
        increments += columnsByUser[user].length;
      }
      // A sparse row is cheaper to walk again than to scan, so time follows the co-occurrences.
      if (increments < columns.length) {
        for (int user : usersByRow[item]) {
          collect(item, columnsByUser[user]);
        }
      } else {
        collect(item, columns);
      }
      return best.drain();
    }

    private void count(int[] items) {
      for (int other : items) {
        shared[other]++;
      }
    }

    private void collect(int item, int[] others) {
      for (int other : others) {
        int users = shared[other];
        shared[other] = 0;
        if (users >= training.minPairCount()
            && other != item
            && itemCounts[other] >= training.minItemCount()) {
          double score = training.similarity().score(users, itemCounts[item], itemCounts[other]);
          if (score >= best.threshold()) {
            best.offer(other, score);
          }
        }
      }
    }
  }
}
