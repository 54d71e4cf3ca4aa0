package org.triptych.runner.statistics;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The one figure that a claim is about, with its 95% interval. The figure comes from the rows that
 * are known, and the interval allows for any value in the others.
 */
public final class Statistic {
  /** A 95% interval leaves this chance beyond each end. */
  static final double TAIL = 0.025;

  private static final int MOST_REPEATS = 100_000;

  /** A range pairs the samples of every two rows, up to this many rows. */
  private static final int MOST_TO_PAIR = 20;

  private final Optional<BigDecimal> value;
  private final List<Estimate> parts;
  private final IntFunction<Interval> withMoreRepeats;
  private final Interval interval;

  /** A row's estimate, at its place along a column. */
  public record Point(BigDecimal x, Estimate y) {}

  private Statistic(
      Optional<BigDecimal> value, List<Estimate> parts, IntFunction<Interval> unrounded) {
    this.value = value.flatMap(Interval::finite);
    this.parts = parts;
    withMoreRepeats =
        more -> {
          Interval ends = unrounded.apply(more);
          return new Interval(Interval.rounded(ends.low()), Interval.rounded(ends.high()));
        };
    interval = withMoreRepeats.apply(0);
  }

  public static Statistic of(Estimate estimate) {
    return smallest(List.of(estimate));
  }

  /**
   * The smallest is above a limit only if every one is, so its low end needs no allowance for their
   * number. Any one could be low by chance, so the high end has Bonferroni's.
   */
  public static Statistic smallest(List<Estimate> all) {
    return extreme(all, BigDecimal::min, TAIL, anyOf(all.size()));
  }

  public static Statistic largest(List<Estimate> all) {
    return extreme(all, BigDecimal::max, anyOf(all.size()), TAIL);
  }

  private static double anyOf(double count) {
    return TAIL / count;
  }

  private static List<Estimate> known(List<Estimate> all) {
    return all.stream().filter(Estimate::isKnown).toList();
  }

  private static Statistic extreme(
      List<Estimate> all, BinaryOperator<BigDecimal> pick, double lowTail, double highTail) {
    return new Statistic(
        known(all).stream().map(Estimate::value).reduce(pick),
        all,
        more ->
            new Interval(
                all.stream()
                    .map(each -> each.interval(lowTail, more).low())
                    .reduce(pick)
                    .orElseThrow(),
                all.stream()
                    .map(each -> each.interval(highTail, more).high())
                    .reduce(pick)
                    .orElseThrow()));
  }

  /** The smallest change from one of at least two estimates to the next. */
  public static Statistic smallestStep(List<Estimate> all) {
    return smallest(
        IntStream.range(1, all.size()).mapToObj(i -> all.get(i).minus(all.get(i - 1))).toList());
  }

  /** How far one is ahead of the best of at least one other. */
  public static Statistic lead(Estimate one, List<Estimate> others, boolean lowerIsBetter) {
    return smallest(
        others.stream().map(other -> lowerIsBetter ? other.minus(one) : one.minus(other)).toList());
  }

  /** The standard deviation of the samples behind a mean. */
  public static Statistic deviation(Estimate mean) {
    return new Statistic(
        mean.spread(),
        List.of(mean),
        more ->
            mean.spread().isEmpty()
                ? new Interval(BigDecimal.ZERO, Interval.ENDLESS)
                : mean.samplesMean().deviationInterval(TAIL, more));
  }

  /** The largest of at least two estimates, less the smallest. */
  public static Statistic range(List<Estimate> all) {
    Optional<BigDecimal> value =
        Optional.of(known(all).stream().map(Estimate::value).sorted().toList())
            .filter(values -> values.size() > 1)
            .map(values -> values.get(values.size() - 1).subtract(values.get(0)));
    IntFunction<Interval> ends =
        all.size() > MOST_TO_PAIR
            ? more -> unpairedRange(all, more)
            : pairedRange(all).withMoreRepeats;
    return new Statistic(
        value,
        all,
        more -> {
          Interval interval = ends.apply(more);
          return new Interval(interval.low().max(BigDecimal.ZERO), interval.high());
        });
  }

  private static Statistic pairedRange(List<Estimate> all) {
    return largest(
        IntStream.range(0, all.size())
            .boxed()
            .flatMap(
                i ->
                    IntStream.range(0, all.size())
                        .filter(j -> j != i)
                        .mapToObj(j -> all.get(i).minus(all.get(j))))
            .toList());
  }

  private static Interval unpairedRange(List<Estimate> all, int moreRepeats) {
    double tail = anyOf(2.0 * all.size());
    return extreme(all, BigDecimal::max, tail, TAIL)
        .withMoreRepeats
        .apply(moreRepeats)
        .plus(
            extreme(all, BigDecimal::min, TAIL, tail)
                .withMoreRepeats
                .apply(moreRepeats)
                .times(BigDecimal.ONE.negate()));
  }

  /** The least-squares b of y = a·x^b, for positive points with at least two different x. */
  public static Statistic exponent(List<Point> points) {
    double[] logs =
        points.stream().mapToDouble(point -> Math.log(point.x().doubleValue())).toArray();
    double centre = Arrays.stream(logs).average().orElseThrow();
    double squares = Arrays.stream(logs).map(log -> Math.pow(log - centre, 2)).sum();
    return of(
        Estimate.sumOfLogarithms(
            points.stream().map(Point::y).toList(),
            Arrays.stream(logs)
                .mapToObj(log -> Interval.decimal((log - centre) / squares))
                .toList()));
  }

  /**
   * The first x whose y exceeds 1. The interval runs from the first that may to the first that
   * surely does. Where none does, the place lies beyond the last x, and there is no figure.
   */
  public static Statistic firstAboveOne(List<Point> points) {
    BigDecimal last = points.get(points.size() - 1).x();
    BigDecimal beyond = last.add(last.ulp().movePointLeft(20));
    List<Estimate> all = points.stream().map(Point::y).toList();
    double tail = anyOf(all.size());
    Function<Function<Estimate, BigDecimal>, Optional<BigDecimal>> first =
        part ->
            points.stream()
                .filter(
                    point -> Interval.rounded(part.apply(point.y())).compareTo(BigDecimal.ONE) > 0)
                .map(Point::x)
                .findFirst();
    return new Statistic(
        first.apply(Estimate::value),
        all,
        more ->
            new Interval(
                first.apply(y -> y.interval(TAIL, more).high()).orElse(beyond),
                first.apply(y -> y.interval(tail, more).low()).orElse(Interval.ENDLESS)));
  }

  public Optional<BigDecimal> value() {
    return value;
  }

  public Interval interval() {
    return interval;
  }

  /** The interval that endless repeats like these would give. */
  public Interval atBest() {
    return withMoreRepeats.apply(Integer.MAX_VALUE / 2);
  }

  /** The fewest samples behind any of its rows; none for an exact figure. */
  public OptionalInt samples() {
    return parts.stream().flatMapToInt(part -> part.samples().stream()).min();
  }

  /** Whether all that it combines was measured in the same repeats. */
  public boolean isPaired() {
    return parts.stream().allMatch(Estimate::isPaired);
  }

  /** The standard deviation of one repeat, unless the figure is picked from several. */
  public Optional<BigDecimal> spread() {
    return parts.size() == 1 ? parts.get(0).spread() : Optional.empty();
  }

  /**
   * About how many repeats like these would give a wanted interval, if a practical number would.
   */
  public OptionalInt repeatsFor(Predicate<Interval> wanted) {
    IntPredicate enough = more -> wanted.test(withMoreRepeats.apply(more));
    int tooFew = 0;
    int more = 1;
    for (; !enough.test(more); more *= 2) {
      if (more >= MOST_REPEATS) {
        return OptionalInt.empty();
      }
      tooFew = more;
    }
    while (more - tooFew > 1 + more / 16) {
      int middle = (tooFew + more) / 2;
      if (enough.test(middle)) {
        more = middle;
      } else {
        tooFew = middle;
      }
    }
    return OptionalInt.of(samples().orElse(0) + more);
  }
}
