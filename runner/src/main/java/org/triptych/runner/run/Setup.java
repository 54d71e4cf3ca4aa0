package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.triptych.runner.claims.Plan;
import org.triptych.runner.data.DataChoice;
import org.triptych.runner.data.DataFinder;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Overrides;
import org.triptych.runner.experiment.Parameter;
import org.triptych.runner.experiment.Profile;

/** An experiment with its parameters settled and its data found. */
public record Setup(
    Experiment experiment, Map<String, String> settings, Map<String, DataFinder.Found> data) {
  public static Setup of(
      Experiment experiment, Profile profile, Overrides overrides, DataFinder finder)
      throws IOException {
    Map<String, String> settings = overrides.settings(experiment, profile);
    Map<String, DataFinder.Found> data = new LinkedHashMap<>();
    List<String> absent = new ArrayList<>();
    for (Map.Entry<String, Parameter> parameter : experiment.parameters().entrySet()) {
      String name = parameter.getKey();
      if (parameter.getValue().type() == Parameter.Type.DATA) {
        // Whoever names their data wants that data, so only a default is replaced or left out.
        boolean byDefault = overrides.given(experiment, name).isEmpty();
        String wanted = requireNonNull(settings.get(name));
        if (byDefault && parameter.getValue().optional() && !finder.isHere(wanted)) {
          absent.add(wanted);
        } else {
          data.put(
              name,
              finder.find(
                  wanted,
                  Optional.ofNullable(parameter.getValue().standIn()).filter(any -> byDefault)));
        }
      }
    }
    if (!absent.isEmpty()) {
      finder
          .progress()
          .accept(
              "Left out of the "
                  + experiment.name()
                  + " quality table, which no claim needs: "
                  + String.join(", ", absent)
                  + ". See 'triptych data list'.");
    }
    return new Setup(experiment, settings, data);
  }

  public String name() {
    return experiment.name();
  }

  Plan plan() {
    Map<String, String> facts = new LinkedHashMap<>(settings);
    facts.put("nodes", "1");
    Map<String, String> labels = new LinkedHashMap<>();
    data.forEach((name, found) -> labels.put(name, found.choice().label()));
    return new Plan(experiment, facts, labels, "one machine");
  }

  Provenance.ExperimentRecord record() {
    Map<String, DataChoice> choices = new LinkedHashMap<>();
    data.forEach((name, found) -> choices.put(name, found.choice()));
    return new Provenance.ExperimentRecord(name(), experiment.paper(), settings, choices);
  }
}
