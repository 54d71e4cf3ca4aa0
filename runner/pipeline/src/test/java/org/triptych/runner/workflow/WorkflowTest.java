package org.triptych.runner.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.formats.Source;
import org.triptych.runner.graph.Step;

class WorkflowTest {
  @TempDir Path folder;

  /**
   * Actions a, b and c in a row. The first two write their folders, and c is given {@code last}.
   */
  private Workflow workflow(String head, String last) throws IOException {
    String action =
        "<action name='%s'><java><prepare><delete path='${work_dir}/w/%1$s'/></prepare>%s</java><ok"
            + " to='%s'/><error to='failed'/></action>";
    Files.writeString(
        Files.createDirectories(folder.resolve("w")).resolve("workflow.xml"),
        "<workflow-app xmlns='uri:oozie:workflow:1.0' name='w'>"
            + head
            + "<start to='a'/>"
            + action.formatted("c", last, "end")
            + action.formatted("a", "", "b")
            + action.formatted("b", "", "c")
            + "<kill name='failed'><message>no</message></kill><end name='end'/></workflow-app>");
    return Workflow.read(folder.resolve("w"), Set.of("cache_reused"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "<arg>none</arg>|",
        "<arg>${work_dir}/w/a/file</arg>|a",
        "<move source='${work_dir}/w/b/file'/>|b",
        "<arg>${input}</arg>|a",
        "<arg>${wf:conf('indirect')}</arg>|a",
        "<arg>${concat(work_dir, '/w/b/file')}</arg>|b",
        "<!-- ${work_dir}/w/a -->|",
        "<arg>${work_dir}/w/${w_source}</arg>|a b",
        "<arg>${work_dir}/w</arg>|a b"
      })
  void aStepReadsWhatItNamesInAnyWayAndEverythingIfThatCannotBeTold(String last, String after)
      throws IOException {
    List<Step> steps =
        workflow(
                "<parameters><property><name>input</name><value>${work_dir}/w/a</value></property><property><name>indirect</name><value>${input}/x</value></property></parameters>",
                last)
            .graph()
            .steps();
    assertThat(steps).extracting(Step::name).containsExactly("a", "b", "c");
    assertThat(String.join(" ", steps.get(2).after()))
        .isEqualTo(Objects.requireNonNullElse(after, ""));
  }

  @Test
  void theGlobalSectionBelongsToEveryStep() throws IOException {
    Step step =
        workflow("<global><name-node>${name_node}</name-node></global>", "").graph().steps().get(0);
    assertThat(step.properties()).contains("name_node");
    assertThat(step.definition())
        .isNotEqualTo(
            workflow("<global><name-node>x${name_node}</name-node></global>", "")
                .graph()
                .steps()
                .get(0)
                .definition());
  }

  @Test
  void stepsThatPassValuesThroughOozieAlwaysRun() throws IOException {
    assertThat(workflow("", "<arg>${wf:actionData('a')['x']}</arg>").graph().steps())
        .extracting(step -> step.alwaysRuns().isPresent())
        .containsExactly(true, false, true);
  }

  @Test
  void stagingEmptiesAReusedStepAndPutsADecisionBeforeAnUndecidedOne() throws IOException {
    Workflow workflow = workflow("", "");
    List<Step> steps = workflow.graph().steps();
    List<WorkflowNode> nodes =
        WorkflowNode.in(
            Xml.read(
                Source.ofText(
                    "staged", workflow.staged(steps.subList(0, 1), steps.subList(2, 3)))));
    assertThat(nodes.stream().collect(Collectors.toMap(WorkflowNode::name, WorkflowNode::next)))
        .containsEntry("", List.of("a"))
        .containsEntry("b", List.of("reuse-c", "failed"))
        .containsEntry("reuse-c", List.of("end", "c"));
    assertThat(nodes)
        .filteredOn(node -> node.has("java"))
        .map(WorkflowNode::name)
        .containsExactly("c", "b");
  }

  private static String decisionOn(String property) {
    return "<decision name='d'><switch><case to='c'>${"
        + property
        + "}</case><default to='end'/></switch></decision>";
  }

  @Test
  void aParameterCountsWhateverItsNameButAnOwnReuseDecisionIsRefused() throws IOException {
    assertThat(workflow(decisionOn("w_cache_reused"), "").graph().steps())
        .filteredOn(step -> step.properties().contains("w_cache_reused"))
        .map(Step::name)
        .containsExactly("c");
    assertThatThrownBy(() -> workflow(decisionOn("w_c_reused"), ""))
        .hasMessageContaining("delete the decision on ${w_c_reused}");
  }
}
