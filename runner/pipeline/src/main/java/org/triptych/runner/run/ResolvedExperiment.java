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
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Overrides;
import org.triptych.runner.experiment.Parameter;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.experiment.Settings;

/** An experiment with its parameters settled and its data found. */
public record ResolvedExperiment(
    Experiment experiment, Settings settings, Map<String, DataFinder.Found> data) {

  /** {@code recorded} is the data of the run that is repeated, if one is. */
  public static ResolvedExperiment of(
      Experiment experiment,
      Profile profile,
      Overrides overrides,
      DataFinder finder,
      Optional<Map<String, DataChoice>> recorded)
      throws IOException {
    Settings given = overrides.settings(experiment, profile);
    // A sweep that is too large is refused before any data is fetched.
    given.points(experiment);
    Map<String, String> settings = new LinkedHashMap<>(given.values());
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
    if (profile == Profile.QUICK && recorded.isEmpty() && hasOnlyStandIns(experiment, data)) {
      experiment
          .parameters()
          .forEach(
              (name, declared) -> {
                if (declared.effort()
                    && declared.type() != Parameter.Type.DATA
                    && declared.standIn() != null
                    && overrides.given(experiment, name).isEmpty()) {
                  settings.put(name, declared.check(name, declared.standIn()));
                }
              });
    }
    return new ResolvedExperiment(experiment, new Settings(settings), data);
  }

  /** Whether every data set that has a stand-in is replaced by it. */
  private static boolean hasOnlyStandIns(
      Experiment experiment, Map<String, DataFinder.Found> data) {
    List<DataChoice> replaceable =
        data.entrySet().stream()
            .filter(each -> experiment.parameter(each.getKey()).standIn() != null)
            .map(each -> each.getValue().choice())
            .toList();
    return !replaceable.isEmpty()
        && replaceable.stream().allMatch(choice -> choice.standsInFor() != null);
  }

  public String name() {
    return experiment.name();
  }

  List<String> swept() {
    return settings.swept(experiment);
  }

  /** Every combination of the swept parameters' values; one, and empty, if none is swept. */
  List<Settings> points() {
    return settings.points(experiment);
  }
}
