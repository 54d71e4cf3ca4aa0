package org.triptych.steps;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;

/**
 * Times several ways to do the same work, and keeps every sample. When to stop depends on each
 * contender's own times, never on which is faster.
 */
public final class Stopwatch {
  private static final String WARM_UP = " (warm-up)";

  /**
   * Times have settled once the latest third is no more than this much faster than the third
   * before.
   */
  private static final double STILL_FALLING = 0.05;

  /** A mean is known well enough once its 95% interval reaches no further than this share of it. */
  private static final double NARROW = 0.05;

  private static final int MOST_ROUNDS = 200;

  private final int leastRounds;
  private final double budget;
  private final LongSupplier nanoseconds;
  private final ResultTable samples = new ResultTable("work", "size", "repeat", "seconds");
  private final Map<List<Object>, Integer> counts = new HashMap<>();

  /** The work to time. */
  public interface Work {
    void run() throws Exception;
  }

  /** {@code budget} is in seconds, for one contender's warm-up or for one race. */
  public Stopwatch(int leastRounds, double budget) {
    this(leastRounds, budget, System::nanoTime);
  }

  Stopwatch(int leastRounds, double budget, LongSupplier nanoseconds) {
    this.leastRounds = leastRounds;
    this.budget = budget;
    this.nanoseconds = nanoseconds;
  }

  /** Warms each contender up, and returns whether all settled. */
  public boolean warmUp(int size, Map<String, Work> contenders) throws Exception {
    boolean settled = true;
    for (Map.Entry<String, Work> contender : contenders.entrySet()) {
      settled &= warmUp(contender.getKey(), size, contender.getValue());
    }
    return settled;
  }

  /** Repeats work until its times stop falling, and returns whether they did within the budget. */
  public boolean warmUp(String name, int size, Work work) throws Exception {
    List<Double> seconds = new ArrayList<>();
    double spent = 0;
    boolean settled;
    do {
      seconds.add(time(work));
      spent += seconds.get(seconds.size() - 1);
      keep(name + WARM_UP, size, seconds.get(seconds.size() - 1));
      settled = hasSettled(seconds);
      // The compiler works in bursts, so a short level stretch proves nothing.
    } while (spent < budget
        && !(settled && (spent >= budget / 4 || seconds.size() >= MOST_ROUNDS)));
    return settled;
  }

  private static boolean hasSettled(List<Double> seconds) {
    int third = seconds.size() / 3;
    int end = seconds.size();
    return third > 0
        && median(seconds.subList(end - third, end))
            >= (1 - STILL_FALLING) * median(seconds.subList(end - 2 * third, end - third));
  }

  private static double median(List<Double> seconds) {
    return Samples.of(seconds, Double::doubleValue).median();
  }

  /**
   * Runs every contender once in each round, so that a busy minute hits all alike, until their
   * means are known well or the budget is spent.
   *
   * @param before prepares a round, and is not timed
   * @return by contender, its seconds in each round that counts
   */
  public Map<String, Samples> race(int size, Map<String, Work> contenders, Work before)
      throws Exception {
    List<String> order = new ArrayList<>(contenders.keySet());
    List<Map<String, Double>> rounds = new ArrayList<>();
    double spent = 0;
    int unsettled = 0;
    Map<String, Samples> kept;
    do {
      before.run();
      Map<String, Double> round = new HashMap<>();
      for (String name : order) {
        double seconds = time(requireNonNull(contenders.get(name)));
        round.put(name, seconds);
        spent += seconds;
      }
      rounds.add(round);
      // Nobody is always the one who finds the caches cold.
      Collections.rotate(order, 1);
      kept = byContender(contenders.keySet(), rounds.subList(unsettled, rounds.size()));
      // Early rounds that are clearly slower were still a part of the warm-up.
      while (rounds.size() - unsettled > leastRounds
          && kept.values().stream().anyMatch(Stopwatch::isFalling)) {
        kept = byContender(contenders.keySet(), rounds.subList(++unsettled, rounds.size()));
      }
    } while (rounds.size() < leastRounds
        || (spent < budget
            && rounds.size() < MOST_ROUNDS
            && !kept.values().stream().allMatch(Stopwatch::isNarrow)));
    for (String name : contenders.keySet()) {
      for (int i = 0; i < rounds.size(); i++) {
        keep(i < unsettled ? name + WARM_UP : name, size, requireNonNull(rounds.get(i).get(name)));
      }
    }
    return kept;
  }

  private static Map<String, Samples> byContender(
      Set<String> names, List<Map<String, Double>> rounds) {
    Map<String, Samples> seconds = new LinkedHashMap<>();
    names.forEach(
        name -> seconds.put(name, Samples.of(rounds, round -> requireNonNull(round.get(name)))));
    return seconds;
  }

  private static boolean isFalling(Samples seconds) {
    SimpleRegression trend = new SimpleRegression();
    IntStream.range(0, seconds.values().length)
        .forEach(i -> trend.addData(i, Math.log(seconds.values()[i])));
    return trend.getSlope() * trend.getN() < -STILL_FALLING && trend.getSignificance() < 0.01;
  }

  private static boolean isNarrow(Samples seconds) {
    return seconds.values().length > 2 && reach(seconds).orElseThrow() <= NARROW * seconds.mean();
  }

  /** From the mean to either end of its 95% interval, which one sample does not have. */
  static OptionalDouble reach(Samples seconds) {
    int count = seconds.values().length;
    return seconds.spread().stream()
        .map(
            spread ->
                new TDistribution(null, count - 1).inverseCumulativeProbability(0.975)
                    * spread
                    / Math.sqrt(count))
        .findFirst();
  }

  private double time(Work work) throws Exception {
    long start = nanoseconds.getAsLong();
    work.run();
    return (nanoseconds.getAsLong() - start) / 1e9;
  }

  private void keep(String work, int size, double seconds) {
    samples.add(work, size, counts.merge(List.of(work, size), 1, Integer::sum), seconds);
  }

  /** Every timing, with those of the warm-up under names of their own. */
  public ResultTable samples() {
    return samples;
  }
}
