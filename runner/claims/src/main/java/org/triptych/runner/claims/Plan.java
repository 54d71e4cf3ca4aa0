package org.triptych.runner.claims;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.triptych.data.DataChoice;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.experiment.Settings;
import org.triptych.runner.experiment.TableSpec;

/**
 * What the judge needs to know of one sweep point of a run.
 *
 * @param settings every parameter's value at this point
 * @param swept those of them that the sweep sets
 * @param data by parameter, the data that it named
 * @param inputs by table, the parameters that it depends on; all, for a table that is not listed
 * @param failed the steps and units that gave no output
 */
public record Plan(
    Experiment experiment,
    Profile profile,
    Settings settings,
    Settings swept,
    Nodes nodes,
    Map<String, DataChoice> data,
    Map<String, List<String>> inputs,
    List<Failure> failed) {

  /**
   * Where the steps ran.
   *
   * @param independent how many could work at their own full speed at once
   * @param scaleModel whether each was timed with less than its cores
   */
  public record Nodes(String label, int count, int independent, boolean scaleModel) {}

  /** For tables that were made anywhere. */
  public static Plan of(Experiment experiment, Profile profile, Settings settings) {
    return new Plan(
        experiment,
        profile,
        settings,
        Settings.NONE,
        new Nodes("", 1, 1, false),
        Map.of(),
        Map.of(),
        List.of());
  }

  public Failures failures() {
    return new Failures(experiment, settings, failed);
  }

  /**
   * What conditions can test without any step's facts. A file of the user's goes by its name alone.
   */
  Map<String, String> facts() {
    Map<String, String> facts = new LinkedHashMap<>(settings.values());
    data.forEach(
        (name, choice) -> {
          if (choice.name().equals(DataChoice.OWN)) {
            facts.put(name, String.valueOf(Path.of(settings.get(name)).getFileName()));
          }
        });
    facts.put("nodes", Integer.toString(nodes.count));
    facts.put("independent_nodes", Integer.toString(nodes.independent));
    facts.put("scale_model", nodes.scaleModel ? "yes" : "no");
    return facts;
  }

  /** Whether the paper has another value than this run's for any parameter. */
  boolean differsFromThePaper() {
    return experiment.parameters().entrySet().stream()
        .anyMatch(
            named ->
                named.getValue().paper() != null
                    && !named.getValue().paper().equals(settings.values().get(named.getKey())));
  }

  /**
   * The data that made a table: that of the parameters it names, or else of all that are not
   * optional.
   */
  public String dataOf(TableSpec table) {
    return data.entrySet().stream()
        .filter(
            used ->
                table.data().isEmpty()
                    ? !experiment.parameter(used.getKey()).optional()
                    : table.data().contains(used.getKey()))
        .map(used -> used.getValue().label())
        .collect(Collectors.joining("; "));
  }
}
