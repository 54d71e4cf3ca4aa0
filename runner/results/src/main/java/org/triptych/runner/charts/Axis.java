package org.triptych.runner.charts;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** A scale with round ticks that cover some values. */
record Axis(List<Double> ticks, boolean log) {
  private static final int MOST_STEPS = 6;

  static Axis over(DoubleStream values, boolean log) {
    return over(values, log, MOST_STEPS);
  }

  /** Where the values count something, as slots or samples do, no tick lies between two counts. */
  static Axis across(double[] values, boolean log) {
    Axis axis = over(DoubleStream.of(values), log);
    return !log
            && axis.ticks.get(1) - axis.ticks.get(0) < 1
            && DoubleStream.of(values).allMatch(value -> value == Math.rint(value))
        ? new Axis(
            multiples(axis.ticks.get(0), axis.ticks.get(axis.ticks.size() - 1), 1).boxed().toList(),
            false)
        : axis;
  }

  /** With about so many steps from tick to tick, at most. */
  static Axis over(DoubleStream values, boolean log, int steps) {
    DoubleSummaryStatistics range = values.summaryStatistics();
    double least = range.getCount() == 0 ? 1 : range.getMin();
    double most = range.getCount() == 0 ? 1 : range.getMax();
    if (log) {
      double from = Math.floor(Math.log10(least));
      double to = Math.max(from + 1, Math.ceil(Math.log10(most)));
      return new Axis(
          multiples(from, to, Math.ceil((to - from) / (steps + 1)))
              .map(power -> Math.pow(10, Math.min(Double.MAX_EXPONENT * 0.3, power)))
              .boxed()
              .toList(),
          true);
    }
    double span =
        most - least > 1e-12 * Math.abs(most) ? most - least : most == 0 ? 1 : Math.abs(most);
    double decade = Math.pow(10, Math.floor(Math.log10(span / steps)));
    double step =
        DoubleStream.of(1, 2, 5)
            .map(factor -> factor * decade)
            .filter(each -> span / each <= steps)
            .findFirst()
            .orElse(10 * decade);
    return new Axis(multiples(least, most, step).boxed().toList(), false);
  }

  private static DoubleStream multiples(double least, double most, double step) {
    long first = (long) Math.floor(least / step + 1e-9);
    return LongStream.rangeClosed(first, Math.max(first + 1, (long) Math.ceil(most / step - 1e-9)))
        .mapToDouble(i -> i * step);
  }

  /**
   * From 0 at the first tick to 1 at the last. What lies beyond them, such as 0 on a logarithmic
   * axis, is at that end.
   */
  double place(double value) {
    double first = scaled(ticks.get(0));
    return Math.max(
        0, Math.min(1, (scaled(value) - first) / (scaled(ticks.get(ticks.size() - 1)) - first)));
  }

  private double scaled(double value) {
    return log ? Math.log10(Math.max(0, value)) : value;
  }

  double widestLabel(double size) {
    return ticks.stream()
        .mapToDouble(tick -> Lettering.width(label(tick), size))
        .max()
        .orElseThrow();
  }

  /** Side by side on this length, only every so many ticks have room for their labels. */
  int labelEvery(double length, double size) {
    return (int) Math.ceil((widestLabel(size) + 2) * (ticks.size() - 1) / length);
  }

  /** With an exponent where that is much shorter. */
  static String label(double tick) {
    BigDecimal value = BigDecimal.valueOf(tick).round(new MathContext(14)).stripTrailingZeros();
    int exponent = value.precision() - value.scale() - 1;
    return exponent < -4 || -value.scale() > 6
        ? value.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent
        : String.format(Locale.ROOT, "%,." + Math.max(0, value.scale()) + "f", value);
  }
}
