package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.triptych.formats.TestData;
import org.triptych.system.Build;
import org.triptych.system.Folders;
import org.triptych.system.Tools;

/**
 * Runs each {@code sh} block of the manual, page by page, as a reader would. A line that says what
 * it "needs" is left out.
 */
class ManualIT {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```sh\n(.*?)^ *```");

  @TempDir Path folder;

  private static List<String> lines(Path page) throws IOException {
    return BLOCK
        .matcher(Files.readString(page))
        .results()
        .flatMap(block -> block.group(1).lines())
        .filter(line -> !line.matches(".*# .*needs .*"))
        .toList();
  }

  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>();
    for (Path page : DocsTest.pages()) {
      if (!page.endsWith("README.md") && !lines(page).isEmpty()) {
        pages.add(page);
      }
    }
    return pages;
  }

  @Test
  void theCommandsOfTheReadmeRun() throws Exception {
    run(TestData.root().resolve("README.md"));
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("pages")
  void thoseOfTheOtherPagesRun(Path page) throws Exception {
    run(page);
  }

  @Test
  void everyCommandIsInSuchABlock() throws IOException {
    for (Path page : DocsTest.pages()) {
      assertThat(BLOCK.matcher(Files.readString(page)).replaceAll("").lines())
          .as(page.toString())
          .noneMatch(
              line ->
                  line.matches(
                      " *((\\./)?triptych|mvn|curl|checks/\\S+|benchmarks/run|results/\\S*refresh)"
                          + " [-a-zA-Z].*"));
    }
  }

  /**
   * In a folder that stands for a clone, but in which nothing is built and runs go to a home of its
   * own.
   */
  private void run(Path page) throws Exception {
    for (String shared :
        List.of(
            "data",
            "experiments",
            "workflows",
            "notebooks",
            "vagrant",
            "runner",
            "jobs",
            "stack",
            "results",
            "LICENSE")) {
      Files.createSymbolicLink(folder.resolve(shared), TestData.root().resolve(shared));
    }
    Folders.copy(TestData.root().resolve("examples"), folder.resolve("examples"));
    Path launcher =
        Files.writeString(
            folder.resolve("triptych"),
            "#!/bin/sh\nexec java -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 -Dtriptych.root='"
                + folder
                + "' -cp '"
                + new Build(TestData.root())
                    .classPath(Build.COMMAND_LINE).stream()
                        .map(Path::toString)
                        .collect(Collectors.joining(":"))
                + "' "
                + Build.MAIN
                + " --offline \"$@\"\n");
    Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
    String script =
        """
        export PATH=$PWD:%s/bin:$PATH TRIPTYCH_HOME=$PWD/home no_proxy=127.0.0.1,localhost
        unset TRIPTYCH_DATA
        trap 'jobs -p | xargs -r kill; [ ! -d "$TRIPTYCH_HOME/services" ] || triptych services stop' EXIT
        set -exo pipefail
        """
                .formatted(System.getProperty("java.home"))
            + String.join("\n", lines(page));
    assertThat(Tools.run(folder, "bash", "-c", script)).doesNotContain("Exception");
  }
}
