package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.triptych.runner.experiment.Experiment;

/**
 * What the judge needs to know of the run.
 *
 * @param facts the parameters' values, and {@code nodes}
 * @param data by parameter, the name of the data used, stand-ins marked
 */
public record Plan(
    Experiment experiment, Map<String, String> facts, Map<String, String> data, String topology) {
  /** The fact that says so, with yes or no. */
  public static final String SCALE_MODEL = "scale_model";

  /** What conditions can test before any step has recorded a fact. */
  public static Map<String, String> facts(
      Map<String, String> settings, int nodes, int independentNodes, boolean threeNodes) {
    Map<String, String> facts = new LinkedHashMap<>(settings);
    facts.put("nodes", Integer.toString(nodes));
    facts.put("independent_nodes", Integer.toString(independentNodes));
    facts.put(SCALE_MODEL, "no");
    facts.put("three_nodes", threeNodes ? "yes" : "no");
    return facts;
  }

  /** Whether the run's timings are those of nodes held to less than their cores. */
  boolean onAScaleModel() {
    return "yes".equals(facts.get(SCALE_MODEL));
  }

  /** Whether {@code --profile paper} would give any parameter another value than this run's. */
  boolean differsFromPaperProfile() {
    return experiment.parameters().entrySet().stream()
        .anyMatch(
            named ->
                named.getValue().paper() != null
                    && !named.getValue().paper().equals(facts.get(named.getKey())));
  }

  /** The data of these parameters or, if none are named, of all that are not optional. */
  public String dataOf(List<String> parameters) {
    return data.entrySet().stream()
        .filter(
            used ->
                parameters.isEmpty()
                    ? !requireNonNull(experiment.parameters().get(used.getKey())).optional()
                    : parameters.contains(used.getKey()))
        .map(Map.Entry::getValue)
        .collect(Collectors.joining("; "));
  }
}
