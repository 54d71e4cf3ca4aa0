package org.triptych.evaluation;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;

/** A figure with its 95% percentile bootstrap interval, from seeded resamples of the cases. */
public record Bootstrap(double value, double low, double high) {
  private static final int RESAMPLES = 1000;

  public static Bootstrap mean(double[] values) {
    return of(values.length, counts -> weightedMean(values, counts));
  }

  public static Bootstrap pearson(double[] x, double[] y) {
    return of(x.length, counts -> correlation(x, y, counts));
  }

  /** Tied values share their mean rank. */
  public static Bootstrap spearman(double[] x, double[] y) {
    int[] byX = order(x);
    int[] byY = order(y);
    return of(
        x.length, counts -> correlation(ranks(x, byX, counts), ranks(y, byY, counts), counts));
  }

  /** Spearman's correlation alone, without the cost of the interval. */
  public static double rankCorrelation(double[] x, double[] y) {
    int[] once = once(x.length);
    return correlation(ranks(x, order(x), once), ranks(y, order(y), once), once);
  }

  /** The three figures as table cells; one that is undefined is empty. */
  public List<Object> cells() {
    return DoubleStream.of(value, low, high)
        .<Object>mapToObj(figure -> Double.isFinite(figure) ? (Object) figure : "")
        .toList();
  }

  /** Of any statistic. A resample is given as how often each case was drawn. */
  public static Bootstrap of(int cases, ToDoubleFunction<int[]> statistic) {
    double[] resampled =
        Arrays.stream(new SplittableRandom(1).longs(cases == 0 ? 0 : RESAMPLES).toArray())
            .parallel()
            .mapToDouble(
                seed -> {
                  SplittableRandom random = new SplittableRandom(seed);
                  int[] counts = new int[cases];
                  for (int draw = 0; draw < cases; draw++) {
                    counts[random.nextInt(cases)]++;
                  }
                  return statistic.applyAsDouble(counts);
                })
            .filter(Double::isFinite)
            .toArray();
    return new Bootstrap(
        statistic.applyAsDouble(once(cases)),
        new Percentile().evaluate(resampled, 2.5),
        new Percentile().evaluate(resampled, 97.5));
  }

  private static int[] once(int cases) {
    return IntStream.range(0, cases).map(any -> 1).toArray();
  }

  private static int[] order(double[] values) {
    return IntStream.range(0, values.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> values[i]))
        .mapToInt(i -> i)
        .toArray();
  }

  private static double[] ranks(double[] values, int[] order, int[] counts) {
    double[] ranks = new double[values.length];
    int below = 0;
    for (int from = 0, to = 0; from < order.length; from = to) {
      int tied = 0;
      for (; to < order.length && values[order[to]] == values[order[from]]; to++) {
        tied += counts[order[to]];
      }
      for (int at = from; at < to; at++) {
        ranks[order[at]] = below + (tied + 1) / 2.0;
      }
      below += tied;
    }
    return ranks;
  }

  private static double weightedMean(double[] values, int[] counts) {
    double sum = 0;
    for (int i = 0; i < values.length; i++) {
      sum += counts[i] * values[i];
    }
    return sum / values.length;
  }

  private static double correlation(double[] x, double[] y, int[] counts) {
    double meanX = weightedMean(x, counts);
    double meanY = weightedMean(y, counts);
    double both = 0;
    double squaresX = 0;
    double squaresY = 0;
    for (int i = 0; i < x.length; i++) {
      both += counts[i] * (x[i] - meanX) * (y[i] - meanY);
      squaresX += counts[i] * (x[i] - meanX) * (x[i] - meanX);
      squaresY += counts[i] * (y[i] - meanY) * (y[i] - meanY);
    }
    return both / Math.sqrt(squaresX * squaresY);
  }
}
