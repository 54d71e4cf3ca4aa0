package org.triptych.runner.experiment;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.triptych.formats.InputException;
import org.triptych.formats.Limits;

/**
 * Checked values of an experiment's parameters, by name. That of a swept parameter is its values,
 * divided by commas.
 */
public record Settings(@JsonValue Map<String, String> values) {
  public static final Settings NONE = new Settings(Map.of());

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Settings {}

  /** The value of a parameter that it has. */
  public String get(String name) {
    return requireNonNull(values.get(name), name);
  }

  /** The same with these values on top. */
  public Settings with(Settings others) {
    Map<String, String> all = new LinkedHashMap<>(values);
    all.putAll(others.values);
    return new Settings(all);
  }

  /** As in {@code k=10 seed=1}. */
  public String label() {
    return values.entrySet().stream().map(Object::toString).collect(Collectors.joining(" "));
  }

  private List<String> each(String name, Experiment experiment) {
    return experiment.parameter(name).values(name, get(name));
  }

  /** The parameters with several values. */
  public List<String> swept(Experiment experiment) {
    return values.keySet().stream().filter(name -> each(name, experiment).size() > 1).toList();
  }

  /** Every combination of the swept parameters' values; one, and empty, if none is swept. */
  public List<Settings> points(Experiment experiment) {
    List<Settings> points = List.of(NONE);
    for (String name : swept(experiment)) {
      List<String> several = each(name, experiment);
      InputException.require(
          (long) points.size() * several.size() <= Limits.SWEEP,
          "the sweep of "
              + String.join(", ", swept(experiment))
              + " has over "
              + Limits.SWEEP
              + " combinations; divide it into several runs");
      points =
          points.stream()
              .flatMap(
                  point ->
                      several.stream().map(value -> point.with(new Settings(Map.of(name, value)))))
              .toList();
    }
    return points;
  }
}
