package org.triptych.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.triptych.formats.Samples;

/**
 * Times a peer and us in turn, with the same warm-up and rounds, and prints their ratio with its
 * 95% interval.
 */
record Race(int warmUps, int rounds) {
  /** Lets the other side's threads stop spinning. */
  private static final long PAUSE_MILLIS = 50;

  /** Does the work once, and returns its seconds. */
  interface Side {
    double seconds() throws Exception;
  }

  static Side timed(Callable<?> work) {
    return () -> {
      long start = System.nanoTime();
      requireNonNull(work.call());
      return (System.nanoTime() - start) / 1e9;
    };
  }

  void run(String name, Callable<?> peer, Callable<?> ours) throws Exception {
    between(name, timed(peer), timed(ours));
  }

  void between(String name, Side peer, Side ours) throws Exception {
    List<Side> sides = List.of(peer, ours);
    double[][] seconds = new double[2][rounds];
    for (int round = -warmUps; round < rounds; round++) {
      for (int turn = 0; turn < 2; turn++) {
        int side = Math.floorMod(round + turn, 2);
        Thread.sleep(PAUSE_MILLIS);
        seconds[side][Math.max(round, 0)] = sides.get(side).seconds();
      }
    }
    Samples logs =
        new Samples(
            IntStream.range(0, rounds)
                .mapToDouble(round -> Math.log(seconds[0][round] / seconds[1][round]))
                .toArray());
    double reach =
        new TDistribution(null, rounds - 1).inverseCumulativeProbability(0.975)
            * logs.spread().orElseThrow()
            / Math.sqrt(rounds);
    double size = Math.abs(logs.mean());
    Timing.say(
        "%s: peer %.4g s, ours %.4g s; %.2f x %s (%.2f to %.2f), %d rounds after %d",
        name,
        new Samples(seconds[0]).median(),
        new Samples(seconds[1]).median(),
        Math.exp(size),
        logs.mean() >= 0 ? "faster" : "slower",
        Math.exp(size - reach),
        Math.exp(size + reach),
        rounds,
        warmUps);
  }
}
