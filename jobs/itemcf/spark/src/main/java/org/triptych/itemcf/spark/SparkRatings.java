package org.triptych.itemcf.spark;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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
  /**
   * Reads lines {@code user TAB item TAB rating TAB time}, as {@link PrepareRatings} writes them.
   */
  static SparkRatings read(JavaSparkContext spark, String path) {
    JavaRDD<String[]> lines =
        spark.textFile(path, spark.defaultParallelism()).map(line -> line.split("\t"));
    Broadcast<Ids> items =
        spark.broadcast(
            new Ids(
                lines.aggregate(
                    new HashSet<String>(),
                    (ids, cells) -> {
                      ids.add(cells[1]);
                      return ids;
                    },
                    (ids, more) -> {
                      ids.addAll(more);
                      return ids;
                    })));
    JavaPairRDD<String, History> histories =
        lines
            .mapPartitionsToPair(part -> byUser(part, items.value()))
            .reduceByKey(
                (some, more) -> {
                  some.addAll(more);
                  return some;
                })
            .mapValues(SparkRatings::unpack);
    return new SparkRatings(spark, items, histories.persist(StorageLevel.MEMORY_AND_DISK()));
  }

  /**
   * Groups within the partition first, so that what is shuffled is lists and not single ratings.
   */
  private static Iterator<Tuple2<String, LongArrayList>> byUser(
      Iterator<String[]> lines, Ids items) {
    Map<String, Integer> numbers = new HashMap<>();
    Map<String, LongArrayList> byUser = new HashMap<>();
    lines.forEachRemaining(
        cells -> {
          LongArrayList rated = byUser.computeIfAbsent(cells[0], user -> new LongArrayList());
          rated.add(
              pack(numbers.computeIfAbsent(cells[1], items::indexOf), Float.parseFloat(cells[2])));
          rated.add(Long.parseLong(cells[3]));
        });
    return byUser.entrySet().stream()
        .map(user -> new Tuple2<>(user.getKey(), user.getValue()))
        .iterator();
  }

  private static long pack(int item, float value) {
    return (long) item << 32 | Integer.toUnsignedLong(Float.floatToIntBits(value));
  }

  /** Each rating is two numbers: its item and value packed, then its time. */
  private static History unpack(LongArrayList packed) {
    int[] items = new int[packed.size() / 2];
    float[] values = new float[items.length];
    long[] times = new long[items.length];
    for (int i = 0; i < items.length; i++) {
      items[i] = (int) (packed.getLong(2 * i) >>> 32);
      values[i] = Float.intBitsToFloat((int) packed.getLong(2 * i));
      times[i] = packed.getLong(2 * i + 1);
    }
    return History.of(items, values, times);
  }

  /** Every user so many times over. */
  SparkRatings copied(int times) {
    return new SparkRatings(
        spark,
        items,
        histories
            .flatMapToPair(
                user ->
                    copiesOf(user._1(), times).stream()
                        .map(id -> new Tuple2<>(id, user._2()))
                        .iterator())
            .persist(StorageLevel.MEMORY_AND_DISK()));
  }

  /** No id has a tab of its own. */
  static List<String> copiesOf(String user, int times) {
    return IntStream.range(0, times)
        .mapToObj(copy -> copy == 0 ? user : user + "\t" + copy)
        .toList();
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
