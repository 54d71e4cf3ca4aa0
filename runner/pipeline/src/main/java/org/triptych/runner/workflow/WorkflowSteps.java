package org.triptych.runner.workflow;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.runner.graph.Step;
import org.w3c.dom.Element;

/** Works out a workflow's steps and what each reads. When in doubt, a step reads more, not less. */
final class WorkflowSteps {
  private static final Pattern EXPRESSION = Pattern.compile("\\$\\{[^}]*}");
  private static final Pattern WORD = Pattern.compile("[A-Za-z_][\\w.-]*");

  /** Functions whose values are those of one job, and so not of a stored step. */
  private static final Pattern JOB_STATE =
      Pattern.compile("\\b(wf:(?!conf\\b)|hadoop:|timestamp\\()");

  private final Element root;
  private final Map<String, String> defaults;
  private final Pattern workFolder;
  private final Map<String, WorkflowNode> nodes = new LinkedHashMap<>();
  private final Map<String, Set<String>> upstream = new LinkedHashMap<>();

  WorkflowSteps(String workflow, Element root, Map<String, String> defaults) {
    this.root = root;
    this.defaults = defaults;
    workFolder =
        Pattern.compile(
            "\\bwork_dir\\b(?:(?:}|\\s*,\\s*['\"])/"
                + Pattern.quote(workflow)
                + "/([\\w-]+)(?!\\$))?");
    WorkflowNode.in(root).forEach(node -> nodes.put(node.name(), node));
    nodes.keySet().forEach(name -> visit(name, new HashSet<>()));
  }

  /** Notes the nodes on the ways to this one, and puts it after them all. */
  private Set<String> visit(String name, Set<String> way) {
    InputException.require(way.add(name), "the workflow goes round in a circle through " + name);
    Set<String> before = upstream.get(name);
    if (before == null) {
      before = new HashSet<>();
      for (WorkflowNode node : nodes.values()) {
        if (node.next().contains(name)) {
          before.add(node.name());
          before.addAll(visit(node.name(), way));
        }
      }
      upstream.put(name, before);
    }
    way.remove(name);
    return before;
  }

  /** The steps, each after those that it reads. */
  List<Step> steps() {
    Map<String, List<WorkflowNode>> writers = new LinkedHashMap<>();
    upstream.keySet().stream()
        .map(nodes::get)
        .filter(node -> node.is("action") && !node.has("sub-workflow"))
        .forEach(
            action ->
                writers.computeIfAbsent(outputOf(action), name -> new ArrayList<>()).add(action));
    List<Step> steps = new ArrayList<>();
    writers.forEach((name, actions) -> steps.add(step(name, actions, steps)));
    return steps;
  }

  /** The folder that an action clears, or else that of its name. */
  private String outputOf(WorkflowNode action) {
    return Xml.below(action.element(), "prepare").stream()
        .flatMap(prepare -> Xml.below(prepare, "delete").stream())
        .flatMap(delete -> folders(withDefaults(List.of(delete.getAttribute("path")))))
        .filter(folder -> !folder.isEmpty())
        .findFirst()
        .orElse(action.name());
  }

  private Step step(String name, List<WorkflowNode> actions, List<Step> earlier) {
    List<String> names = actions.stream().map(WorkflowNode::name).toList();
    Set<String> before =
        names.stream()
            .flatMap(action -> requireNonNull(upstream.get(action)).stream())
            .collect(Collectors.toSet());
    Stream<WorkflowNode> choices =
        nodes.values().stream()
            .filter(node -> node.is("decision") && before.contains(node.name()))
            .filter(
                decision ->
                    decision.next().stream().map(way -> leadsTo(way, names)).distinct().count()
                        > 1);
    List<String> values =
        withDefaults(
            Stream.concat(
                    Xml.below(root, "global").stream(),
                    Stream.concat(choices, actions.stream()).map(WorkflowNode::element))
                .flatMap(WorkflowNode::values)
                .toList());
    List<Step> previous =
        earlier.stream()
            .filter(step -> step.actions().stream().anyMatch(before::contains))
            .toList();
    Set<String> named = folders(values).collect(Collectors.toCollection(HashSet::new));
    boolean ownFolder = named.remove(name);
    List<String> possible = previous.stream().map(Step::name).toList();
    Optional<String> obstacle =
        ownFolder
            ? obstacle(actions, values, before, previous)
            : Optional.of("it has no output folder of its own");
    List<String> reads =
        possible.containsAll(named) ? possible.stream().filter(named::contains).toList() : possible;
    return new Step(name, names, String.join("\n", values), words(values), reads, reads, obstacle);
  }

  /** Those of these actions that can be reached from a node. */
  private List<String> leadsTo(String node, List<String> actions) {
    return actions.stream()
        .filter(
            action -> action.equals(node) || requireNonNull(upstream.get(action)).contains(node))
        .toList();
  }

  private Optional<String> obstacle(
      List<WorkflowNode> actions, List<String> values, Set<String> before, List<Step> previous) {
    Set<String> ids =
        actions.stream().map(action -> "'" + action.name() + "'").collect(Collectors.toSet());
    boolean asked =
        expressions(WorkflowNode.values(root).toList())
            .anyMatch(
                expression ->
                    JOB_STATE.matcher(expression).find()
                        && ids.stream().anyMatch(expression::contains));
    if (asked
        || expressions(values).anyMatch(JOB_STATE.asPredicate())
        || values.stream().anyMatch(value -> value.startsWith("job-xml="))) {
      return Optional.of("it takes or gives values through Oozie");
    }
    boolean unknownWrites =
        before.stream().map(nodes::get).anyMatch(node -> node.has("sub-workflow"))
            || previous.stream()
                .anyMatch(
                    step ->
                        step.properties().contains("work_dir")
                            && folders(List.of(step.definition())).noneMatch(step.name()::equals));
    return unknownWrites ? Optional.of("an action before it may write anywhere") : Optional.empty();
  }

  /** These values, and the default of every property that they use, however indirectly. */
  private List<String> withDefaults(List<String> values) {
    List<String> more =
        words(values).stream()
            .filter(defaults::containsKey)
            .sorted()
            .map(name -> name + "=" + defaults.get(name))
            .filter(value -> !values.contains(value))
            .toList();
    return more.isEmpty()
        ? values
        : withDefaults(Stream.concat(values.stream(), more.stream()).toList());
  }

  /** The step's name for each use of the work folder; empty where that cannot be told. */
  private Stream<String> folders(List<String> values) {
    return values.stream()
        .flatMap(value -> workFolder.matcher(value).results())
        .map(use -> Objects.requireNonNullElse(use.group(1), ""));
  }

  private static Stream<String> expressions(List<String> values) {
    return values.stream()
        .flatMap(value -> EXPRESSION.matcher(value).results())
        .map(MatchResult::group);
  }

  /** The names that the expressions in these values use. */
  static Set<String> words(List<String> values) {
    return expressions(values)
        .flatMap(expression -> WORD.matcher(expression).results())
        .flatMap(word -> Stream.concat(Stream.of(word.group()), Stream.of(word.group().split("-"))))
        .collect(Collectors.toSet());
  }
}
