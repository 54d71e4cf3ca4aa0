package org.triptych.runner.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.data.FolderChecksum;
import org.triptych.runner.graph.Step;
import org.triptych.runner.graph.StepGraph;
import org.triptych.runner.shell.Environment;

class StepPlanTest {
  private static final StepGraph GRAPH =
      new StepGraph(
          "w", Stream.of("fill", "more", "plain", "read").map(StepPlanTest::step).toList(), true);

  @TempDir Path folder;

  private static Step step(String name) {
    Set<String> properties = name.equals("plain") ? Set.of() : Set.of(Step.HBASE_SITE);
    return new Step(name, List.of(name), name, properties, List.of(), List.of(), Optional.empty());
  }

  private StepPlan plan(String changed) throws IOException {
    StepPlan plan =
        new StepPlan(
            new StepStore(folder.resolve("store")),
            GRAPH,
            step -> Map.of("its action", step.name().equals(changed) ? "new" : "old"),
            any -> true);
    plan.decide();
    return plan;
  }

  @ParameterizedTest
  @CsvSource({
    "none, ''",
    "plain, plain",
    "read, fill more read",
    "more, fill more read",
    "fill, fill more read"
  })
  void aStepThatUsesHbaseNeedsAllThatUsedItBefore(String changed, String running)
      throws IOException {
    StepPlan first = plan("none");
    Path output = Files.createDirectory(folder.resolve("output"));
    for (Step step : GRAPH.steps()) {
      new StepStore(folder.resolve("store"))
          .save(
              new StepStore.Entry(
                  StepStore.FORMAT,
                  "w",
                  step.name(),
                  first.ingredients(step),
                  FolderChecksum.of(output),
                  Map.of(),
                  Environment.UNKNOWN,
                  "run",
                  null,
                  "today",
                  0,
                  null),
              output,
              output,
              folder.resolve("no log"));
    }
    StepPlan second = plan(changed);
    assertThat(
            GRAPH.steps().stream()
                .filter(step -> second.decision(step).action() != StepPlan.Action.REUSE)
                .map(Step::name)
                .collect(Collectors.joining(" ")))
        .isEqualTo(running);
  }
}
