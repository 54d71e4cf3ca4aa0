package org.triptych.runner.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.data.FolderChecksum;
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
 */
public record ResolvedRun(
    List<ResolvedExperiment> experiments,
    Profile profile,
    boolean force,
    int stepMemoryMb,
    Optional<Cluster> cluster) {
  private static final List<String> LOCAL_SPARK =
      List.of(
          "spark.driver.host=127.0.0.1",
          "spark.driver.bindAddress=127.0.0.1",
          "spark.authenticate=true");

  Topology topology() {
    return cluster.map(Cluster::topology).orElse(Topology.oneMachine());
  }

  /** The machine, and a cluster's settings. */
  String machine() throws IOException {
    StringBuilder machine =
        new StringBuilder(Hardware.current().describe() + "; " + topology().label());
    for (String settings :
        cluster.stream()
            .flatMap(
                there ->
                    Stream.concat(
                        Stream.of(there.hadoopConf()), Stream.ofNullable(there.hbaseSite())))
            .toList()) {
      machine.append("; ").append(FolderChecksum.of(Path.of(settings)));
    }
    cluster.map(Cluster::javaHome).ifPresent(home -> machine.append("; ").append(home));
    return machine.toString();
  }

  /** The job properties that are the same for all experiments, other than paths. */
  Map<String, String> properties() {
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
