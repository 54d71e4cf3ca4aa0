package org.triptych.runner.cli.runs;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.vagrant.Machines;
import org.triptych.runner.vagrant.Provider;
import picocli.CommandLine.Option;

/** How a paper's cluster is built. */
public final class MachineOptions {
  @Option(
      names = "--provider",
      paramLabel = "NAME",
      description =
          "What makes the nodes: docker, virtualbox, libvirt or lxc (default: docker if it answers,"
              + " else the first that is installed).")
  private @Nullable Provider provider;

  @Option(
      names = "--network",
      paramLabel = "A.B.C",
      description = "The nodes' /24 (default: TRIPTYCH_NETWORK, else 192.168.56).")
  private @Nullable String network;

  @Option(
      names = "--cpus-per-node",
      paramLabel = "X",
      description =
          "Under Docker, the cores that each node is held to during timed steps (default: the"
              + " largest share that fits this machine with an eighth left).")
  private @Nullable Double share;

  public Machines.Wishes wishes() {
    return new Machines.Wishes(provider, network, share);
  }

  /** These options again, as words. */
  public List<String> arguments() {
    return Stream.of(
            Stream.ofNullable(provider).map(given -> "--provider=" + given.label()),
            Stream.ofNullable(network).map(given -> "--network=" + given),
            Stream.ofNullable(share).map(given -> "--cpus-per-node=" + given))
        .flatMap(words -> words)
        .toList();
  }
}
