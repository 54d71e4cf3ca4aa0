package org.triptych.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Programs that only some tests need. Where one is absent, the test is skipped and says so. */
public final class Tools {
  private Tools() {}

  public static void require(String program) {
    if (Programs.find(program).isEmpty()) {
      System.err.println("Skipping a test: it needs " + program);
    }
    assumeTrue(Programs.find(program).isPresent(), "needs " + program);
  }

  /** Runs a command that must succeed, and returns all that it printed. */
  public static String run(Path folder, Object... command)
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(Stream.of(command).map(Object::toString).toList());
    builder.environment().put("LC_ALL", "C.UTF-8");
    Process process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    process.getOutputStream().close();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    return printed;
  }

  /** Skips the test where this command fails, as for want of a right. */
  public static void requireToSucceed(List<String> command)
      throws IOException, InterruptedException {
    require(command.get(0));
    assumeTrue(Programs.output(new ProcessBuilder(command)).isPresent());
  }
}
