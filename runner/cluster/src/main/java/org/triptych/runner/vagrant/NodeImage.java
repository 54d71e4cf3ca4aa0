package org.triptych.runner.vagrant;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.triptych.system.Installation;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;

/** The Docker image of one cluster's nodes, and the key with which Vagrant logs in to them. */
record NodeImage(Installation installation, String name, Path key) {
  /** Docker's own cache makes this quick when nothing has changed. */
  void build() throws IOException, InterruptedException {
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
    Path context = installation.root().resolve("vagrant");
    List<String> command =
        new ArrayList<>(
            List.of(
                "docker",
                "build",
                "--force-rm",
                "--tag",
                name,
                "--file",
                context.resolve("docker/Dockerfile").toString(),
                "--build-arg",
                "KEY=" + Files.readString(Path.of(key + ".pub")).strip()));
    Installation.variable("TRIPTYCH_DOCKER_BASE")
        .ifPresent(base -> command.addAll(List.of("--build-arg", "BASE=" + base)));
    command.add(context.toString());
    if (Programs.run(new ProcessBuilder(command)) != 0) {
      throw new ServiceException(
          "the nodes' image was not built; Docker names the download or step that failed above."
              + " TRIPTYCH_DOCKER_BASE can name a Debian 12 image that is already here");
    }
  }

  void remove() throws IOException, InterruptedException {
    Programs.output(new ProcessBuilder("docker", "image", "rm", name));
  }
}
