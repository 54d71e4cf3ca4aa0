package org.triptych.itemcf.spark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Engine;
import org.triptych.itemcf.History;
import org.triptych.itemcf.Holdout;
import org.triptych.itemcf.Ids;
import org.triptych.itemcf.LocalEngine;
import org.triptych.itemcf.Metrics;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.RatingsLoader;
import org.triptych.steps.HeldNodes;
import org.triptych.steps.LongRace;
import org.triptych.steps.ModelCheck;
import org.triptych.steps.Stopwatch;
import org.triptych.steps.Timings;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Times one split, training and every user's list, in one process and on Spark. */
public final class TimeEngines extends SparkStep {
  /** The textbook job takes minutes, and is far from the others. */
  private static final int TEXTBOOK_ROUNDS = 2;

  /**
   * On a held node the compilers have a share of a core too, so the first warm-up gets this many
   * budgets.
   */
  private static final int FIRST_WARM_UP = 30;

  /** Times on held nodes vary more, so they get this many times the repeats. */
  private static final int HELD_ROUNDS = 4;

  /** At the further sizes, all is compiled already. */
  private static final int LATER_WARM_UP = 8;

  @Option(names = "--time-budget")
  private double budget = 2;

  @Option(names = "--copies", split = ",")
  private SortedSet<Integer> copies = new TreeSet<>();

  @Mixin private HeldNodes nodes;

  private final Set<Metrics> answers = new HashSet<>();

  /** One size's timings. {@code more} are further cells, by column. */
  private record Row(
      int size, Map<String, Samples> seconds, boolean settled, Map<String, Object> more) {}

  public static void main(String[] args) {
    new TimeEngines().execute(args);
  }

  @Override
  void runOn(SparkRatings distributed) throws Exception {
    Ratings ratings =
        new RatingsLoader(RatingsLoader.IN_ORDER, System.err::println).load(ratingsFile.source());
    List<Row> rows =
        nodes.areHeld()
            ? onHeldNodes(ratings, distributed)
            : List.of(asTheyAre(ratings, distributed));
    String master = distributed.spark().master();
    Timings timings =
        new Timings(List.of("ratings"), List.of("one_process_s", "spark_s"), nodes.areHeld());
    out.resolve("times.csv").write(table(rows.subList(0, 1), timings, master));
    out.resolve("rounds.csv").write(timings.rounds());
    if (nodes.areHeld()) {
      out.resolve("sizes.csv")
          .write(
              table(
                  rows,
                  new Timings(
                      List.of("ratings"), List.of("one_process_s", "spark_s", "textbook_s"), true),
                  master));
    }
  }

  private Row asTheyAre(Ratings ratings, SparkRatings distributed) throws Exception {
    Stopwatch stopwatch = new Stopwatch(repeats, budget);
    Map<String, Stopwatch.Work> contenders = contenders(ratings, distributed);
    int size = (int) ratings.count();
    // The warm-up also leaves the ratings in memory on both sides.
    boolean settled = stopwatch.warmUp(size, contenders);
    Map<String, Samples> seconds = new HashMap<>();
    stopwatch
        .race(size, contenders, () -> {})
        .forEach((name, samples) -> seconds.put(name + "_s", samples));
    out.resolve("samples.csv").write(stopwatch.samples());
    return new Row(size, seconds, settled, HeldNodes.NO_INTERFERENCE_MEASURED);
  }

  private List<Row> onHeldNodes(Ratings ratings, SparkRatings distributed) throws Exception {
    distributed.histories().count();
    ModelCheck.Result check =
        ModelCheckJob.run(
            distributed.spark(),
            nodes,
            new ModelCheck(out.resolve("check").toString(), Math.max(1, Math.min(5, budget / 3))),
            ratings,
            training(k));
    out.resolve("model.csv").write(check.table());
    LongRace race = new LongRace(nodes.journal());
    List<Row> rows = new ArrayList<>();
    copies.add(1);
    for (int times : copies) {
      SparkRatings spread = times == 1 ? distributed : distributed.copied(times);
      Map<String, Stopwatch.Work> contenders = contenders(copied(ratings, times), spread);
      int size = Math.toIntExact(ratings.count() * times);
      Stopwatch warmUp =
          new Stopwatch(repeats, budget * (times == 1 ? FIRST_WARM_UP : LATER_WARM_UP));
      boolean settled = warmUp.warmUp(size, contenders);
      race.include(warmUp);
      LongRace.Result result = race.run(size, contenders, name -> HELD_ROUNDS * repeats);
      Map<String, Samples> seconds = new HashMap<>(result.seconds());
      if (times == 1) {
        // Last, so that its garbage is in nobody else's time.
        seconds.putAll(
            race.run(
                    size,
                    Map.of("textbook", () -> agree(textbook(distributed))),
                    name -> Math.min(repeats, TEXTBOOK_ROUNDS))
                .seconds());
      } else {
        spread.histories().unpersist(true);
      }
      rows.add(
          new Row(
              size,
              seconds,
              settled,
              new TreeMap<>(
                  Map.of("interference", check.interference(), "host_load", result.hostLoad()))));
    }
    out.resolve("samples.csv").write(race.samples());
    return rows;
  }

  /** Each copy of a user has an id of its own, and so its own split. */
  private static Ratings copied(Ratings ratings, int times) {
    Map<String, History> users = new HashMap<>();
    for (int user = 0; user < ratings.users().size(); user++) {
      for (String id : SparkRatings.copiesOf(ratings.users().get(user), times)) {
        users.put(id, ratings.histories().get(user));
      }
    }
    Ids ids = new Ids(users.keySet());
    return new Ratings(ids, ratings.items(), ids.asList().stream().map(users::get).toList());
  }

  private Map<String, Stopwatch.Work> contenders(Ratings ratings, SparkRatings distributed) {
    answers.clear();
    Holdout holdout = Holdout.share(seed, testShare);
    Map<String, Stopwatch.Work> contenders = new LinkedHashMap<>();
    contenders.put(
        "one_process",
        () -> agree(metrics(new LocalEngine(holdout.split(ratings), Workers.allCores()))));
    contenders.put(
        "spark",
        () -> {
          try (SparkEngine engine = distributed.split(holdout, blocks)) {
            agree(metrics(engine));
          }
        });
    return contenders;
  }

  private Metrics metrics(Engine engine) {
    return engine.metrics(engine.train(training(k)), reading, n);
  }

  private Metrics textbook(SparkRatings distributed) {
    try (SparkEngine engine = distributed.split(Holdout.share(seed, testShare), blocks)) {
      return engine.metrics(
          TextbookTraining.run(
              engine.trainingItems(), engine.itemTotals().counts(), k, minItemCount, minPairCount),
          reading,
          n);
    }
  }

  private void agree(Metrics answer) {
    answers.add(answer);
    if (answers.size() > 1) {
      throw new IllegalStateException("one process and Spark gave different results");
    }
  }

  private static ResultTable table(List<Row> rows, Timings timings, String master) {
    ResultTable table =
        new ResultTable(
            Stream.of(
                    List.of("ratings", "spark_master"),
                    timings.meanColumns(),
                    List.of("settled"),
                    List.copyOf(rows.get(0).more().keySet()))
                .flatMap(List::stream)
                .toList());
    for (Row row : rows) {
      List<Object> cells = new ArrayList<>(List.of(row.size(), master));
      cells.addAll(timings.add(List.of(row.size()), row.seconds()));
      cells.add(row.settled() ? "yes" : "no");
      cells.addAll(row.more().values());
      table.addRow(cells);
    }
    return table;
  }
}
