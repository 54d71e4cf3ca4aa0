package org.triptych.runner;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.triptych.formats.TestData;
import org.triptych.runner.experiment.Papers;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
  private static final List<String> LAYERS = List.of("common", "stack", "jobs", "runner");
  private static final JavaClasses RUNNER =
      classesOf(
          "runner/cli",
          "runner/printed",
          "runner/claims",
          "runner/results",
          "runner/cluster",
          "runner/pipeline",
          "runner/schedules",
          "common/data",
          "common/commands",
          "jobs/sentences/cli",
          "jobs/wordnet/cli",
          "jobs/itemcf/cli");
  private static final JavaClasses LIBRARY_CLASSES =
      classesOf(
          "common/formats",
          "common/evaluation",
          "jobs/sentences/core",
          "jobs/wordnet/core",
          "jobs/itemcf/core");

  private static JavaClasses classesOf(String... modules) {
    return new ClassFileImporter()
        .importPaths(
            Stream.of(modules)
                .map(module -> TestData.root().resolve(module + "/target/classes"))
                .toList());
  }

  /** The classes of every module under this folder. */
  private static JavaClasses layer(String folder) throws IOException {
    try (Stream<Path> tree = Files.walk(TestData.root().resolve(folder), 4)) {
      JavaClasses classes =
          new ClassFileImporter()
              .importPaths(tree.filter(path -> path.endsWith("target/classes")).toList());
      assertThat(classes).as(folder).isNotEmpty();
      return classes;
    }
  }

  @Test
  void eachLayerUsesOnlyThoseBelowIt() throws IOException {
    Set<String> above = new HashSet<>();
    for (int i = LAYERS.size() - 1; i >= 0; i--) {
      JavaClasses classes = layer(LAYERS.get(i));
      noClasses()
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(above.toArray(String[]::new))
          .check(classes);
      classes.forEach(each -> above.add(each.getPackageName()));
    }
  }

  @Test
  void theLibrariesKnowNoEngine() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.hadoop..",
            "org.apache.spark..",
            "org.apache.oozie..",
            "org.triptych.steps..",
            "org.triptych.stack..",
            "org.triptych.system..",
            "org.triptych.runner..")
        .check(LIBRARY_CLASSES);
  }

  @Test
  void stepsKnowNothingOfOozieOrTheRunner() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.oozie..", "org.triptych.stack..", "org.triptych.runner..")
        .check(
            classesOf(
                "common/steps",
                "jobs/sentences/mapreduce",
                "jobs/wordnet/hbase",
                "jobs/itemcf/spark"));
  }

  @Test
  void theRunnerLeavesStepsAndTimersToOozie() {

    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.triptych.sentences.mapreduce..",
            "org.triptych.wordnet.hbase..",
            "org.triptych.itemcf.spark..")
        .check(RUNNER);
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java.util.Timer|.*ScheduledExecutorService|org.quartz.*")
        .check(RUNNER);
  }

  @Test
  void theDirectCommandsLoadNoEngine() {
    noClasses()
        .that()
        .resideInAnyPackage("org.triptych.*.cli")
        .and()
        .resideOutsideOfPackage("org.triptych.runner..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.hadoop..", "org.apache.spark..", "org.apache.oozie..")
        .check(RUNNER);
  }

  @Test
  void noPackagesFormACycle() throws IOException {
    // Each package is a slice of its own, so a cycle between one and its subpackage counts.
    for (String layer : LAYERS) {
      slices().matching("org.triptych.(**)").should().beFreeOfCycles().check(layer(layer));
    }
  }

  @Test
  void theRunnerKnowsNoPaper() throws IOException {
    List<String> papers = new Papers(Installation.current()).names();
    assertThat(papers).hasSizeGreaterThanOrEqualTo(3);
    for (Path file : Folders.files(TestData.root().resolve("runner"))) {
      if (file.toString().contains("/src/main/")) {
        // Help may give a paper as its example.
        assertThat(Files.readString(file).replaceAll("(?s)%nExample:.*?\\)\\n", ""))
            .as(file.toString())
            .doesNotContain(
                papers.stream()
                    .flatMap(
                        paper ->
                            Stream.of(
                                "\"" + paper + "\"",
                                "triptych." + paper,
                                "jobs/" + paper,
                                paper + "_"))
                    .toList());
      }
    }
  }

  @Test
  void nothingIsDrawnWithoutASeed() {
    noClasses()
        .should()
        .callConstructor(Random.class)
        .orShould()
        .callMethod(Math.class, "random")
        .check(LIBRARY_CLASSES);
  }
}
