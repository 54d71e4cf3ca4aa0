package org.triptych.runner.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.vagrant.Machines;
import org.triptych.runner.vagrant.Provisioning;
import org.triptych.runner.vagrant.Transcript;

/**
 * A paper's cluster for the time of a run, which leaves it as it was found: absent, stopped or
 * running.
 */
final class ClusterLease implements Closeable {
  private final Provisioning provisioning;
  private final Machines machines;
  private final RunFolder folder;
  private final Path log;
  private final Consumer<String> say;
  private boolean taken;
  private boolean wasStopped;

  ClusterLease(Machines machines, RunFolder folder, String experiment, Consumer<String> say) {
    this.folder = folder;
    log = folder.clusterLog(experiment);
    this.machines = machines;
    this.say = say;
    provisioning = new Provisioning(machines, new Transcript(Optional.of(log)));
  }

  /** Brings it up with today's code. Whatever comes of that, {@link #close} must follow. */
  Cluster take(boolean offline) throws IOException, InterruptedException {
    taken = true;
    folder.newLog(log);
    if (machines.areTheUsers()) {
      wasStopped = !provisioning.isAnyRunning();
      say.accept("readying your " + machines.name() + " cluster");
    } else {
      say.accept("building the " + machines.name() + " cluster");
      // That of a run that was killed may be in any state.
      provisioning.destroy();
      machines.setTemporary(true);
    }
    return provisioning.bringUp(Provisioning.UP, offline, say);
  }

  @Override
  public void close() throws IOException {
    if (!taken) {
      return;
    }
    try {
      provisioning.keepLogs();
    } finally {
      if (!machines.areTheUsers()) {
        say.accept("destroying the " + machines.name() + " cluster");
        provisioning.destroy();
      } else if (wasStopped) {
        say.accept("stopping your " + machines.name() + " cluster again");
        provisioning.halt();
      }
    }
  }
}
