package org.triptych.itemcf;

import java.io.Serializable;
import java.util.List;
import org.triptych.formats.Ranking;
import org.triptych.formats.Workers;

/** Each item's most similar items, best first. */
public record Neighbours(List<Ranking> byItem) implements Serializable {
  /** Steps 2 to 4 of the paper's section 3.1, in this process. */
  public static Neighbours train(Ratings ratings, Training training, Workers workers) {
    int[][] items = ratings.itemsByUser();
    return new Neighbours(
        new Tile(items, items, ratings.itemTotals().counts(), training).neighbours(workers));
  }

  /** The result of training with a smaller K, without training again. */
  public Neighbours first(int k) {
    return new Neighbours(byItem.stream().map(ranking -> ranking.first(k)).toList());
  }

  public Ranking of(int item) {
    return byItem.get(item);
  }
}
