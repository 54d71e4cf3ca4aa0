package org.triptych.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.Samples;
import org.triptych.formats.Source;

/** Times work and other programs. */
final class Timing {
  private Timing() {}

  /** The median seconds of the repeats, after the warm-ups. */
  static double median(int warmUps, int repeats, Callable<?> work) throws Exception {
    double[] seconds = new double[repeats];
    for (int i = -warmUps; i < repeats; i++) {
      long start = System.nanoTime();
      requireNonNull(work.call());
      seconds[Math.max(i, 0)] = (System.nanoTime() - start) / 1e9;
    }
    return new Samples(seconds).median();
  }

  @SuppressWarnings("AnnotateFormatMethod")
  static void say(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }

  static Callable<?> repeated(int times, Callable<?> work) {
    return () -> {
      for (int i = 1; i < times; i++) {
        requireNonNull(work.call());
      }
      return work.call();
    };
  }

  static void requireEqual(boolean equal, String what) {
    if (!equal) {
      throw new IllegalStateException("the results differ: " + what);
    }
  }

  static Path root() {
    return Path.of(System.getProperty("triptych.root"));
  }

  static Source dataFile(Path data, String set, String file) {
    return Source.of(
        Source.find(data.resolve(set), file)
            .orElseThrow(
                () -> new InputException("this needs " + set + "/" + file + " under " + data)));
  }

  /** The standard output of a command of ours, with this heap if one is given. */
  static String triptych(String heap, Object... arguments)
      throws IOException, InterruptedException {
    ProcessBuilder builder = command(root().resolve("triptych").toString(), arguments);
    builder.environment().put("TRIPTYCH_JAVA_OPTS", heap.isEmpty() ? "" : "-Xmx" + heap);
    return output(builder);
  }

  static String interpreter() {
    return System.getenv().getOrDefault("PYTHON", "python3");
  }

  /** A script of {@code benchmarks/peers}. */
  static ProcessBuilder python(String script, Object... arguments) {
    ProcessBuilder builder = command(interpreter(), arguments);
    builder
        .command()
        .addAll(1, List.of("-B", root().resolve("benchmarks/peers/" + script).toString()));
    return builder;
  }

  static ProcessBuilder command(String program, Object... arguments) {
    return new ProcessBuilder(
        Stream.concat(Stream.of(program), Stream.of(arguments).map(Object::toString))
            .collect(Collectors.toCollection(ArrayList::new)));
  }

  /** What a program prints. Its warnings are shown only if it fails. */
  static String output(ProcessBuilder builder) throws IOException, InterruptedException {
    Path warnings = Files.createTempFile("triptych-benchmark", ".txt");
    try {
      Process process = builder.redirectError(warnings.toFile()).start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw new IOException(builder.command() + " failed: " + Files.readString(warnings));
      }
      return output;
    } finally {
      Files.delete(warnings);
    }
  }
}
