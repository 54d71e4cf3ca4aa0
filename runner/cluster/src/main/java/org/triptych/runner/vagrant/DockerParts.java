package org.triptych.runner.vagrant;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.triptych.system.Installation;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;

/**
 * What Docker keeps for one cluster: its image and containers, and the network that clusters in one
 * /24 share.
 */
record DockerParts(Machines machines, Transcript transcript) {
  private String network() {
    return "triptych-" + machines.choice().network();
  }

  /** Docker's own cache makes this quick when nothing has changed. */
  void buildImage(boolean offline) throws IOException, InterruptedException {
    Path key = machines.folder().resolve("key");
    if (!Files.exists(key)
        && Programs.output(
                new ProcessBuilder(
                    "ssh-keygen",
                    "-q",
                    "-t",
                    "ed25519",
                    "-N",
                    "",
                    "-C",
                    "triptych",
                    "-f",
                    key.toString()))
            .isEmpty()) {
      throw new ServiceException("ssh-keygen could not write " + key);
    }
    Path context = machines.installation().root().resolve("vagrant");
    List<String> command =
        new ArrayList<>(
            List.of(
                "docker",
                "build",
                "--force-rm",
                "--tag",
                machines.uniqueName(),
                "--file",
                context.resolve("docker/Dockerfile").toString(),
                "--build-arg",
                "KEY=" + Files.readString(Path.of(key + ".pub")).strip()));
    Optional<String> base = Installation.variable("TRIPTYCH_DOCKER_BASE");
    base.ifPresent(name -> command.addAll(List.of("--build-arg", "BASE=" + name)));
    if (offline) {
      if (isHere(machines.uniqueName())) {
        return;
      }
      if (base.isEmpty() || !isHere(base.get())) {
        throw new ServiceException(
            "the nodes' image needs downloads, which --offline forbids; leave that out, or let"
                + " TRIPTYCH_DOCKER_BASE name a Debian 12 image that is here and has runit and the"
                + " packages in "
                + context.resolve("packages.txt"));
      }
      command.add("--network=none");
    }
    command.add(context.toString());
    if (transcript.run(new ProcessBuilder(command)) != 0) {
      throw new ServiceException(
          "the nodes' image was not built; Docker names the download or step that failed "
              + transcript.place()
              + ". TRIPTYCH_DOCKER_BASE can name a Debian 12 image that is already here");
    }
  }

  private static boolean isHere(String image) throws IOException, InterruptedException {
    return Programs.output(new ProcessBuilder("docker", "image", "inspect", image)).isPresent();
  }

  /**
   * Makes the network if a container is still to be made. Without masquerading, nodes have no way
   * out.
   */
  void makeNetwork() throws IOException, InterruptedException {
    List<String> inspect = new ArrayList<>(List.of("docker", "container", "inspect"));
    inspect.addAll(machines.containers());
    if (Programs.output(new ProcessBuilder(inspect)).isEmpty()
        && Programs.output(new ProcessBuilder("docker", "network", "inspect", network())).isEmpty()
        && transcript.run(
                new ProcessBuilder(
                    "docker",
                    "network",
                    "create",
                    "--subnet",
                    machines.choice().network() + ".0/24",
                    "--opt",
                    "com.docker.network.bridge.enable_ip_masquerade=false",
                    network()))
            != 0) {
      throw new ServiceException(
          "Docker would not make the network "
              + machines.choice().network()
              + ".0/24, as it says "
              + transcript.place()
              + "; choose another with --network");
    }
  }

  /** By name, which also finds a container that Vagrant was making when it was stopped. */
  boolean remove() throws IOException {
    return transcript.finish(
            new ProcessBuilder(
                "bash",
                machines.installation().root().resolve("vagrant/docker/remove").toString(),
                machines.uniqueName(),
                machines.choice().network()))
        == 0;
  }
}
