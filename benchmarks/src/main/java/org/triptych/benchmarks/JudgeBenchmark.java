package org.triptych.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.triptych.formats.ResultTable;

/** How the time of {@code triptych judge} grows: each input beside one of a tenth its size. */
record JudgeBenchmark(Path scratch) {
  private static final String CLAIM =
      "  - {id: c%d, statement: S, why: W, expect: {below: 0.05}, %s measure: {table: t, column: v,"
          + " %s}}\n";

  void run() throws Exception {
    race(
        "Claims, each of one row",
        2000,
        size -> input(size, size, 1, "", i -> "kind: value, where: {k: " + i + "}"));
    race(
        "Cases of one claim, with 5 samples each",
        10_000,
        size -> input(1, size, 5, "each: k,", i -> "kind: value"));
    race(
        "Rows of a range, with 5 samples each",
        10_000,
        size -> input(1, size, 5, "", i -> "kind: range"));
    race(
        "Rows of a smallest step",
        100_000,
        size -> input(1, size, 1, "", i -> "kind: smallest_step, along: k"));
  }

  private void race(String name, int size, IntFunction<Path> input) throws Exception {
    Path small = input.apply(size);
    Path large = input.apply(10 * size);
    new Race(1, 3)
        .run(name + ": " + 10 * size + " beside " + size, () -> judge(small), () -> judge(large));
  }

  private static String judge(Path folder) throws Exception {
    return Timing.triptych("", "judge", folder, "--tables", folder, "--format=csv", "--offline");
  }

  private Path input(int claims, int rows, int samples, String each, IntFunction<String> measure) {
    Random random = new Random(1);
    ResultTable table = new ResultTable("k", "r", "v");
    IntStream.range(0, rows * samples)
        .forEach(i -> table.add(i / samples, i % samples, 0.9 + 0.02 * random.nextGaussian()));
    try {
      Path folder = Files.createTempDirectory(scratch, "judge");
      table.write(folder.resolve("t.csv"));
      Files.writeString(
          folder.resolve("experiment.yaml"),
          "format: 1\ntables: [{name: t, title: T, from: t.csv, keys: [k]"
              + (samples > 1 ? ", repeats: r" : "")
              + "}]\nclaims:\n"
              + IntStream.range(0, claims)
                  .mapToObj(i -> CLAIM.formatted(i, each, measure.apply(i)))
                  .collect(Collectors.joining()));
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
