package org.triptych.steps;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.DoubleStream;
import org.triptych.formats.Lines;
import org.triptych.formats.ResultTable;

/**
 * Checks that held nodes do not slow each other: each runs the experiment's kernel alone, and then
 * all do at once. The nodes meet in a folder, and take their turns by their common host's clock.
 *
 * @param window the seconds of one turn
 */
public record ModelCheck(String folder, double window) implements Serializable {
  /** The node that runs the step itself, and so the one-machine column. */
  private static final String MASTER = "master";

  private static final int ROUNDS = 3;
  private static final long POLL_MILLIS = 500;
  private static final long LATECOMERS_MILLIS = 60_000;

  /** The table of a check, and by what share the nodes took longer together than alone. */
  public record Result(ResultTable table, double interference) {}

  private Location place(String name) {
    return new Location(folder).resolve(name);
  }

  /**
   * Leads the check from the step's own process, unless the journal has it.
   *
   * @param job calls {@link #join} on every worker
   */
  public Result lead(HeldNodes nodes, Stopwatch.Work kernel, Stopwatch.Work job) throws Exception {
    double[] seconds =
        nodes.journal().once("model-check", () -> measure(nodes.count() - 1, kernel, job));
    ResultTable table = new ResultTable("node", "alone_s", "all_at_once_s", "interference");
    double sum = 0;
    for (int node = 0; node < seconds.length / 2; node++) {
      double slower = seconds[2 * node + 1] / seconds[2 * node] - 1;
      table.add(
          node == 0 ? MASTER : "worker " + node, seconds[2 * node], seconds[2 * node + 1], slower);
      sum += slower;
    }
    return new Result(table, Math.max(0, sum / table.rows().size()));
  }

  private double[] measure(int workers, Stopwatch.Work kernel, Stopwatch.Work job)
      throws Exception {
    place("ready").resolve(".keep").write("");
    FutureTask<Boolean> running =
        new FutureTask<>(
            () -> {
              job.run();
              return true;
            });
    new Thread(running).start();
    secondsOfOne(kernel, System.currentTimeMillis() + turnMillis());
    List<String> nodes = new ArrayList<>(List.of(MASTER));
    nodes.addAll(arrivals(workers, running));
    place("start")
        .writeAtOnce(
            System.currentTimeMillis() + 4 * POLL_MILLIS + "\n" + String.join("\n", nodes));
    takeTurns(MASTER, kernel);
    running.get();
    DoubleStream.Builder seconds = DoubleStream.builder();
    for (String node : nodes) {
      // A worker that was lost on the way has no figures.
      if (place("done-" + node).exists()) {
        Lines.all(place("done-" + node).source())
            .forEach(line -> seconds.add(Double.parseDouble(line)));
      }
    }
    new Location(folder).delete();
    return seconds.build().toArray();
  }

  /** A worker that is down must not hold the others up for ever. */
  private List<String> arrivals(int workers, FutureTask<Boolean> job)
      throws IOException, InterruptedException {
    long deadline = Long.MAX_VALUE;
    List<Location> ready = List.of();
    while (ready.size() < workers && System.currentTimeMillis() < deadline && !job.isDone()) {
      Thread.sleep(POLL_MILLIS);
      ready = place("ready").list();
      deadline =
          ready.isEmpty()
              ? deadline
              : Math.min(deadline, System.currentTimeMillis() + LATECOMERS_MILLIS);
    }
    return ready.stream().map(file -> file.path().getName()).toList();
  }

  /** A worker's part. A second task on the same node does nothing. */
  public void join(String node, Stopwatch.Work kernel) throws Exception {
    if (place("claimed-" + node).claim()) {
      // The compiler has a share of a core too, so the warm-up is long.
      secondsOfOne(kernel, System.currentTimeMillis() + 4 * turnMillis());
      place("ready").resolve(node).write("");
      while (!place("start").exists()) {
        Thread.sleep(POLL_MILLIS);
      }
      takeTurns(node, kernel);
    }
  }

  private void takeTurns(String node, Stopwatch.Work kernel) throws Exception {
    List<String> plan = Lines.all(place("start").source());
    long start = Long.parseLong(plan.get(0));
    // Turn 0 of a round is that of all at once; line n of the plan names who has turn n.
    int own = plan.indexOf(node);
    if (own > 0) {
      double together = 0;
      double alone = 0;
      for (long round = 0; round < ROUNDS; round++) {
        together += turn(kernel, start + round * plan.size() * turnMillis());
        alone += turn(kernel, start + (round * plan.size() + own) * turnMillis());
      }
      Thread.sleep(
          Math.max(
              0, start + (long) ROUNDS * plan.size() * turnMillis() - System.currentTimeMillis()));
      place("done-" + node).writeAtOnce(alone / ROUNDS + "\n" + together / ROUNDS);
    }
  }

  private long turnMillis() {
    return Math.round(1000 * window);
  }

  private double turn(Stopwatch.Work kernel, long start) throws Exception {
    Thread.sleep(Math.max(0, start - System.currentTimeMillis()));
    return secondsOfOne(kernel, start + turnMillis() * 9 / 10);
  }

  private static double secondsOfOne(Stopwatch.Work kernel, long until) throws Exception {
    long start = System.nanoTime();
    int calls = 0;
    do {
      kernel.run();
      calls++;
    } while (System.currentTimeMillis() < until);
    return (System.nanoTime() - start) / 1e9 / calls;
  }
}
