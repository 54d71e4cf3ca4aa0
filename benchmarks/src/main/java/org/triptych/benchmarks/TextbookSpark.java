package org.triptych.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.triptych.formats.Ranking;
import org.triptych.formats.TopK;
import org.triptych.itemcf.Neighbours;
import org.triptych.itemcf.Similarity;
import scala.Tuple2;

/** The usual Spark job: emit each user's item pairs, once each, and add them up by key. */
final class TextbookSpark {
  private TextbookSpark() {}

  static Neighbours neighbours(JavaSparkContext spark, List<int[]> histories, int[] counts) {
    Ranking[] neighbours = new Ranking[counts.length];
    Arrays.fill(neighbours, Ranking.EMPTY);
    spark
        .parallelize(histories)
        .flatMapToPair(
            items -> {
              List<Tuple2<Long, Integer>> pairs = new ArrayList<>();
              for (int i = 0; i < items.length; i++) {
                for (int j = i + 1; j < items.length; j++) {
                  pairs.add(new Tuple2<>((long) items[i] * counts.length + items[j], 1));
                }
              }
              return pairs.iterator();
            })
        .reduceByKey(Integer::sum)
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
              TopK best = new TopK(ItemcfBenchmark.K);
              row.forEach(other -> best.offer(other._1(), other._2()));
              return best.drain();
            })
        .collect()
        .forEach(row -> neighbours[row._1()] = row._2());
    return new Neighbours(List.of(neighbours));
  }
}
