package org.triptych.runner.vagrant;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.runner.cluster.Docker;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.results.Hardware;
import org.triptych.system.Installation;
import org.triptych.system.ServiceException;

/** What building some clusters, one after another, takes of this machine. */
public record Needs(List<Machines> clusters) {
  private static final long HOST_MB = 1024;
  private static final long DISK_MB_A_NODE = 2048;

  /**
   * What this machine has, in megabytes. Docker Desktop gives its containers only a part of the
   * memory.
   */
  record Room(long memory, long freeMemory, long dockerMemory, long disk) {}

  private static long memoryMb(Machines machines) {
    return machines.layout().nodes().stream().mapToLong(Topologies.Node::memoryMb).sum();
  }

  private static long diskMb(Machines machines) {
    return DISK_MB_A_NODE * machines.layout().nodes().size();
  }

  private static String gigabytes(long megabytes) {
    return String.format(Locale.ROOT, "%.1f GB", megabytes / 1024.0);
  }

  /** For the user, before anything starts. */
  public String describe(Profile profile) {
    StringBuilder text =
        new StringBuilder(
            "One cluster at a time, under " + clusters.get(0).choice().provider().label() + ":");
    for (Machines each : clusters) {
      int nodes = each.layout().nodes().size();
      text.append(
          "\n  %s: %d %s, %s of memory, %s of disk, about %d minutes%s"
              .formatted(
                  each.name(),
                  nodes,
                  nodes == 1 ? "node" : "nodes",
                  gigabytes(memoryMb(each)),
                  gigabytes(diskMb(each)),
                  each.layout().minutes().of(profile),
                  each.areTheUsers() ? "; it is there already, and stays" : ""));
    }
    return text
        + "\nIn all about "
        + clusters.stream().mapToInt(each -> each.layout().minutes().of(profile)).sum()
        + " minutes on two cores, at the profile's own sizes and with nothing reused.";
  }

  /** Refuses to begin unless every cluster can be built. */
  public void require() throws IOException, InterruptedException {
    List<String> obstacles = obstacles();
    if (!obstacles.isEmpty()) {
      throw new ServiceException(
          (clusters.size() == 1 ? "the cluster" : "the clusters")
              + " cannot start:\n  "
              + String.join("\n  ", obstacles));
    }
  }

  /** What stands in the way here. */
  public List<String> obstacles() throws IOException, InterruptedException {
    Installation installation = clusters.get(0).installation();
    List<String> obstacles = new ArrayList<>();
    List<Provider> providers =
        clusters.stream().map(each -> each.choice().provider()).distinct().toList();
    for (Provider provider : providers) {
      HostPrograms.of(installation).check(provider).stream()
          .filter(state -> !state.ok())
          .forEach(state -> obstacles.add(state.service() + ": " + state.detail()));
    }
    Optional<Docker.Engine> docker =
        providers.contains(Provider.DOCKER) ? Docker.engine() : Optional.empty();
    long disk =
        Stream.of(
                Stream.of(Files.createDirectories(installation.home())),
                docker.map(Docker.Engine::folder).stream(),
                Stream.of(Path.of("/var/lib/libvirt"))
                    .filter(any -> providers.contains(Provider.LIBVIRT)))
            .flatMap(folders -> folders)
            .filter(Files::exists)
            .mapToLong(folder -> folder.toFile().getUsableSpace() >> 20)
            .min()
            .orElseThrow();
    obstacles.addAll(
        lacking(
            new Room(
                Hardware.current().memoryMb(),
                Hardware.availableMemoryMb(),
                docker.map(Docker.Engine::memoryMb).orElse(Long.MAX_VALUE),
                disk)));
    return obstacles.stream().distinct().toList();
  }

  /** Machines that exist may have taken their part already. */
  List<String> lacking(Room room) {
    List<String> lacking = new ArrayList<>();
    for (Machines each : clusters) {
      long memory = memoryMb(each);
      String needs = each.name() + " needs " + gigabytes(memory) + " of memory";
      if (room.memory() < memory + HOST_MB) {
        lacking.add(
            needs
                + " and the host "
                + gigabytes(HOST_MB)
                + ", and this machine has "
                + gigabytes(room.memory()));
      } else if (each.choice().provider() == Provider.DOCKER && room.dockerMemory() < memory) {
        lacking.add(
            needs
                + ", and Docker has "
                + gigabytes(room.dockerMemory())
                + "; give it more in its settings");
      } else if (!each.exist() && room.freeMemory() < memory) {
        lacking.add(
            needs
                + ", and "
                + gigabytes(room.freeMemory())
                + " are free; close other programs or clusters");
      }
      if (!each.exist() && room.disk() < diskMb(each)) {
        lacking.add(
            each.name()
                + " needs "
                + gigabytes(diskMb(each))
                + " of disk, and "
                + gigabytes(room.disk())
                + " are free");
      }
    }
    return lacking;
  }
}
