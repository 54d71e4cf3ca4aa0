package org.triptych.runner.cluster;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;

/** The few things that are asked of Docker without Vagrant. */
public final class Docker {
  private Docker() {}

  /** Why the nodes cannot be containers here, if they cannot. */
  public static Optional<String> obstacle() throws IOException, InterruptedException {
    if (Programs.find("docker").isEmpty()) {
      return Optional.of(
          "Docker is not installed; on Debian or Ubuntu, run 'sudo apt install docker.io'");
    }
    return obstacle(
        Programs.output(
                new ProcessBuilder(
                    "docker",
                    "info",
                    "--format",
                    "{{.ServerVersion}}|{{.OperatingSystem}}|{{.SecurityOptions}}"))
            .orElse(""));
  }

  static Optional<String> obstacle(String info) {
    if (!info.matches("(?s)[^|]+\\|.*")) {
      return Optional.of("Docker does not answer; start its daemon, and join the group docker");
    }
    return Optional.of(
            "under Docker Desktop and rootless Docker this machine cannot reach the nodes'"
                + " addresses; use Docker Engine on Linux")
        .filter(any -> info.contains("Docker Desktop") || info.contains("rootless"));
  }

  /** Docker refuses more cores than its host has. */
  public static double atMostTheHosts(double cores) {
    return Math.min(cores, Runtime.getRuntime().availableProcessors());
  }

  /** A container that has gone is passed over: the run's health check names it. */
  static void limit(List<String> containers, double cores)
      throws IOException, InterruptedException {
    boolean any = false;
    for (String container : containers) {
      boolean limited =
          Programs.output(
                  new ProcessBuilder(
                      "docker",
                      "update",
                      "--cpus",
                      Double.toString(atMostTheHosts(cores)),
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
      throw new ServiceException(obstacle().orElse("Docker has none of the cluster's containers"));
    }
  }
}
