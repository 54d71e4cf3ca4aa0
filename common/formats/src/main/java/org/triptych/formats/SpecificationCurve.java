package org.triptych.formats;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One figure under many combinations of choices, in rising order: how much does it depend on each?
 *
 * @param <T> what was run for one combination
 */
public final class SpecificationCurve<T> {
  private final List<String> choices;
  private final List<T> sorted;
  private final Function<T, List<String>> options;
  private final ToDoubleFunction<T> figure;

  /**
   * A choice with more than one option.
   *
   * @param explained the share of the figures' variance that lies between its options
   * @param figures by option, in rising order
   */
  public record Choice(String name, double explained, Map<String, Samples> figures) {}

  /** {@code options} has one for each of the choices. */
  public SpecificationCurve(
      List<String> choices,
      List<T> all,
      Function<T, List<String>> options,
      ToDoubleFunction<T> figure) {
    this.choices = choices;
    this.options = options;
    this.figure = figure;
    sorted = all.stream().sorted(Comparator.comparingDouble(figure)).toList();
  }

  public List<T> sorted() {
    return sorted;
  }

  /** The one that explains most comes first. */
  public List<Choice> choices() {
    return IntStream.range(0, sorted.isEmpty() ? 0 : choices.size())
        .mapToObj(this::choice)
        .filter(choice -> choice.figures.size() > 1)
        .sorted(Comparator.comparingDouble(choice -> -choice.explained))
        .toList();
  }

  private Choice choice(int at) {
    Map<String, Samples> byOption =
        sorted.stream()
            .collect(
                Collectors.groupingBy(
                    each -> options.apply(each).get(at),
                    LinkedHashMap::new,
                    Collectors.collectingAndThen(
                        Collectors.toList(), some -> Samples.of(some, figure))));
    double mean = Samples.of(sorted, figure).mean();
    double between =
        byOption.values().stream()
            .mapToDouble(some -> some.values().length * Math.pow(some.mean() - mean, 2))
            .sum();
    double all =
        sorted.stream().mapToDouble(each -> Math.pow(figure.applyAsDouble(each) - mean, 2)).sum();
    return new Choice(
        choices.get(at),
        between == 0
                || figure.applyAsDouble(sorted.get(0))
                    == figure.applyAsDouble(sorted.get(sorted.size() - 1))
            ? 0
            : between / all,
        byOption);
  }
}
