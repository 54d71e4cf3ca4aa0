package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.formats.TestData;
import org.triptych.system.Build;
import org.triptych.system.Tools;

/** The manual's Java compiles, and prints what its comments say. */
class SnippetsIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"itemcf", "sentences", "wordnet"})
  void runsWithOnlyItsLibrary(String library) throws Exception {
    String page = Files.readString(TestData.root().resolve("docs/libraries.md"));
    List<MatchResult> blocks =
        Pattern.compile("```java\n((?:import .*?\n)+)\n(.*?)```", Pattern.DOTALL)
            .matcher(page.split("\n## " + library + "\n")[1].split("\n## ")[0])
            .results()
            .toList();
    assertThat(blocks).hasSize(2);
    for (MatchResult block : blocks) {
      run(library, block);
    }
  }

  private void run(String library, MatchResult block) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Snippet.java"),
            block.group(1)
                + "class Snippet { public static void main(String[] args) throws Exception {\n"
                + block.group(2)
                + "}}");
    String classPath =
        new Build(TestData.root())
            .classPath("jobs/" + library + "/core").stream()
                .map(Path::toString)
                .collect(Collectors.joining(":"));
    assertThat(classPath).doesNotContainPattern("/(hadoop|hbase|spark|oozie)-[^/]*jar");
    assertThat(
            Tools.run(
                    TestData.root(),
                    Path.of(System.getProperty("java.home"), "bin/java"),
                    "-cp",
                    classPath,
                    source)
                .lines())
        .containsExactlyElementsOf(
            Pattern.compile("; // (.*)")
                .matcher(block.group(2))
                .results()
                .map(comment -> comment.group(1))
                .toList());
  }
}
