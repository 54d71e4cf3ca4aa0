package org.triptych.steps;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The processor time that the whole machine has spent. A container sees its host's. */
record HostLoad(long busy, long all) {
  private static final Path COUNTERS = Path.of("/proc/stat");

  static HostLoad now() throws IOException {
    return Files.exists(COUNTERS) ? of(Files.readAllLines(COUNTERS).get(0)) : new HostLoad(0, 0);
  }

  static HostLoad of(String counters) {
    // The fourth and fifth are idle time; those after the eighth are counted twice.
    long[] ticks =
        Stream.of(counters.split(" +")).skip(1).limit(8).mapToLong(Long::parseLong).toArray();
    long all = LongStream.of(ticks).sum();
    return new HostLoad(all - ticks[3] - ticks[4], all);
  }

  /** The share of all its cores that was busy in between; 0 if the machine does not say. */
  double since(HostLoad earlier) {
    return (double) (busy - earlier.busy) / Math.max(1, all - earlier.all);
  }
}
