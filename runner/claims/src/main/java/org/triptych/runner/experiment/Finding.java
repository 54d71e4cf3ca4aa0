package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.triptych.formats.Digits;

/**
 * A sentence with a run's figures in it.
 *
 * @param text has {name} for a figure, {name%} for a fraction as a percentage, and {name*100} for
 *     that without the sign
 * @param figures the measures, by name
 */
public record Finding(@JsonProperty(required = true) String text, Map<String, Measure> figures) {
  /** The first of these sentences for which there are all the figures. */
  public static Optional<String> first(
      List<Finding> findings, Function<Measure, Optional<BigDecimal>> values) {
    return findings.stream().flatMap(finding -> finding.fill(values).stream()).findFirst();
  }

  private Optional<String> fill(Function<Measure, Optional<BigDecimal>> values) {
    String sentence = text;
    for (Map.Entry<String, Measure> figure : figures.entrySet()) {
      Optional<BigDecimal> value = values.apply(figure.getValue());
      if (value.isEmpty()) {
        return Optional.empty();
      }
      sentence =
          sentence
              .replace("{" + figure.getKey() + "}", Digits.inProse(value.get()))
              .replace(
                  "{" + figure.getKey() + "*100}", Digits.inProse(value.get().movePointRight(2)))
              .replace(
                  "{" + figure.getKey() + "%}",
                  Digits.inProse(value.get().movePointRight(2)) + "%");
    }
    return Optional.of(sentence);
  }
}
