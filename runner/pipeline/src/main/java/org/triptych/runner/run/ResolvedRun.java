package org.triptych.runner.run;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.experiment.Overrides;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.results.Hardware;
import org.triptych.runner.results.Topology;
import org.triptych.stack.OozieServer;
import org.triptych.system.Jvm;

/**
 * What a run is to do, with every parameter settled and all data found.
 *
 * @param force whether every step runs, whatever is stored
 * @param clusters by experiment; none for one that runs on this machine
 */
public record ResolvedRun(
    List<ResolvedExperiment> experiments,
    Profile profile,
    boolean force,
    int stepMemoryMb,
    Map<String, RunCluster> clusters) {
  private static final List<String> LOCAL_SPARK =
      List.of(
          "spark.driver.host=127.0.0.1",
          "spark.driver.bindAddress=127.0.0.1",
          "spark.authenticate=true");

  Optional<RunCluster> clusterOf(String experiment) {
    return Optional.ofNullable(clusters.get(experiment));
  }

  /** Where the steps run, but for those on {@link #papersClusters}. */
  Topology topology() {
    return clusters.values().stream()
        .filter(there -> there.machines().isEmpty())
        .findFirst()
        .map(there -> there.description().topology())
        .orElse(Topology.oneMachine());
  }

  /** By experiment, the cluster that the run brings up for it. */
  Map<String, Topology> papersClusters() {
    Map<String, Topology> built = new LinkedHashMap<>();
    clusters.forEach(
        (name, there) ->
            there.machines().ifPresent(any -> built.put(name, there.description().topology())));
    return built;
  }

  /** The machine, and a cluster's settings. */
  String machine(String experiment) throws IOException {
    return Hardware.current().describe()
        + "; "
        + clusterOf(experiment)
            .map(
                there ->
                    there.description().topology().label()
                        + "; "
                        + there.settings()
                        + Optional.ofNullable(there.description().javaHome())
                            .map(home -> "; " + home)
                            .orElse(""))
            .orElse(Topology.oneMachine().label());
  }

  Map<String, String> properties(String experiment) {
    return properties(stepMemoryMb, clusterOf(experiment).map(RunCluster::description));
  }

  /** The job properties that are no experiment's own, other than paths. */
  static Map<String, String> properties(int stepMemoryMb, Optional<Cluster> cluster) {
    Map<String, String> properties = new TreeMap<>(OozieServer.JOB_PROPERTIES);
    properties.put(Overrides.STEP_MEMORY, Integer.toString(stepMemoryMb));
    // Starting with a third of the heap spares the full collections that would otherwise grow it.
    String options = String.join(" ", Jvm.ENGINE_OPTIONS) + " -Xms" + stepMemoryMb / 3 + "m ";
    properties.put("short_step_options", options + String.join(" ", Jvm.SHORT_LIVED));
    properties.put("long_step_options", options + "-XX:+UseParallelGC");
    // Oozie applies its own Spark defaults only on YARN, so they go with the job.
    properties.put(
        "spark_options",
        Stream.concat(
                Stream.of("spark.ui.enabled=false"),
                cluster.map(Cluster::allSparkSettings).orElse(LOCAL_SPARK).stream())
            .map(setting -> "--conf " + setting)
            .collect(Collectors.joining(" ")));
    (cluster.isEmpty() ? Optional.of("local[*]") : cluster.map(Cluster::sparkMaster))
        .ifPresent(master -> properties.put("spark_master", master));
    cluster.ifPresent(there -> there.properties().forEach(properties::putIfAbsent));
    cluster.ifPresent(
        there ->
            properties.putAll(
                Map.of(
                    "name_node",
                    there.nameNode(),
                    "resource_manager",
                    there.resourceManager(),
                    "nodes",
                    Integer.toString(there.nodes()),
                    "node_cores",
                    Integer.toString(there.nodeCores()))));
    cluster
        .map(Cluster::cpusPerNode)
        .ifPresent(share -> properties.put("cpus_per_node", share.toString()));
    return properties;
  }
}
