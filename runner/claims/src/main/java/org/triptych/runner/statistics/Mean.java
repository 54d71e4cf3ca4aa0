package org.triptych.runner.statistics;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import org.apache.commons.math3.distribution.ChiSquaredDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.util.MathArrays;

/**
 * The mean of a measurement's samples, and how they vary about it.
 *
 * @param repeats the samples' names, in order; means with the same are paired
 * @param residuals each sample less the mean
 * @param leastDeviation half a unit of the samples' last digit, which equal samples could hide
 * @param sign 1 if no sample is negative, -1 if none is positive, else 0
 */
record Mean(
    BigDecimal value, List<String> repeats, double[] residuals, double leastDeviation, int sign) {

  private static final int EQUAL_DIGITS = 4;

  static Mean of(SortedMap<String, BigDecimal> samples) {
    Collection<BigDecimal> values = samples.values();
    BigDecimal mean =
        values.stream()
            .reduce(BigDecimal.ZERO, (sum, value) -> sum.add(value, Interval.WORKING))
            .divide(BigDecimal.valueOf(values.size()), Interval.WORKING);
    // Zeros at the end show nothing: a program writes a count as 1.000 too.
    int decimals =
        values.stream().mapToInt(value -> value.stripTrailingZeros().scale()).reduce(0, Math::max);
    // Equal samples vouch for only a few digits, however many a program wrote of 29/30.
    if (Collections.min(values).compareTo(Collections.max(values)) == 0) {
      decimals = Math.min(decimals, mean.round(new MathContext(EQUAL_DIGITS)).scale());
    }
    return new Mean(
        mean,
        List.copyOf(samples.keySet()),
        values.stream()
            .mapToDouble(value -> value.subtract(mean, Interval.WORKING).doubleValue())
            .toArray(),
        BigDecimal.valueOf(5, decimals + 1).doubleValue(),
        Collections.min(values).signum() >= 0 ? 1 : Collections.max(values).signum() <= 0 ? -1 : 0);
  }

  /** The standard deviation of at least two residuals, however large they are. */
  static double deviation(double[] residuals) {
    return MathArrays.safeNorm(residuals) / Math.sqrt(residuals.length - 1);
  }

  /**
   * Where the deviation of at least two samples may truly lie. The chi-square interval is too short
   * for samples with long tails, so each end is the further of that and Bonett's.
   */
  Interval deviationInterval(double tail, int moreRepeats) {
    double count = Math.min(1e6, (double) residuals.length + moreRepeats);
    double deviation = deviation(residuals);
    double fourth =
        deviation == 0
            ? 3
            : Arrays.stream(residuals).map(each -> Math.pow(each / deviation, 4)).sum()
                * residuals.length
                / Math.pow(residuals.length - 1.0, 2);
    double z = -new NormalDistribution(null, 0, 1).inverseCumulativeProbability(tail);
    double correction = count / (count - z);
    double reach =
        Math.exp(z * correction * Math.sqrt((fourth - (count - 3) / count) / (count - 1)));
    ChiSquaredDistribution squares = new ChiSquaredDistribution(null, count - 1);
    double low = (count - 1) / squares.inverseCumulativeProbability(1 - tail);
    double high = (count - 1) / squares.inverseCumulativeProbability(tail);
    // Bonett's is undefined for fewer than five.
    boolean both = count >= 5;
    return new Interval(
        Interval.decimal(deviation * Math.sqrt(both ? Math.min(low, correction / reach) : low)),
        Interval.decimal(
            Math.max(deviation, leastDeviation)
                * Math.sqrt(both ? Math.max(high, correction * reach) : high)));
  }
}
