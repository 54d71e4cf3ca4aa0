package org.triptych.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.triptych.formats.Ranking;
import org.triptych.formats.Samples;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Engine;
import org.triptych.itemcf.Engines;
import org.triptych.itemcf.Holdout;
import org.triptych.itemcf.Interest;
import org.triptych.itemcf.NeighboursOf;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Split;
import org.triptych.itemcf.Training;
import org.triptych.itemcf.spark.SparkEngines;
import org.triptych.itemcf.spark.TextbookTraining;

/** Trains on 75% of MovieLens 1M with K 20, and lists 10 items for every user. */
final class ItemcfBenchmark {
  static final int K = 20;
  static final int N = 10;

  private final Split split;
  private final Path scratch;
  private final List<int[]> histories;

  ItemcfBenchmark(Path data, Path scratch) {
    this.scratch = scratch;
    split =
        Holdout.share(1, 0.25).split(Ratings.read(Timing.dataFile(data, "ml-1m", "ratings.dat")));
    histories = List.of(split.train().itemsByUser());
  }

  private List<Ranking> ours(Engines engines, NeighboursOf reading) {
    try (Engine engine = engines.on(split)) {
      return engines.lists(histories, new Interest(engine.train(Training.paper(K)), reading), N);
    }
  }

  void besidePeers() throws Exception {
    Engines local = new Engines.Local(Workers.allCores());
    double ours = Timing.median(5, 11, () -> ours(local, NeighboursOf.HISTORY));
    besideNumPy(ours);
    besideBareLoop(ours);

    // LensKit keeps the neighbours of the candidate, and breaks ties its own way.
    List<Ranking> expected = ours(local, NeighboursOf.CANDIDATE);
    LensKitPeer lensKit = new LensKitPeer(split.train());
    List<List<Integer>> lists = lensKit.lists();
    long same =
        IntStream.range(0, lists.size())
            .filter(
                user ->
                    lists
                        .get(user)
                        .equals(Arrays.stream(expected.get(user).indexes()).boxed().toList()))
            .count();
    Timing.say("LensKit gives the same list for %d of %d users", same, lists.size());
    Timing.requireEqual(same >= 0.99 * lists.size(), "LensKit's lists");
    Timing.compare(
        "LensKit 2.2.1 item-item",
        Timing.median(0, 1, lensKit::lists),
        Timing.median(5, 11, () -> ours(local, NeighboursOf.CANDIDATE)),
        "100 x faster");
  }

  private void besideNumPy(double ours) throws Exception {
    Path train = write(split.train(), "train.tsv");
    Path test = write(split.test(), "test.tsv");
    Callable<String> command =
        () ->
            Timing.triptych(
                "", "itemcf", "evaluate", "--train", train, "--test", test, "--format", "csv");
    String precision = command.call().lines().toList().get(1).split(",")[0];
    String[] numPy = Timing.python("itemcf_numpy.py", train, test, 6);
    Timing.say("Precision: NumPy %s, ours %s", numPy[0], precision);
    Timing.requireEqual(
        Math.abs(Double.parseDouble(numPy[0]) - Double.parseDouble(precision)) < 1e-4,
        "NumPy's precision");
    Timing.compare(
        "Dense NumPy on BLAS, float32",
        new Samples(Arrays.stream(numPy).skip(2).mapToDouble(Double::parseDouble).toArray())
            .median(),
        ours,
        "2 x faster");
    Timing.compare(
        "The NumPy script beside the whole command",
        Timing.median(1, 7, () -> Timing.python("itemcf_numpy.py", train, test, 1)),
        Timing.median(1, 7, command),
        "no slower");
  }

  private Path write(Ratings ratings, String name) throws IOException {
    return Files.writeString(
        scratch.resolve(name),
        IntStream.range(0, ratings.users().size())
            .mapToObj(ratings::lines)
            .collect(Collectors.joining()));
  }

  /** Counts every row on all cores, and does nothing with the counts but add up the diagonal. */
  private void besideBareLoop(double ours) throws Exception {
    int items = split.train().items().size();
    int[][] itemsByUser = split.train().itemsByUser();
    int[][] usersByItem =
        IntStream.range(0, items)
            .mapToObj(
                item ->
                    IntStream.range(0, itemsByUser.length)
                        .filter(user -> Arrays.binarySearch(itemsByUser[user], item) >= 0)
                        .toArray())
            .toArray(int[][]::new);
    Callable<Long> bare =
        () -> {
          AtomicLong diagonal = new AtomicLong();
          Workers.allCores()
              .forEach(
                  items,
                  () -> {
                    int[] counts = new int[items];
                    return item -> {
                      Arrays.fill(counts, 0);
                      for (int user : usersByItem[item]) {
                        for (int other : itemsByUser[user]) {
                          counts[other]++;
                        }
                      }
                      diagonal.addAndGet(counts[item]);
                    };
                  });
          return diagonal.get();
        };
    Timing.requireEqual(bare.call() == split.train().count(), "the bare loop's counts");
    Timing.compare("The bare co-occurrence loop", Timing.median(5, 11, bare), ours, "within 3 x");
  }

  void besideTextbookSpark() throws Exception {
    try (SparkEngines spark = new SparkEngines()) {
      double ours = Timing.median(2, 5, () -> ours(spark, NeighboursOf.HISTORY));
      List<Ranking> lists = new ArrayList<>();
      double textbook =
          Timing.median(
              0,
              1,
              () ->
                  lists.addAll(
                      spark.lists(
                          histories,
                          new Interest(
                              TextbookTraining.run(
                                  spark.context().parallelize(histories),
                                  split.train().itemTotals().counts(),
                                  K,
                                  1,
                                  1),
                              NeighboursOf.HISTORY),
                          N)));
      List<Ranking> expected = ours(spark, NeighboursOf.HISTORY);
      Timing.requireEqual(
          IntStream.range(0, lists.size())
              .allMatch(
                  user -> Arrays.equals(lists.get(user).indexes(), expected.get(user).indexes())),
          "the textbook job's lists");
      Timing.compare("Spark: emit every pair, reduce by key", textbook, ours, "5 x faster");
    }
  }
}
