package org.triptych.steps;

import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Option;

/**
 * What a timed step is told of a cluster whose nodes are each held to the same share of the cores.
 */
public final class HeldNodes {
  /**
   * The cell of a row that was timed on nodes that were not held. The claims ask for its column.
   */
  public static final Map<String, Object> NO_INTERFERENCE_MEASURED = Map.of("interference", "");

  @Option(names = "--nodes")
  private int count = 1;

  @Option(names = "--node-cores")
  private int cores = 1;

  /** 0 where the nodes are not held. */
  @Option(names = "--cpus-per-node")
  private double share;

  @Option(names = "--journal")
  private String journal = "none";

  public boolean areHeld() {
    return share > 0;
  }

  /** With the master. */
  public int count() {
    return count;
  }

  /** The tasks that a node takes at once. */
  public int cores() {
    return cores;
  }

  /** How many threads a node runs at once as fast as it runs one. */
  public int fullSpeedThreads() {
    return Math.max(1, (int) share);
  }

  public Journal journal() {
    return new Journal(
        Optional.of(journal).filter(place -> !place.equals("none")).map(Location::new));
  }
}
