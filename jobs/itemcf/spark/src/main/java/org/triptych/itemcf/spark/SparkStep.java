package org.triptych.itemcf.spark;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.triptych.formats.Ranking;
import org.triptych.itemcf.History;
import org.triptych.itemcf.NeighboursOf;
import org.triptych.itemcf.Training;
import org.triptych.steps.Location;
import org.triptych.steps.Step;
import picocli.CommandLine.Option;

/** A step that runs Item-CF on Spark. */
abstract class SparkStep extends Step {
  @Option(names = "--ratings", required = true)
  protected Location ratingsFile;

  @Option(names = "--seed", required = true)
  protected long seed;

  @Option(names = "--repeats", required = true)
  protected int repeats;

  @Option(names = "--test-share", required = true)
  protected double testShare;

  @Option(names = "--k", required = true)
  protected int k;

  @Option(names = "--n", required = true)
  protected int n;

  @Option(names = "--neighbours-of", required = true)
  protected NeighboursOf reading;

  @Option(names = "--blocks", required = true)
  protected int blocks;

  @Option(names = "--min-item-count", required = true)
  protected int minItemCount;

  @Option(names = "--min-pair-count", required = true)
  protected int minPairCount;

  abstract void runOn(SparkRatings ratings) throws Exception;

  @Override
  protected final void run() throws Exception {
    try (JavaSparkContext spark = new JavaSparkContext(new SparkConf())) {
      spark.setLogLevel("WARN");
      if (!spark.isLocal()) {
        // Oozie hands a standalone master only the step's own jar.
        Stream.of(
                History.class,
                Ranking.class,
                LongArrayList.class,
                Step.class,
                picocli.CommandLine.class)
            .flatMap(type -> Stream.of(JavaSparkContext.jarOfClass(type)))
            .forEach(spark::addJar);
      }
      Map<String, Integer> tasks = new ConcurrentSkipListMap<>();
      spark
          .sc()
          .addSparkListener(
              new SparkListener() {
                @Override
                public void onTaskEnd(SparkListenerTaskEnd task) {
                  tasks.merge(
                      task.taskInfo().host()
                          + (task.taskInfo().successful() ? " finished" : " lost"),
                      1,
                      Integer::sum);
                }
              });
      runOn(SparkRatings.read(spark, ratingsFile.toString()));
      System.err.println("Tasks on " + spark.master() + ": " + tasks);
    }
  }

  Training training(int neighbours) {
    return Training.paper(neighbours, minItemCount, minPairCount);
  }
}
