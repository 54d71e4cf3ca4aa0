package org.triptych.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.stream.Stream;
import org.triptych.system.Programs;

/**
 * A script of {@code benchmarks/peers} that stays alive. It prints its result, and then for each
 * line that it reads does its work once and prints the seconds.
 */
final class PythonPeer implements Race.Side, AutoCloseable {
  private final Process process;
  private final BufferedReader answers;
  private final double[] result;

  PythonPeer(String script, Object... arguments) throws IOException {
    process =
        Timing.python(script, arguments).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    answers = process.inputReader(UTF_8);
    result = numbers();
  }

  /** Says so if it is not. */
  static boolean isInstalled(String module) throws InterruptedException {
    try {
      if (Programs.output(new ProcessBuilder(Timing.interpreter(), "-c", "import " + module))
          .isPresent()) {
        return true;
      }
    } catch (IOException noPython) {
      Timing.say("%s", String.valueOf(noPython.getMessage()));
    }
    Timing.say("Skipping the peer %s: %s cannot import it", module, Timing.interpreter());
    return false;
  }

  private double[] numbers() throws IOException {
    return Stream.of(requireNonNull(answers.readLine(), "the peer ended").split(" "))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  double[] result() {
    return result;
  }

  @Override
  public double seconds() throws IOException {
    process.getOutputStream().write('\n');
    process.getOutputStream().flush();
    return numbers()[0];
  }

  @Override
  public void close() {
    process.destroy();
  }
}
