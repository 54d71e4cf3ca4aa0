package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.formats.TestData;
import org.triptych.system.Programs;

/** The launcher's search, among JDKs of versions that no machine has. */
class FindJdkTest {
  @TempDir Path home;

  private Path jdk(String folder, String version) throws IOException {
    Path bin = Files.createDirectories(home.resolve(folder).resolve("bin"));
    Files.setPosixFilePermissions(
        Files.createFile(bin.resolve("javac")), PosixFilePermissions.fromString("rwx------"));
    Files.writeString(
        bin.resolveSibling("release"), "IMPLEMENTOR=\"x\"\nJAVA_VERSION=\"" + version + "\"\n");
    return bin.getParent();
  }

  private Optional<Path> find(Path javaHome, int oldest, int newest) throws Exception {
    ProcessBuilder finder =
        new ProcessBuilder(
            TestData.root() + "/launcher/find-jdk",
            Integer.toString(oldest),
            Integer.toString(newest));
    finder.environment().putAll(Map.of("HOME", home.toString(), "JAVA_HOME", javaHome.toString()));
    return Programs.output(finder).map(Path::of);
  }

  @Test
  void javaHomeWinsIfItFitsAndOtherwiseAnInstalledOne() throws Exception {
    Path given = jdk("my jdk", "125.0.1");
    Path older = jdk(".sdkman/candidates/java/121", "121");
    assertThat(find(given, 117, 999)).contains(given);
    assertThat(find(given, 117, 121)).contains(older);
    assertThat(find(given, 117, 120)).isEmpty();
    Files.delete(older.resolve("bin/javac"));
    assertThat(find(given, 117, 121)).as("a runtime alone").isEmpty();
  }
}
