package org.triptych.runner;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.triptych.formats.TestData;
import org.triptych.runner.experiment.Papers;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
  private static final String[] LIBRARIES = {
    "common/formats", "common/evaluation", "sentences/core", "wordnet/core", "itemcf/core"
  };

  private static final JavaClasses RUNNER =
      classesOf(
          "runner/cli",
          "runner/base",
          "runner/claims",
          "runner/data",
          "runner/results",
          "runner/cluster",
          "runner/pipeline",
          "runner/schedules",
          "jobs/sentences/cli",
          "jobs/wordnet/cli",
          "jobs/itemcf/cli");
  private static final JavaClasses LIBRARY_CLASSES = jobs(LIBRARIES);

  private static JavaClasses classesOf(String... modules) {
    return new ClassFileImporter()
        .importPaths(
            Stream.of(modules)
                .map(module -> TestData.root().resolve(module + "/target/classes"))
                .toList());
  }

  private static JavaClasses jobs(String... names) {
    return classesOf(Stream.of(names).map(name -> "jobs/" + name).toArray(String[]::new));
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
            "org.triptych.runner..")
        .check(LIBRARY_CLASSES);
  }

  @Test
  void stepsKnowNothingOfOozieOrTheRunner() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.oozie..", "org.triptych.stack..", "org.triptych.runner..")
        .check(jobs("common/steps", "sentences/mapreduce", "wordnet/hbase", "itemcf/spark"));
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
  void eachModuleOfTheRunnerUsesOnlyThoseBeforeIt() {
    List<String> modules =
        List.of("base", "claims", "data", "results", "cluster", "pipeline", "schedules", "cli");
    for (int i = 0; i < modules.size() - 1; i++) {
      String[] later =
          modules.subList(i + 1, modules.size()).stream()
              .flatMap(module -> runnerModule(module).stream())
              .map(JavaClass::getPackageName)
              .toArray(String[]::new);
      noClasses()
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(runnerModule(modules.get(i)));
    }
  }

  private static JavaClasses runnerModule(String name) {
    return classesOf("runner/" + name);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("org.triptych.(**)").should().beFreeOfCycles().check(RUNNER);
    slices().matching("org.triptych.(*)..").should().beFreeOfCycles().check(LIBRARY_CLASSES);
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
