package org.triptych.itemcf.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Tile;
import org.triptych.itemcf.Training;
import org.triptych.steps.HeldNodes;
import org.triptych.steps.ModelCheck;

/** Has every worker take part in a {@link ModelCheck}, with the kernel that counts item pairs. */
final class ModelCheckJob {
  private static final int USERS = 500;

  private ModelCheckJob() {}

  static ModelCheck.Result run(
      JavaSparkContext spark, HeldNodes nodes, ModelCheck check, Ratings ratings, Training training)
      throws Exception {
    List<Tile.User> users = new ArrayList<>();
    ratings.histories().stream()
        .limit(USERS)
        .forEach(user -> users.add(new Tile.User(user.items(), user.items(), user.size())));
    int[] counts = ratings.itemTotals().counts();
    // One task for each core reaches every worker.
    List<Integer> tasks = IntStream.range(0, spark.defaultParallelism()).boxed().toList();
    return check.lead(
        nodes,
        () -> new Tile(users, counts, training).neighbours(Workers.ONE),
        () ->
            spark
                .parallelize(tasks, tasks.size())
                .foreach(
                    task ->
                        check.join(
                            "executor-" + org.apache.spark.SparkEnv.get().executorId(),
                            () -> new Tile(users, counts, training).neighbours(Workers.ONE))));
  }
}
