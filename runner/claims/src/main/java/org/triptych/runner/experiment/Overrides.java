package org.triptych.runner.experiment;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.triptych.formats.InputException;
import org.triptych.formats.Spelling;

/** The {@code --set} options of a run. A key is {@code name}, or {@code experiment.name}. */
public record Overrides(Map<String, String> values) {
  /** The one setting that belongs to the run and not to an experiment. */
  public static final String STEP_MEMORY = "step_memory_mb";

  private static final Parameter MEMORY =
      new Parameter(
          Parameter.Type.INTEGER,
          "2560",
          null,
          false,
          BigDecimal.valueOf(384),
          null,
          List.of(),
          null,
          false,
          null,
          null,
          null);

  /** Refuses a key that none of these experiments has. */
  public void requireKnownTo(List<Experiment> experiments) {
    Set<String> known = new HashSet<>(Set.of(STEP_MEMORY));
    for (Experiment experiment : experiments) {
      experiment
          .parameters()
          .keySet()
          .forEach(name -> known.addAll(List.of(name, experiment.name() + "." + name)));
    }
    values
        .keySet()
        .forEach(
            key ->
                InputException.require(
                    known.contains(key), Spelling.unknown("parameter", key, known)));
  }

  /** Every parameter's checked value. */
  public Settings settings(Experiment experiment, Profile profile) {
    Map<String, String> settings = new LinkedHashMap<>();
    experiment
        .parameters()
        .forEach(
            (name, parameter) ->
                settings.put(
                    name,
                    String.join(
                        ",",
                        parameter.values(
                            name,
                            given(experiment, name)
                                .orElseGet(() -> experiment.valueFor(name, profile))))));
    return new Settings(settings);
  }

  public Optional<String> given(Experiment experiment, String name) {
    return Optional.ofNullable(
        values.getOrDefault(experiment.name() + "." + name, values.get(name)));
  }

  public Optional<Integer> stepMemory() {
    return Optional.ofNullable(values.get(STEP_MEMORY))
        .map(given -> Integer.valueOf(MEMORY.check(STEP_MEMORY, given)));
  }
}
