package org.triptych.runner.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;

/** The few things that are asked of Docker without Vagrant. */
public final class Docker {
  private Docker() {}

  /**
   * What a daemon says of itself. Under Docker Desktop, its cores and memory are a virtual
   * machine's.
   */
  public record Engine(String version, int cores, long memoryMb, Path folder) {}

  /** The daemon, if Docker is installed and it answers. */
  public static Optional<Engine> engine() throws IOException, InterruptedException {
    return Programs.find("docker").isEmpty()
        ? Optional.empty()
        : Programs.output(
                new ProcessBuilder(
                    "docker",
                    "info",
                    "--format",
                    "{{.ServerVersion}}|{{.NCPU}}|{{.MemTotal}}|{{.DockerRootDir}}"))
            .flatMap(Docker::engine);
  }

  static Optional<Engine> engine(String info) {
    return Optional.of(info)
        .filter(line -> line.matches("[^|]+\\|\\d+\\|\\d+\\|.+"))
        .map(line -> line.split("\\|", 4))
        .map(
            parts ->
                new Engine(
                    parts[0],
                    Integer.parseInt(parts[1]),
                    Long.parseLong(parts[2]) >> 20,
                    Path.of(parts[3])));
  }

  /** A container that has gone is passed over: the run's health check names it. */
  static void limit(List<String> containers, double cores)
      throws IOException, InterruptedException {
    Engine engine =
        engine()
            .orElseThrow(
                () ->
                    new ServiceException(
                        "Docker, which holds the nodes to their share, does not answer"));
    boolean any = false;
    for (String container : containers) {
      boolean limited =
          Programs.output(
                  new ProcessBuilder(
                      "docker",
                      "update",
                      "--cpus",
                      Double.toString(Math.min(cores, engine.cores())),
                      container))
              .isPresent();
      if (!limited
          && Programs.output(
                  new ProcessBuilder(
                      "docker", "inspect", "--format", "{{.State.Running}}", container))
              .equals(Optional.of("true"))) {
        throw new ServiceException(
            "Docker would not hold "
                + container
                + " to "
                + cores
                + " cores; does its cgroup have the cpu controller?");
      }
      any |= limited;
    }
    if (!any) {
      throw new ServiceException("Docker has none of the cluster's containers");
    }
  }
}
