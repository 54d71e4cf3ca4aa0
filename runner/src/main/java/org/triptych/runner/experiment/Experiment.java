package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.runner.Documents;
import org.triptych.runner.Installation;
import org.triptych.runner.Spelling;

/**
 * One experiment file.
 *
 * @param services the servers that it needs besides Oozie
 * @param facts the steps' files of {@code fact,value} rows, which conditions can test
 */
public record Experiment(
    @JsonProperty(required = true) int format,
    @JsonProperty(required = true) String name,
    @JsonProperty(required = true) String paper,
    List<String> services,
    Map<String, Parameter> parameters,
    List<String> facts,
    List<TableSpec> tables,
    Map<String, Condition> conditions,
    List<Claim> claims) {
  /** The bundled experiments, in the order of the summary. */
  public static final List<String> PAPERS = List.of("sentences", "wordnet", "itemcf");

  private static final int FORMAT = 1;

  public Experiment {
    InputException.require(
        format == FORMAT,
        "this Triptych reads experiment files of format " + FORMAT + ", not " + format);
    List<String> tableNames = tables.stream().map(TableSpec::name).toList();
    for (Claim claim : claims) {
      InputException.require(
          tableNames.contains(claim.measure().table()),
          claim.id() + ": " + Spelling.unknown("table", claim.measure().table(), tableNames));
      for (String condition : claim.needs()) {
        InputException.require(
            conditions.containsKey(condition),
            claim.id() + ": " + Spelling.unknown("condition", condition, conditions.keySet()));
      }
    }
  }

  public static Experiment bundled(Installation installation, String name) {
    InputException.require(PAPERS.contains(name), Spelling.unknown("paper", name, PAPERS));
    return Documents.read(
        Source.of(installation.root().resolve("experiments/" + name + ".yaml")), Experiment.class);
  }

  public TableSpec table(String tableName) {
    return tables.stream()
        .filter(table -> table.name().equals(tableName))
        .findFirst()
        .orElseThrow();
  }
}
