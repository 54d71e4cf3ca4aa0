package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.triptych.formats.Figures;

/**
 * A sentence with a run's figures in it.
 *
 * @param text has {name} for a figure, or {name%} for a fraction as a percentage
 * @param figures the measures, by name
 */
public record Finding(@JsonProperty(required = true) String text, Map<String, Measure> figures) {
  /** The first of these sentences for which there are all the figures. */
  public static Optional<String> first(
      List<Finding> findings, Function<Measure, OptionalDouble> values) {
    return findings.stream().flatMap(finding -> finding.fill(values).stream()).findFirst();
  }

  private Optional<String> fill(Function<Measure, OptionalDouble> values) {
    String sentence = text;
    for (Map.Entry<String, Measure> figure : figures.entrySet()) {
      OptionalDouble value = values.apply(figure.getValue());
      if (value.isEmpty()) {
        return Optional.empty();
      }
      sentence =
          sentence
              .replace("{" + figure.getKey() + "}", Figures.inProse(value.getAsDouble()))
              .replace(
                  "{" + figure.getKey() + "%}", Figures.inProse(100 * value.getAsDouble()) + "%");
    }
    return Optional.of(sentence);
  }
}
