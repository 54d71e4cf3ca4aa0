package org.triptych.runner.statistics;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.BetaDistribution;
import org.triptych.formats.Figure;

/**
 * What is known of one figure: a value, the bounds that its printing or its conditions leave it,
 * and its noise. Arithmetic carries all three along, the noise by the delta method.
 */
public final class Estimate {
  /** Of a row that is missing, or whose code gave no figure. */
  public static final Estimate UNKNOWN =
      new Estimate(BigDecimal.ZERO, Interval.ANYTHING, Noise.NONE, Scale.UNKNOWN);

  private static final BigDecimal PERCENT = BigDecimal.valueOf(100);

  /** Logarithms are binary, so a figure made of them keeps only so many decimals. */
  private static final int LOGARITHM_DECIMALS = 11;

  private final BigDecimal value;
  private final Interval bounds;
  private final Noise noise;
  private final Scale scale;

  private enum Scale {
    UNKNOWN,
    ANY_SIGN,
    POSITIVE,
    /** A ratio of positive figures, whose error is a factor and not a distance. */
    RATIO,
    /** The mean of outcomes that are 0 or 1. */
    RATE,
    /** The mean of outcomes that are 0 or 100. */
    PERCENTAGE
  }

  private Estimate(BigDecimal value, Interval bounds, Noise noise, Scale scale) {
    this.value = value;
    this.bounds = bounds;
    this.noise = noise;
    this.scale = scale;
  }

  /** A figure that would be the same in every repeat. */
  public static Estimate exact(Figure figure) {
    BigDecimal value = figure.value();
    BigDecimal trifle = figure.rounding().movePointLeft(20);
    Interval bounds =
        switch (figure.kind()) {
          case NUMBER -> Interval.of(value);
          case BELOW -> new Interval(Interval.ENDLESS.negate(), value.subtract(trifle));
          case AT_MOST -> new Interval(Interval.ENDLESS.negate(), value);
          case ABOVE -> new Interval(value.add(trifle), Interval.ENDLESS);
          case AT_LEAST -> new Interval(value, Interval.ENDLESS);
          case ABSENT -> Interval.ANYTHING;
        };
    return figure.isAbsent()
        ? UNKNOWN
        : new Estimate(
            value, bounds, Noise.NONE, bounds.low().signum() > 0 ? Scale.POSITIVE : Scale.ANY_SIGN);
  }

  /** A figure that may have been anything that rounds to it. */
  public static Estimate printed(Figure figure) {
    Estimate exact = exact(figure);
    return figure.kind() == Figure.Kind.NUMBER
        ? exact.within(
            exact.bounds.plus(new Interval(figure.rounding().negate(), figure.rounding())))
        : exact;
  }

  /**
   * The mean of these samples, each under the name of its repeat. Times are never yes-or-no
   * outcomes.
   */
  public static Estimate mean(SortedMap<String, BigDecimal> samples, boolean timed) {
    Mean mean = Mean.of(samples);
    Predicate<BigDecimal> zeroOr =
        yes ->
            !timed
                && samples.values().stream()
                    .allMatch(each -> each.signum() == 0 || each.compareTo(yes) == 0);
    return new Estimate(
        mean.value(),
        Interval.of(mean.value()),
        new Noise(List.of(new Noise.Term(mean, 1))),
        zeroOr.test(BigDecimal.ONE)
            ? Scale.RATE
            : zeroOr.test(PERCENT)
                ? Scale.PERCENTAGE
                : Collections.min(samples.values()).signum() > 0 ? Scale.POSITIVE : Scale.ANY_SIGN);
  }

  /** A time that varies, by an amount that nobody recorded. */
  public static Estimate unsampled(BigDecimal value) {
    return mean(new TreeMap<>(Map.of("", value)), true);
  }

  private Estimate within(Interval others) {
    return new Estimate(value, others, noise, scale);
  }

  /** The same, where the truth may also be as little as this share of it. */
  public Estimate perhapsOnly(double share) {
    Interval less = bounds.times(Interval.decimal(share));
    return within(Interval.spanning(bounds.low(), bounds.high(), less.low(), less.high()));
  }

  public boolean isKnown() {
    return scale != Scale.UNKNOWN;
  }

  public BigDecimal value() {
    return value;
  }

  private boolean isPositive() {
    return scale != Scale.ANY_SIGN && value.signum() > 0;
  }

  Estimate minus(Estimate other) {
    return sum(List.of(this, other), List.of(BigDecimal.ONE, BigDecimal.ONE.negate()));
  }

  private static Estimate sum(List<Estimate> all, List<BigDecimal> weights) {
    BigDecimal value = BigDecimal.ZERO;
    Interval bounds = Interval.of(value);
    List<Noise.Term> terms = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      value = value.add(all.get(i).value.multiply(weights.get(i)), Interval.WORKING);
      bounds = bounds.plus(all.get(i).bounds.times(weights.get(i)));
      all.get(i).noise.times(weights.get(i).doubleValue()).forEach(terms::add);
    }
    return all.stream().allMatch(Estimate::isKnown)
        ? new Estimate(value, bounds, new Noise(terms), Scale.ANY_SIGN)
        : UNKNOWN;
  }

  /** The weighted sum of the logarithms of positive figures. */
  static Estimate sumOfLogarithms(List<Estimate> all, List<BigDecimal> weights) {
    Estimate sum = sum(all.stream().map(Estimate::logarithm).toList(), weights);
    UnaryOperator<BigDecimal> cut =
        each ->
            Interval.finite(each)
                .map(finite -> finite.setScale(LOGARITHM_DECIMALS, RoundingMode.HALF_EVEN))
                .orElse(each);
    return new Estimate(
        cut.apply(sum.value),
        new Interval(cut.apply(sum.bounds.low()), cut.apply(sum.bounds.high())),
        sum.noise,
        sum.scale);
  }

  private Estimate logarithm() {
    UnaryOperator<BigDecimal> log =
        each -> Interval.decimal(Math.log(Math.max(0, each.doubleValue())));
    return isKnown()
        ? new Estimate(
            log.apply(value),
            new Interval(log.apply(bounds.low()), log.apply(bounds.high())),
            new Noise(noise.times(1 / value.doubleValue()).toList()),
            Scale.ANY_SIGN)
        : this;
  }

  /** The ratio of the two, to a divisor that is not 0. One that may be 0 bounds nothing. */
  public Estimate over(Estimate divisor) {
    if (!isKnown() || !divisor.isKnown()) {
      return UNKNOWN;
    }
    BigDecimal ratio = value.divide(divisor.value, Interval.WORKING);
    boolean positive = isPositive() && divisor.isPositive();
    double below = divisor.value.doubleValue();
    return new Estimate(
        ratio,
        !positive && divisor.interval(Statistic.TAIL, 0).holdsZero()
            ? Interval.ANYTHING
            : bounds.over(divisor.bounds),
        new Noise(
            Stream.concat(noise.times(1 / below), divisor.noise.times(-ratio.doubleValue() / below))
                .toList()),
        positive ? Scale.RATIO : Scale.ANY_SIGN);
  }

  /** The fewest samples behind any of its means; none for an exact figure. */
  public OptionalInt samples() {
    return noise.samples();
  }

  boolean isPaired() {
    return noise.isPaired();
  }

  /** Of an estimate that is one mean. */
  Mean samplesMean() {
    return noise.terms().get(0).mean();
  }

  /** The standard deviation of one repeat, where there are several. */
  public Optional<BigDecimal> spread() {
    return samples().orElse(0) < 2
        ? Optional.empty()
        : Interval.finite(Interval.decimal(noise.deviation()));
  }

  /**
   * The values that it may truly have.
   *
   * @param tail the chance that the truth lies beyond one given end
   * @param moreRepeats gives the interval that so many more repeats like these would have
   */
  Interval interval(double tail, int moreRepeats) {
    if (samples().orElse(0) < 2) {
      return samples().isEmpty() ? bounds : Interval.ANYTHING;
    }
    if (scale == Scale.RATE || scale == Scale.PERCENTAGE) {
      BigDecimal whole = scale == Scale.RATE ? BigDecimal.ONE : PERCENT;
      return binomial(
              value.doubleValue() / whole.doubleValue(),
              (double) samples().orElseThrow() + moreRepeats,
              tail)
          .times(whole);
    }
    Noise.Reach reach = noise.reach(tail, moreRepeats, scale == Scale.RATIO);
    if (scale == Scale.RATIO && bounds.low().signum() > 0) {
      return new Interval(
          bounds
              .low()
              .multiply(
                  Interval.decimal(Math.exp(-reach.down() / value.doubleValue())),
                  Interval.WORKING),
          bounds
              .high()
              .multiply(
                  Interval.decimal(Math.exp(reach.up() / value.doubleValue())), Interval.WORKING));
    }
    return bounds.plus(new Interval(Interval.decimal(-reach.down()), Interval.decimal(reach.up())));
  }

  /** Clopper and Pearson's. */
  private static Interval binomial(double rate, double count, double tail) {
    DoubleUnaryOperator least =
        share ->
            share == 0
                ? 0
                : new BetaDistribution(null, share * count, (1 - share) * count + 1)
                    .inverseCumulativeProbability(tail);
    return new Interval(
        Interval.decimal(least.applyAsDouble(rate)),
        Interval.decimal(1 - least.applyAsDouble(1 - rate)));
  }
}
