package org.triptych.itemcf;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.triptych.formats.Ranking;
import org.triptych.formats.TopK;
import org.triptych.formats.Workers;

/** Each item's most similar items, best first. */
public record Neighbours(List<Ranking> byItem) implements Serializable {
  /** Steps 2 to 4 of the paper's section 3.1, in this process. */
  public static Neighbours train(Ratings ratings, Training training, Workers workers) {
    return train(ratings, ratings.itemTotals(), training, workers);
  }

  static Neighbours train(Ratings ratings, ItemTotals totals, Training training, Workers workers) {
    List<Tile.User> users =
        ratings.histories().stream()
            .map(user -> new Tile.User(user.items(), user.items(), user.size()))
            .toList();
    return new Neighbours(new Tile(users, totals.counts(), training).neighbours(workers));
  }

  /** The result of training with a smaller K, without training again. */
  public Neighbours first(int k) {
    return new Neighbours(byItem.stream().map(ranking -> ranking.first(k)).toList());
  }

  /** Each item's similarities scaled to add up to 1, so that every history item has equal say. */
  public Neighbours normalised() {
    return new Neighbours(
        byItem.parallelStream()
            .map(
                row -> {
                  double sum = Arrays.stream(row.scores()).sum();
                  return new Ranking(
                      row.indexes(),
                      Arrays.stream(row.scores()).map(score -> score / sum).toArray());
                })
            .toList());
  }

  /** Without the entries that are not among the {@code k} largest which lead to their item. */
  public Neighbours firstOfEachColumn(int k) {
    int[] entries = new int[byItem.size()];
    byItem.forEach(row -> Arrays.stream(row.indexes()).forEach(column -> entries[column]++));
    List<TopK> crowded =
        Arrays.stream(entries).mapToObj(count -> new TopK(count > k ? k : 0)).toList();
    for (int item = 0; item < byItem.size(); item++) {
      Ranking row = of(item);
      for (int at = 0; at < row.size(); at++) {
        if (entries[row.indexes()[at]] > k) {
          crowded.get(row.indexes()[at]).offer(item, row.scores()[at]);
        }
      }
    }
    int[][] kept =
        crowded.parallelStream()
            .map(best -> Arrays.stream(best.drain().indexes()).sorted().toArray())
            .toArray(int[][]::new);
    return new Neighbours(
        IntStream.range(0, entries.length)
            .parallel()
            .mapToObj(
                item ->
                    of(item)
                        .where(
                            column ->
                                entries[column] <= k
                                    || Arrays.binarySearch(kept[column], item) >= 0))
            .toList());
  }

  /** Each similarity times the factor of whichever of its two items is the one from the history. */
  public Neighbours times(IntToDoubleFunction factor, NeighboursOf reading) {
    return new Neighbours(
        IntStream.range(0, byItem.size())
            .mapToObj(
                item -> {
                  Ranking row = of(item);
                  TopK scaled = new TopK(row.size());
                  IntStream.range(0, row.size())
                      .forEach(
                          at ->
                              scaled.offer(
                                  row.indexes()[at],
                                  row.scores()[at]
                                      * factor.applyAsDouble(
                                          reading == NeighboursOf.HISTORY
                                              ? item
                                              : row.indexes()[at])));
                  return scaled.drain();
                })
            .toList());
  }

  public Ranking of(int item) {
    return byItem.get(item);
  }
}
