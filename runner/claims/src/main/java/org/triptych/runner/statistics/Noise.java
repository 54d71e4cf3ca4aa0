package org.triptych.runner.statistics;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.util.MathArrays;

/**
 * How far chance may have moved a weighted sum of means. Means over the same repeats are combined
 * repeat by repeat, so a busy minute or an easy split that moves both cancels out. Others count as
 * independent, after Welch.
 */
record Noise(List<Term> terms) {
  static final Noise NONE = new Noise(List.of());

  /** The least whole number that holds log-normal samples of a σ up to 2; see CalibrationTest. */
  private static final double SKEW = 2;

  /** A quantile takes far longer than all the rest, and most rows ask for the same. */
  private static final Map<List<Double>, Double> QUANTILES = new ConcurrentHashMap<>();

  record Term(Mean mean, double weight) {}

  /** The distances from a figure to the ends of its interval. */
  record Reach(double down, double up) {}

  Stream<Term> times(double factor) {
    return terms.stream().map(term -> new Term(term.mean, term.weight * factor));
  }

  /** The fewest samples behind any of the means; none where there is no noise. */
  OptionalInt samples() {
    return terms.stream().mapToInt(term -> term.mean.repeats().size()).min();
  }

  private Collection<List<Term>> paired() {
    return terms.stream()
        .collect(
            Collectors.groupingBy(
                term -> term.mean.repeats(), LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  boolean isPaired() {
    return paired().size() <= 1;
  }

  private static double deviation(List<Term> paired) {
    double[] sum = new double[paired.get(0).mean.residuals().length];
    paired.forEach(
        term -> Arrays.setAll(sum, i -> sum[i] + term.weight * term.mean.residuals()[i]));
    return Mean.deviation(sum);
  }

  /** The standard deviation of one repeat, of which there must be several. */
  double deviation() {
    return MathArrays.safeNorm(paired().stream().mapToDouble(Noise::deviation).toArray());
  }

  /**
   * Student's reach, lengthened towards the long tail. A few samples from a skewed distribution
   * often miss that tail, and then their mean and their deviation are both too small.
   *
   * @param tail the chance that the truth lies beyond one given end
   * @param moreRepeats gives the reach that so many more repeats like these would have
   * @param logarithmic whether the reach is to be an exponent, once divided by the figure
   */
  Reach reach(double tail, int moreRepeats, boolean logarithmic) {
    List<List<Term>> groups = List.copyOf(paired());
    double[] counts =
        groups.stream()
            .mapToDouble(group -> (double) group.get(0).mean.residuals().length + moreRepeats)
            .toArray();
    double[] errors = new double[groups.size()];
    Arrays.setAll(
        errors,
        i ->
            Math.max(deviation(groups.get(i)), leastDeviation(groups.get(i)))
                / Math.sqrt(counts[i]));
    double error = MathArrays.safeNorm(errors);
    if (error == 0 || !Double.isFinite(error)) {
      return error == 0
          ? new Reach(0, 0)
          : new Reach(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
    }
    double freedom =
        1
            / IntStream.range(0, errors.length)
                .mapToDouble(i -> Math.pow(errors[i] / error, 4) / (counts[i] - 1))
                .sum();
    double reach =
        error
            * QUANTILES.computeIfAbsent(
                List.of(Math.rint(100 * freedom) / 100, tail),
                key -> -new TDistribution(null, key.get(0)).inverseCumulativeProbability(tail));
    double lean = reach * skewness();
    double share = Math.abs(lean);
    double longer =
        share == 0
            ? reach
            : logarithmic
                ? reach * (1 + SKEW * share * Math.abs(skewedShare()))
                : reach * Math.expm1(share + SKEW * share * share) / share;
    return lean < 0 ? new Reach(longer, reach) : new Reach(reach, longer);
  }

  private static double leastDeviation(List<Term> paired) {
    return paired.stream()
        .mapToDouble(term -> Math.abs(term.weight) * term.mean.leastDeviation())
        .filter(least -> least > 0)
        .min()
        .orElse(0);
  }

  /** Each term's share of the variance, as if none were paired. */
  private double[] shares() {
    double[] deviations =
        terms.stream()
            .mapToDouble(term -> term.weight * Mean.deviation(term.mean.residuals()))
            .toArray();
    double all = MathArrays.safeNorm(deviations);
    return Arrays.stream(deviations).map(each -> all == 0 ? 0 : Math.pow(each / all, 2)).toArray();
  }

  /**
   * The share of the variance whose long tail would raise the sum, less the share that would lower
   * it.
   */
  private double skewedShare() {
    double[] shares = shares();
    return IntStream.range(0, shares.length)
        .mapToDouble(i -> shares[i] * terms.get(i).mean.sign() * Math.signum(terms.get(i).weight))
        .sum();
  }

  /**
   * That share over the size of the means, since samples of one sign are skewed once they vary by
   * much of their size.
   */
  private double skewness() {
    double[] shares = shares();
    double size =
        IntStream.range(0, shares.length)
            .mapToDouble(
                i ->
                    shares[i]
                        * Math.abs(terms.get(i).weight * terms.get(i).mean.value().doubleValue()))
            .sum();
    return size == 0 ? 0 : skewedShare() / size;
  }
}
