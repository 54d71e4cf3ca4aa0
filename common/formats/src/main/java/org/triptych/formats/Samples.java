package org.triptych.formats;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/** Repeated measurements of one quantity; there is at least one. */
public record Samples(double[] values) {
  public static <T> Samples of(List<T> repeats, ToDoubleFunction<T> quantity) {
    return new Samples(repeats.stream().mapToDouble(quantity).toArray());
  }

  public double mean() {
    return Arrays.stream(values).average().orElseThrow();
  }

  public double median() {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  /** The sample standard deviation, which one measurement does not have. */
  public OptionalDouble spread() {
    if (values.length < 2) {
      return OptionalDouble.empty();
    }
    double mean = mean();
    double squares = Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
    return OptionalDouble.of(Math.sqrt(squares / (values.length - 1)));
  }
}
