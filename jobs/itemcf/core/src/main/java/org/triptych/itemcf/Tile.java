package org.triptych.itemcf;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.triptych.formats.Ranking;
import org.triptych.formats.Workers;

/**
 * A rectangle of the co-occurrence matrix, given by the items that each user has among its rows and
 * among its columns. It is counted one row at a time and never stored. One process uses a single
 * tile for the whole matrix; Spark gives each partition a smaller one.
 */
public final class Tile {
  final int[][] usersByRow;

  /** The columns' items, the most popular first. A column is known by its rank here. */
  final int[] columns;

  final double[] neighbourSizes;
  final DenseColumns dense;

  /** By user, the ranks of the columns that are not dense, rising. */
  final int[][] sparse;

  final long[] userWeights;
  final int[] itemCounts;
  final Training training;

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
          RowCounter counter = new RowCounter(this);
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
}
