package org.triptych.itemcf.spark;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.triptych.formats.Ranking;
import org.triptych.formats.TopK;
import org.triptych.itemcf.Neighbours;
import org.triptych.itemcf.Similarity;
import scala.Tuple2;

/**
 * The usual Spark job, for comparison: emit each user's item pairs, once each, and add them up by
 * key.
 */
final class TextbookTraining {
  private TextbookTraining() {}

  /** The paper's cosine neighbours. {@code counts} are each item's users. */
  static Neighbours run(
      JavaRDD<int[]> histories, int[] counts, int k, int minItemCount, int minPairCount) {
    Ranking[] neighbours = new Ranking[counts.length];
    Arrays.fill(neighbours, Ranking.EMPTY);
    histories
        .flatMapToPair(
            items ->
                new Pairs(
                    Arrays.stream(items).filter(item -> counts[item] >= minItemCount).toArray(),
                    counts.length))
        .reduceByKey(Integer::sum)
        .filter(pair -> pair._2() >= minPairCount)
        .flatMapToPair(
            pair -> {
              int a = (int) (pair._1() / counts.length);
              int b = (int) (pair._1() % counts.length);
              double score = new Similarity.Cosine().score(pair._2(), counts[a], counts[b]);
              return List.of(
                      new Tuple2<>(a, new Tuple2<>(b, score)),
                      new Tuple2<>(b, new Tuple2<>(a, score)))
                  .iterator();
            })
        .groupByKey()
        .mapValues(
            row -> {
              TopK best = new TopK(Math.min(k, counts.length));
              row.forEach(other -> best.offer(other._1(), other._2()));
              return best.drain();
            })
        .collect()
        .forEach(row -> neighbours[row._1()] = row._2());
    return new Neighbours(List.of(neighbours));
  }

  /** One at a time: a keen user has millions. */
  private static final class Pairs implements Iterator<Tuple2<Long, Integer>> {
    private final int[] items;
    private final long width;
    private int first;
    private int second = 1;

    Pairs(int[] items, int width) {
      this.items = items;
      this.width = width;
    }

    @Override
    public boolean hasNext() {
      return second < items.length;
    }

    @Override
    public Tuple2<Long, Integer> next() {
      Tuple2<Long, Integer> pair = new Tuple2<>(items[first] * width + items[second++], 1);
      if (second == items.length) {
        second = ++first + 1;
      }
      return pair;
    }
  }
}
