package org.triptych.runner.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.triptych.formats.InputException;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.vagrant.Machines;
import org.triptych.runner.vagrant.Topologies;
import org.triptych.system.Installation;

/**
 * Where the user wants a run: on this machine, on one cluster, or each experiment on its paper's.
 *
 * @param clusterFile that of {@code --cluster}
 * @param papersClusters how those of {@code --clusters} are to be built
 */
public record Placement(Optional<Path> clusterFile, Optional<Machines.Wishes> papersClusters) {
  public static final Placement THIS_MACHINE = new Placement(Optional.empty(), Optional.empty());

  public Placement {
    InputException.require(
        clusterFile.isEmpty() || papersClusters.isEmpty(),
        "--clusters builds the papers' clusters, and --cluster FILE uses one that is there; choose"
            + " one");
  }

  /** The papers that run unless the user names some; all, if it is empty. */
  public List<String> usualPapers() {
    return clusterFile.map(Cluster::read).map(Cluster::papers).orElse(List.of());
  }

  /** By experiment, the machines of {@code --clusters}. */
  public Map<String, Machines> machines(Installation installation, List<Experiment> experiments)
      throws IOException, InterruptedException {
    Map<String, Machines> machines = new LinkedHashMap<>();
    if (papersClusters.isEmpty()) {
      return machines;
    }
    Topologies topologies = Topologies.of(installation);
    for (Experiment experiment : experiments) {
      String name = experiment.workflow();
      InputException.require(
          topologies.clusters().containsKey(name),
          "--clusters has clusters for the workflows "
              + String.join(", ", topologies.clusters().keySet())
              + ", and "
              + experiment.name()
              + " uses none of them; leave --clusters out, or name a cluster with --cluster FILE");
      Machines.Wishes wishes = papersClusters.get();
      // One node has no speed-up to measure.
      machines.put(
          experiment.name(),
          Machines.of(
              installation,
              name,
              topologies.layout(name).nodes().size() > 1
                  ? wishes
                  : new Machines.Wishes(wishes.provider(), wishes.network(), null)));
    }
    return machines;
  }

  /** By experiment; none for one that runs on this machine. */
  Map<String, RunCluster> clusters(Installation installation, List<Experiment> experiments)
      throws IOException, InterruptedException {
    Map<String, RunCluster> clusters = new LinkedHashMap<>();
    if (clusterFile.isPresent()) {
      RunCluster given = RunCluster.of(Cluster.read(clusterFile.get()));
      experiments.forEach(experiment -> clusters.put(experiment.name(), given));
    }
    for (Map.Entry<String, Machines> each : machines(installation, experiments).entrySet()) {
      clusters.put(each.getKey(), RunCluster.of(each.getValue()));
    }
    return clusters;
  }
}
