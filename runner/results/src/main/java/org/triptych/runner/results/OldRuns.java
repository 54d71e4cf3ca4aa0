package org.triptych.runner.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.documents.Documents;
import org.triptych.formats.Column;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.runner.experiment.StepOrder;
import org.triptych.runner.experiment.TableSpec;

/**
 * Brings runs of formats 1 and 2 to today's form as they are read. Nothing else knows those
 * formats.
 */
final class OldRuns {
  private static final Pattern JSON_NUMBER =
      Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d{1,3})?");

  private OldRuns() {}

  static Provenance read(Path file) {
    Provenance run =
        Documents.readUpgraded(
            file,
            Provenance.class,
            tree -> {
              tree.put("format", Provenance.FORMAT);
              ObjectNode judged = tree.putObject("judged").put("rules", 1);
              Stream.of("commit", "clean")
                  .forEach(key -> judged.set(key, tree.path("software").get(key)));
              objects(tree.path("experiments"))
                  .map(experiment -> experiment.path("definition"))
                  .forEach(OldRuns::upgrade);
            });
    return run.with(
        run.experiments().stream()
            .map(
                each ->
                    each.with(each.definition().withSteps(StepOrder.of(each.definition().steps()))))
            .toList());
  }

  private static Stream<ObjectNode> objects(JsonNode parent) {
    return parent.valueStream().filter(ObjectNode.class::isInstance).map(ObjectNode.class::cast);
  }

  private static void upgrade(JsonNode experiment) {
    // A step without `after` was recorded as coming after none.
    objects(experiment.path("steps"))
        .filter(step -> step.path("after").isEmpty())
        .forEach(step -> step.remove("after"));
    // The endings of names were what gave columns their roles.
    objects(experiment.path("tables"))
        .forEach(
            table ->
                table
                    .putObject("roles")
                    .put("spread", "{}_sd")
                    .put("half_interval", "{}_ci")
                    .put("predicted", "predicted_{}"));
    if (experiment.path("workflow").asText().matches("\\w+")) {
      upgradeBundled(experiment);
    }
    // All values were recorded as text, and any number matched its other spellings.
    experiment
        .findValues("where")
        .forEach(
            where -> where.properties().forEach(key -> key.setValue(unquoted(key.getValue()))));
    objects(experiment.path("conditions"))
        .filter(condition -> condition.has("equals"))
        .forEach(condition -> condition.set("equals", unquoted(condition.get("equals"))));
    for (JsonNode table : experiment.path("tables")) {
      for (JsonNode row : table.path("published").path("rows")) {
        if (row instanceof ArrayNode cells) {
          IntStream.range(0, cells.size()).forEach(i -> cells.set(i, unquoted(cells.get(i))));
        }
      }
    }
  }

  private static JsonNode unquoted(JsonNode value) {
    return JSON_NUMBER.matcher(value.asText()).matches()
        ? JsonNodeFactory.instance.rawValueNode(new RawValue(value.asText()))
        : value;
  }

  /**
   * The bundled workflows' experiments relied on what a file must now say, and on two facts that
   * are gone.
   */
  private static void upgradeBundled(JsonNode experiment) {
    objects(experiment.path("parameters"))
        .filter(parameter -> parameter.has("paper"))
        .forEach(parameter -> parameter.put("effort", true));
    for (JsonNode table : experiment.path("tables")) {
      if (table.path("published") instanceof ObjectNode published) {
        List<String> columns =
            published.path("columns").valueStream().map(JsonNode::asText).toList();
        table
            .path("keys")
            .valueStream()
            .filter(key -> !columns.contains(key.asText()))
            .forEach(published.putArray("same_for")::add);
      }
    }
    objects(experiment.path("conditions"))
        .forEach(
            condition -> {
              switch (condition.path("fact").asText()) {
                case "indexed_as_released" ->
                    condition.put("fact", "indexes").put("equals", "word (lemma); word (wordid)");
                case "three_nodes" ->
                    condition.put("fact", "nodes").put("at_least", 3).remove("equals");
                default -> {}
              }
            });
  }

  /** The roles of a table for which the run recorded none. */
  static List<Column> roles(ResultTable table, TableSpec spec, List<String> swept) {
    List<String> columns = table.columns();
    List<Column> roles = new ArrayList<>(spec.rolesOf(columns));
    swept.forEach(name -> roles.add(new Column("set_" + name, Column.Role.SETTING, name)));
    Stream.ofNullable(spec.published())
        .flatMap(paper -> paper.figureColumns().stream())
        .forEach(figure -> roles.add(new Column("paper_" + figure, Column.Role.PUBLISHED, figure)));
    // A step's own column of either name took the place of ours, which came last and said the same
    // in every row.
    Stream.of(Column.DATA, Column.TOPOLOGY)
        .filter(
            name ->
                table.has(name)
                    && !spec.keys().contains(name)
                    && (spec.equals(TableSpec.SWEEP)
                        || (columns.indexOf(name) >= columns.size() - (spec.timed() ? 3 : 2)
                            && new RowIndex(table).values(name).size() <= 1)))
        .map(Column::provenance)
        .forEach(roles::add);
    if (spec.timed()) {
      roles.add(Column.provenance(Column.REUSED_FROM));
    }
    return roles;
  }
}
