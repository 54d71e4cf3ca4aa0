package org.triptych.steps;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;

/**
 * Times work that takes minutes: a set number of rounds, each timing kept in a journal with the
 * host's load.
 */
public final class LongRace {
  private final Journal journal;
  private final ResultTable samples =
      new ResultTable("work", "size", "repeat", "seconds", "host_load");

  /**
   * By contender its seconds, and the highest mean load that the host had during any one timing.
   */
  public record Result(Map<String, Samples> seconds, double hostLoad) {}

  public LongRace(Journal journal) {
    this.journal = journal;
  }

  /** Lists a stopwatch's timings, such as those of a warm-up, among the samples. */
  public void include(Stopwatch stopwatch) {
    stopwatch
        .samples()
        .rows()
        .forEach(row -> samples.add(row.get(0), row.get(1), row.get(2), row.get(3), ""));
  }

  /** Runs the contenders in turn, each for as many rounds as its name is given. */
  public Result run(int size, Map<String, Stopwatch.Work> contenders, ToIntFunction<String> rounds)
      throws Exception {
    return run("", size, contenders, rounds);
  }

  /** The same, where {@code series} tells these timings from others of the same size. */
  public Result run(
      String series, int size, Map<String, Stopwatch.Work> contenders, ToIntFunction<String> rounds)
      throws Exception {
    List<String> order = new ArrayList<>(contenders.keySet());
    Map<String, List<Double>> seconds = new LinkedHashMap<>();
    double load = 0;
    for (int round = 1; round <= order.stream().mapToInt(rounds).max().orElse(0); round++) {
      for (String name : order) {
        if (round <= rounds.applyAsInt(name)) {
          String work = (series + " " + name).strip();
          double[] timing =
              journal.once(
                  work.replace(' ', '-') + "-" + size + "-" + round,
                  () -> time(requireNonNull(contenders.get(name))));
          System.err.println("Timed " + work + " on " + size + ": " + timing[0] + " s");
          seconds.computeIfAbsent(name, any -> new ArrayList<>()).add(timing[0]);
          samples.add(work, size, round, timing[0], timing[1]);
          // The system counts busy time in hundredths of a second, too coarsely for a short timing.
          load = timing[0] < 1 ? load : Math.max(load, timing[1]);
        }
      }
      Collections.rotate(order, 1);
    }
    Map<String, Samples> columns = new LinkedHashMap<>();
    seconds.forEach((name, all) -> columns.put(name + "_s", Samples.of(all, Double::doubleValue)));
    return new Result(columns, load);
  }

  private static double[] time(Stopwatch.Work work) throws Exception {
    HostLoad before = HostLoad.now();
    long start = System.nanoTime();
    work.run();
    return new double[] {(System.nanoTime() - start) / 1e9, HostLoad.now().since(before)};
  }

  public ResultTable samples() {
    return samples;
  }
}
