package org.triptych.itemcf.spark;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.triptych.itemcf.History;
import org.triptych.itemcf.Holdout;
import org.triptych.itemcf.Ids;
import scala.Tuple2;

/** Step 1 of the paper's section 3.1: each user's items, spread over the executors. */
record SparkRatings(
    JavaSparkContext spark, Broadcast<Ids> items, JavaPairRDD<String, History> histories) {
  /** Reads lines {@code user TAB item TAB rating}, as {@link PrepareRatings} writes them. */
  static SparkRatings read(JavaSparkContext spark, String path) {
    JavaRDD<String[]> lines =
        spark.textFile(path, spark.defaultParallelism()).map(line -> line.split("\t"));
    Broadcast<Ids> items =
        spark.broadcast(new Ids(lines.map(cells -> cells[1]).distinct().collect()));
    JavaPairRDD<String, History> histories =
        lines
            .mapToPair(
                cells ->
                    new Tuple2<>(
                        cells[0],
                        pack(items.value().indexOf(cells[1]), Float.parseFloat(cells[2]))))
            .aggregateByKey(
                new LongArrayList(),
                (list, rating) -> {
                  list.add(rating.longValue());
                  return list;
                },
                (list, more) -> {
                  list.addAll(more);
                  return list;
                })
            .mapValues(SparkRatings::unpack);
    return new SparkRatings(spark, items, histories.persist(StorageLevel.MEMORY_AND_DISK()));
  }

  private static long pack(int item, float value) {
    return (long) item << 32 | Integer.toUnsignedLong(Float.floatToIntBits(value));
  }

  private static History unpack(LongArrayList packed) {
    int[] items = new int[packed.size()];
    float[] values = new float[packed.size()];
    for (int i = 0; i < items.length; i++) {
      items[i] = (int) (packed.getLong(i) >>> 32);
      values[i] = Float.intBitsToFloat((int) packed.getLong(i));
    }
    return History.of(items, values, new long[items.length]);
  }

  SparkEngine split(Holdout holdout, int blocks) {
    Broadcast<Ids> ids = items;
    JavaRDD<SplitUser> users =
        histories.map(
            user ->
                new SplitUser(
                    user._1(),
                    holdout.train(user._1(), user._2(), ids.value()),
                    holdout.test(user._1(), user._2(), ids.value())));
    return new SparkEngine(spark, users, items.value().size(), blocks);
  }
}
