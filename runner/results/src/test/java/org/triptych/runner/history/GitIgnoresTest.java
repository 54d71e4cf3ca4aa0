package org.triptych.runner.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.system.Folders;
import org.triptych.system.Programs;

class GitIgnoresTest {
  private static final List<String> RULES =
      List.of(
          "*.csv",
          "!a.csv",
          "data/",
          "/data",
          "data/*",
          "!data/b.txt",
          "**/raw",
          "data/**/b.txt",
          "raw/**",
          "?.txt",
          "[ab].csv",
          "[^a].csv",
          "\\#c",
          "#c",
          "b.txt  ",
          "{x}",
          "*",
          "!*/",
          "data/raw/a.csv\r",
          "a b");
  private static final List<String> FOLDERS =
      List.of("", "data/", "data/raw/", "raw/", "code/data/");
  private static final List<String> FILES = List.of("a.csv", "b.csv", "b.txt", "#c", "{x}", "a b");

  @TempDir Path top;

  private String git(String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of("git", "-C", top.toString()));
    command.addAll(List.of(arguments));
    return Programs.output(new ProcessBuilder(command)).orElseThrow();
  }

  @Test
  void itIgnoresWhatGitDoes() throws Exception {
    assumeTrue(Programs.find("git").isPresent());
    git("init", "-q");
    Path study = top.resolve("study");
    for (String folder : FOLDERS) {
      for (String file : FILES) {
        Files.createFile(Files.createDirectories(study.resolve(folder)).resolve(file));
      }
    }
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      for (String file :
          List.of(".git/info/exclude", ".gitignore", "study/.gitignore", "study/data/.gitignore")) {
        Files.write(
            top.resolve(file),
            random.ints(random.nextInt(3), 0, RULES.size()).mapToObj(RULES::get).toList());
      }
      GitIgnores ignores = new GitIgnores(study, true);
      List<String> kept = new ArrayList<>();
      for (Path file : Folders.files(study)) {
        boolean ignored = false;
        for (Path part = file; !part.equals(top); part = part.getParent()) {
          ignored |= ignores.names(part, Files.isDirectory(part));
        }
        if (!ignored) {
          kept.add(top.relativize(file).toString());
        }
      }
      assertThat(kept)
          .as("round %d", round)
          .containsExactlyInAnyOrderElementsOf(
              git("ls-files", "--others", "--exclude-standard", "study").lines().toList());
    }
  }
}
