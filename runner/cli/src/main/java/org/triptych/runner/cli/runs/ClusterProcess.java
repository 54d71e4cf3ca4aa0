package org.triptych.runner.cli.runs;

import java.util.List;
import org.triptych.commands.EngineProcess;
import org.triptych.runner.cluster.Cluster;
import org.triptych.system.Build;

/** The process in which a command talks to a cluster. */
public final class ClusterProcess {
  private ClusterProcess() {}

  /** It has Hadoop's client, and runs in the network from which the cluster can be reached. */
  public static EngineProcess reaching(Cluster cluster) {
    return new EngineProcess(List.of(Build.COMMAND_LINE, "stack/hadoop"), cluster.wayIn());
  }
}
