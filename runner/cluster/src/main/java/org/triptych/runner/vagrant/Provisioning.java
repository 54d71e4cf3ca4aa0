package org.triptych.runner.vagrant;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.triptych.runner.cluster.Access;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.cluster.Health;
import org.triptych.system.Folders;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;

/** Starts, stops and destroys one paper's machines. */
public record Provisioning(Machines machines, Transcript transcript) {
  /** Under LXC, {@code up --provision} passes over the nodes that are running. */
  public static final List<List<String>> UP =
      List.of(List.of("up", "--no-provision"), List.of("provision"));

  private static final Duration CONTAINERS_START = Duration.ofMinutes(5);

  /** They may be emulated. */
  private static final Duration VIRTUAL_MACHINES_START = Duration.ofMinutes(30);

  private Provider provider() {
    return machines.choice().provider();
  }

  /**
   * Runs Vagrant commands that start or change nodes, and returns the cluster once every worker has
   * registered.
   */
  public Cluster bringUp(List<List<String>> commands, boolean offline, Consumer<String> say)
      throws IOException, InterruptedException {
    machines.prepare();
    if (provider() == Provider.DOCKER) {
      DockerParts docker = new DockerParts(machines, transcript);
      docker.buildImage(offline);
      docker.makeNetwork();
    }
    // Docker refuses a container more cores than it has.
    String hostCores = Integer.toString(machines.hostCores());
    for (List<String> arguments : commands) {
      for (List<String> command : provider().commandsFor(arguments)) {
        ProcessBuilder vagrant = machines.vagrant(command);
        vagrant.environment().put("TRIPTYCH_HOST_CORES", hostCores);
        if (transcript.run(vagrant) != 0) {
          throw failure(command);
        }
      }
    }
    say.accept("waiting until every worker has registered");
    writeSshConfig();
    Cluster cluster = Cluster.read(machines.clusterFile());
    try (Access access = new Access(cluster)) {
      List<String> faults =
          new Health(access)
                  .await(provider().isVirtualMachine() ? VIRTUAL_MACHINES_START : CONTAINERS_START)
                  .stream()
                  .filter(state -> !state.ok())
                  .map(state -> state.service() + ": " + state.detail())
                  .toList();
      if (!faults.isEmpty()) {
        throw new ServiceException(
            "not all services started ("
                + String.join("; ", faults)
                + "). Their logs are "
                + transcript
                    .log()
                    .map(log -> "in " + log)
                    .orElse(
                        "in /var/log/triptych on each node, which 'triptych cluster vagrant "
                            + machines.name()
                            + " ssh NODE' reaches"));
      }
    }
    return cluster;
  }

  private ServiceException failure(List<String> command) {
    return new ServiceException(
        "'vagrant " + String.join(" ", command) + "' failed, as it says " + transcript.place());
  }

  /**
   * Vagrant would trust any host. Here a node's first key is kept, so nobody else can stand in for
   * it on its port.
   */
  private void writeSshConfig() throws IOException, InterruptedException {
    Path known = machines.folder().resolve("known_hosts");
    Files.deleteIfExists(known);
    Files.writeString(
        machines.folder().resolve(Machines.SSH_CONFIG),
        "StrictHostKeyChecking accept-new\nBatchMode yes\nLogLevel ERROR\nUserKnownHostsFile \""
            + known
            + "\"\n"
            + Programs.output(machines.vagrant(List.of("ssh-config")))
                .orElseThrow(
                    () ->
                        new ServiceException(
                            "not every node is running; 'triptych cluster up "
                                + machines.name()
                                + "' starts them all"))
            + "\n");
  }

  public boolean isAnyRunning() throws IOException, InterruptedException {
    return Programs.output(machines.vagrant(List.of("status", "--machine-readable")))
        .orElseThrow(
            () ->
                new ServiceException(
                    "Vagrant cannot tell the state of "
                        + machines.name()
                        + "; see 'triptych cluster vagrant "
                        + machines.name()
                        + " status'"))
        .contains(",state,running");
  }

  /** Adds the ends of the services' logs to the transcript, as they go with the nodes. */
  public void keepLogs() throws IOException {
    if (!Files.exists(machines.folder().resolve(Machines.SSH_CONFIG))) {
      return;
    }
    for (Topologies.Node node : machines.layout().nodes()) {
      transcript.finish(
          machines.nearNodes(
              List.of(
                  "ssh",
                  "-F",
                  machines.folder().resolve(Machines.SSH_CONFIG).toString(),
                  "-oConnectTimeout=5",
                  "-oServerAliveInterval=5",
                  node.name(),
                  "echo \"Logs of $(hostname)\"; sudo find /var/log/triptych "
                      + HadoopSites.STATE
                      + "/{spark,oozie/logs} -type f '(' -name '*.log' -o -name 'std*' ')' -exec"
                      + " tail -v -n 300 {} + 2>/dev/null")));
    }
  }

  public void halt() throws IOException {
    finish(List.of("halt"));
  }

  private void finish(List<String> command) throws IOException {
    if (transcript.finish(machines.vagrant(command)) != 0) {
      throw failure(command);
    }
  }

  /** Removes the machines and all that belongs to them. Ctrl-C does not stop it. */
  public void destroy() throws IOException {
    if (!machines.exist()) {
      Folders.delete(machines.folder());
      return;
    }
    if (provider() != Provider.DOCKER) {
      finish(List.of("destroy", "--force"));
    } else if (!new DockerParts(machines, transcript).remove()) {
      throw new ServiceException(
          "Docker would not remove the nodes of "
              + machines.name()
              + ", as it says "
              + transcript.place());
    }
    if (provider() == Provider.LXC) {
      transcript.finish(
          new ProcessBuilder(
              machines.installation().root().resolve("vagrant/lxc/leave").toString(),
              machines.uniqueName()));
    }
    Folders.delete(machines.folder());
  }
}
