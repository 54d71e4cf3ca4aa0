package org.triptych.runner.workflow;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Checksums;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.runner.graph.Step;
import org.triptych.runner.graph.StepGraph;
import org.w3c.dom.Element;

/** An experiment's workflow, read once. Staging makes Oozie go round the steps that are reused. */
public final class Workflow {
  /** The folder of {@code work_dir} in which a file of a step's name makes Oozie go round it. */
  public static final String REUSED = "reused-steps";

  private final Path file;
  private final Element root;
  private final StepGraph graph;

  private Workflow(Path file, Element root, StepGraph graph) {
    this.file = file;
    this.root = root;
    this.graph = graph;
  }

  /**
   * The {@code workflow.xml} in a folder, whose name is the workflow's.
   *
   * @param parameters the names of the experiment's parameters
   */
  public static Workflow read(Path folder, Set<String> parameters) throws IOException {
    Path file = folder.resolve("workflow.xml");
    Element root = Xml.read(Source.of(file));
    InputException.require(
        Stream.of("start", "end").allMatch(tag -> Xml.below(root, tag).size() == 1),
        file + " needs one start and one end");
    List<Element> declared = new ArrayList<>(Xml.below(root, "parameters"));
    if (Files.exists(folder.resolve("config-default.xml"))) {
      declared.add(Xml.read(Source.of(folder.resolve("config-default.xml"))));
    }
    Map<String, String> defaults = new HashMap<>();
    declared.stream()
        .flatMap(block -> Xml.below(block, "property").stream())
        .forEach(
            property ->
                Xml.first(property, "value")
                    .ifPresent(
                        value -> defaults.put(Xml.first(property, "name").orElse(""), value)));
    String name = folder.getFileName().toString();
    StepGraph graph =
        new StepGraph(
            name,
            new WorkflowSteps(name, root, defaults).steps(),
            Xml.below(root, "fork").isEmpty());
    Workflow workflow = new Workflow(file, root, graph);
    workflow.refuseOwnReuseAndClaims(parameters);
    return workflow;
  }

  private void refuseOwnReuseAndClaims(Set<String> parameters) {
    Set<String> used = WorkflowSteps.words(WorkflowNode.values(root).toList());
    Stream<String> calls =
        WorkflowNode.in(root).stream()
            .filter(
                node ->
                    Xml.first(node.element(), "app-path")
                        .orElse("")
                        .matches("\\$\\{app_dir}/claims(/.*)?"))
            .map(node -> "the action " + node.name() + ", which calls ${app_dir}/claims");
    Stream<String> decisions =
        Stream.concat(graph.steps().stream().map(Step::name), Stream.of("claims"))
            .map(step -> step + "_reused")
            .filter(flag -> used.contains(graph.name() + "_" + flag) && !parameters.contains(flag))
            .map(flag -> "the decision on ${" + graph.name() + "_" + flag + "}");
    List<String> outdated = Stream.concat(decisions, calls).toList();
    InputException.require(
        outdated.isEmpty(),
        file
            + " reuses steps or judges claims itself, which Triptych now does for it. To upgrade"
            + " it, delete "
            + String.join(", and ", outdated)
            + ". Let what led to such a decision lead to its step, and what led to the claims lead"
            + " to the end");
  }

  public Path file() {
    return file;
  }

  public StepGraph graph() {
    return graph;
  }

  /** Whether it has sub-workflows, whose output is never stored. */
  public boolean callsOthers() {
    return !Xml.below(root, "sub-workflow").isEmpty();
  }

  /** The decisions that go round a step if it turns out to be reused. */
  public static List<String> decisionsBefore(Step step) {
    return step.actions().stream().map(Workflow::decisionBefore).toList();
  }

  private static String decisionBefore(String action) {
    // Oozie allows 50 characters.
    return "reuse-" + (action.length() <= 44 ? action : Checksums.sha256(action).substring(0, 44));
  }

  /**
   * The XML that Oozie gets. A reused step's actions do nothing, and an undecided one's follow a
   * decision.
   */
  public String staged(List<Step> reused, List<Step> undecided) throws IOException {
    Element staged = (Element) root.cloneNode(true);
    Map<String, WorkflowNode> nodes =
        WorkflowNode.in(staged).stream()
            .collect(Collectors.toMap(WorkflowNode::name, node -> node, (first, other) -> first));
    for (String name : reused.stream().flatMap(step -> step.actions().stream()).toList()) {
      Element action = requireNonNull(nodes.get(name)).element();
      action.replaceChild(
          action.getOwnerDocument().createElement("fs"), Xml.children(action).get(0));
    }
    for (Step step : undecided) {
      step.actions()
          .forEach(action -> addDecision(staged, step, requireNonNull(nodes.get(action))));
    }
    // The schema wants these two last.
    staged.appendChild(Xml.below(staged, "end").get(0));
    Xml.children(staged).stream()
        .filter(child -> child.getTagName().endsWith(":info"))
        .forEach(staged::appendChild);
    return Xml.text(staged);
  }

  private static void addDecision(Element staged, Step step, WorkflowNode action) {
    String decision = decisionBefore(action.name());
    WorkflowNode.in(staged).stream()
        .flatMap(node -> node.ways().stream())
        .filter(way -> way.getNodeValue().equals(action.name()))
        .forEach(way -> way.setNodeValue(decision));
    Element choice = Xml.add(Xml.add(staged, "decision", "name", decision), "switch");
    Xml.add(choice, "case", "to", action.onSuccess())
        .setTextContent("${fs:exists(concat(work_dir, '/" + REUSED + "/" + step.name() + "'))}");
    Xml.add(choice, "default", "to", action.name());
  }
}
