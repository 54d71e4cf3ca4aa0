package org.triptych.itemcf.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function0;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.triptych.formats.IdOrder;
import org.triptych.formats.Ranking;
import org.triptych.itemcf.Engine;
import org.triptych.itemcf.Interest;
import org.triptych.itemcf.ItemTotals;
import org.triptych.itemcf.Neighbours;
import org.triptych.itemcf.NeighboursOf;
import org.triptych.itemcf.RatingErrors;
import org.triptych.itemcf.Recommender;
import org.triptych.itemcf.Training;
import org.triptych.itemcf.UserResult;
import scala.Tuple2;

/** Steps 2 to 5 of the paper's section 3.1 on RDDs. */
final class SparkEngine implements Engine {
  private final JavaSparkContext spark;
  private final JavaRDD<SplitUser> users;
  private final ItemTotals totals;
  private final int blocks;

  /** The items are dealt into {@code blocks}; a task then holds the ratings of two blocks. */
  SparkEngine(JavaSparkContext spark, JavaRDD<SplitUser> users, int items, int blocks) {
    this.spark = spark;
    this.users = users.persist(StorageLevel.MEMORY_AND_DISK());
    this.blocks = blocks;
    // Step 2: count each item's users.
    totals =
        users.aggregate(
            new ItemTotals(items), (sum, user) -> sum.add(user.train()), ItemTotals::merge);
  }

  @Override
  public ItemTotals itemTotals() {
    return totals;
  }

  @Override
  public Neighbours train(Training training) {
    return new TiledTraining(training, blocks)
        .run(trainingItems(), spark.broadcast(totals.counts()));
  }

  JavaRDD<int[]> trainingItems() {
    return users.map(user -> user.train().items());
  }

  /** Step 5: list each user's items of highest interest. */
  @Override
  public List<UserResult> test(Recommender recommender, int n) {
    Broadcast<Recommender> model = spark.broadcast(recommender);
    return lists(model::value, n);
  }

  /** The lists by each of these numbers of neighbours, which are sent to the executors once. */
  Map<Integer, List<UserResult>> testEach(
      List<Integer> ks, Neighbours neighbours, NeighboursOf reading, int n) {
    Broadcast<Neighbours> model = spark.broadcast(neighbours);
    return ks.stream()
        .collect(
            Collectors.toMap(
                k -> k, k -> lists(() -> new Interest(model.value().first(k), reading), n)));
  }

  private List<UserResult> lists(Function0<Recommender> recommender, int n) {
    return inUserOrder(
        testUsers()
            .mapPartitionsToPair(
                partition -> {
                  Function<int[], Ranking> lister = recommender.call().lister(n);
                  List<Tuple2<String, UserResult>> results = new ArrayList<>();
                  partition.forEachRemaining(
                      user ->
                          results.add(
                              new Tuple2<>(
                                  user.id(),
                                  UserResult.of(
                                      user.id(),
                                      lister.apply(user.train().items()),
                                      user.test()))));
                  return results.iterator();
                }));
  }

  @Override
  public RatingErrors predict(Neighbours neighbours) {
    Broadcast<Neighbours> model = spark.broadcast(neighbours);
    Broadcast<ItemTotals> means = spark.broadcast(totals);
    return RatingErrors.sum(
        inUserOrder(
            testUsers()
                .mapToPair(
                    user ->
                        new Tuple2<>(
                            user.id(),
                            RatingErrors.of(
                                user.train(), user.test(), model.value(), means.value())))));
  }

  private JavaRDD<SplitUser> testUsers() {
    return users.filter(user -> user.test().size() > 0);
  }

  private static <T> List<T> inUserOrder(JavaPairRDD<String, T> byUser) {
    return byUser.collect().stream()
        .sorted((a, b) -> IdOrder.compare(a._1(), b._1()))
        .map(Tuple2::_2)
        .toList();
  }

  @Override
  public void close() {
    users.unpersist(false);
  }
}
