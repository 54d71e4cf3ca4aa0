package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.triptych.data.DataChoice;
import org.triptych.data.DataFinder;
import org.triptych.formats.InputException;
import org.triptych.formats.Limits;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Overrides;
import org.triptych.runner.experiment.Parameter;
import org.triptych.runner.experiment.Profile;

/** An experiment with its parameters settled and its data found. */
public record ResolvedExperiment(
    Experiment experiment, Map<String, String> settings, Map<String, DataFinder.Found> data) {

  /** {@code recorded} is the data of the run that is repeated, if one is. */
  public static ResolvedExperiment of(
      Experiment experiment,
      Profile profile,
      Overrides overrides,
      DataFinder finder,
      Optional<Map<String, DataChoice>> recorded)
      throws IOException {
    Map<String, String> settings = overrides.settings(experiment, profile);
    new ResolvedExperiment(experiment, settings, Map.of()).points();
    Map<String, DataFinder.Found> data = new LinkedHashMap<>();
    List<String> absent = new ArrayList<>();
    for (Map.Entry<String, Parameter> parameter : experiment.parameters().entrySet()) {
      String name = parameter.getKey();
      if (parameter.getValue().type() == Parameter.Type.DATA) {
        // Whoever names their data wants that data, so only a default is replaced or left out.
        boolean byDefault = overrides.given(experiment, name).isEmpty();
        Parameter declared = parameter.getValue();
        Optional.ofNullable(declared.prefer())
            .filter(set -> byDefault && recorded.isEmpty() && finder.isHere(set))
            .ifPresent(set -> settings.put(name, set));
        String wanted = requireNonNull(settings.get(name));
        Optional<DataChoice> earlier = recorded.filter(any -> byDefault).map(run -> run.get(name));
        if (byDefault
            && declared.optional()
            && (recorded.isPresent() ? earlier.isEmpty() : !finder.isHere(wanted))) {
          absent.add(wanted);
        } else {
          DataFinder.Found found =
              earlier.isPresent()
                  ? finder.findAgain(earlier.get(), wanted)
                  : finder.find(
                      wanted, Optional.ofNullable(declared.standIn()).filter(any -> byDefault));
          boolean byBytes = Boolean.TRUE.equals(declared.byBytes());
          data.put(name, byBytes ? found : finder.withContent(found, declared.value()));
          if (found.choice().name().equals(DataChoice.OWN)) {
            settings.put(name, found.path().toString());
          }
        }
      }
    }
    if (!absent.isEmpty()) {
      finder
          .progress()
          .accept(
              "Optional data that "
                  + experiment.name()
                  + " runs without: "
                  + String.join(", ", absent)
                  + ". See 'triptych data list'.");
    }
    return new ResolvedExperiment(experiment, settings, data);
  }

  public String name() {
    return experiment.name();
  }

  private List<String> values(String name) {
    return experiment.parameter(name).values(name, requireNonNull(settings.get(name)));
  }

  List<String> swept() {
    return settings.keySet().stream().filter(name -> values(name).size() > 1).toList();
  }

  /** Every combination of the swept parameters' values; one, and empty, if none is swept. */
  List<Map<String, String>> points() {
    List<Map<String, String>> points = List.of(Map.of());
    for (String name : swept()) {
      InputException.require(
          (long) points.size() * values(name).size() <= Limits.SWEEP,
          "the sweep of "
              + String.join(", ", swept())
              + " has over "
              + Limits.SWEEP
              + " combinations; divide it into several runs");
      points =
          points.stream()
              .flatMap(
                  point ->
                      values(name).stream()
                          .map(
                              value -> {
                                Map<String, String> longer = new LinkedHashMap<>(point);
                                longer.put(name, value);
                                return longer;
                              }))
              .toList();
    }
    return points;
  }
}
