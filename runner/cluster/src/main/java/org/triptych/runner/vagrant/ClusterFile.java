package org.triptych.runner.vagrant;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.cluster.Service;

/** Describes a paper's machines as any other cluster is described. */
record ClusterFile(Machines machines) {
  private static final Map<Service, Map.Entry<Daemon, Integer>> WORKERS_AND_PORTS =
      new EnumMap<>(
          Map.of(
              Service.HDFS,
              Map.entry(Daemon.DATANODE, 9870),
              Service.YARN,
              Map.entry(Daemon.NODEMANAGER, 8088),
              Service.SPARK,
              Map.entry(Daemon.SPARK_WORKER, 8080),
              Service.HBASE,
              Map.entry(Daemon.HBASE_REGIONSERVER, 16_010)));

  /** The services in which a node is a worker. */
  static List<Service> servicesOf(Topologies.Node node) {
    return WORKERS_AND_PORTS.entrySet().stream()
        .filter(service -> node.daemons().contains(service.getValue().getKey()))
        .map(Map.Entry::getKey)
        .toList();
  }

  Cluster describe(int hostCores) {
    Topologies.Layout layout = machines.layout();
    Provider provider = machines.choice().provider();
    HadoopSites sites = new HadoopSites(layout, machines.choice().network(), layout.master());
    String conf = "nodes/" + layout.master().name() + "/conf";
    Map<Service, String> pages = new EnumMap<>(Service.class);
    Map<Service, Integer> workers = new EnumMap<>(Service.class);
    WORKERS_AND_PORTS.forEach(
        (service, worker) -> {
          if (layout.has(worker.getKey())) {
            pages.put(service, "http://" + sites.master() + ":" + worker.getValue());
            workers.put(service, layout.with(worker.getKey()).size());
          }
        });
    boolean held = provider == Provider.DOCKER && layout.nodes().size() > 1;
    return new Cluster(
        Cluster.FORMAT,
        machines.name(),
        List.of(machines.name()),
        "http://" + sites.master() + ":11000/oozie",
        "secret",
        HadoopSites.USER,
        sites.nameNode(),
        sites.master() + ":8032",
        conf,
        "/user/" + HadoopSites.USER + "/work",
        layout.has(Daemon.SPARK_MASTER) ? "spark://" + sites.master() + ":7077" : null,
        layout.has(Daemon.SPARK_MASTER) ? sparkSettings() : List.of(),
        layout.has(Daemon.HBASE_MASTER) ? conf + "/hbase-site.xml" : null,
        pages,
        layout.stepMemoryMb(),
        layout.properties(),
        layout.master().name(),
        Machines.SSH_CONFIG,
        provider == Provider.LXC ? machines.uniqueName() : null,
        workers,
        layout.nodes().size(),
        layout.master().cores(),
        Math.min(hostCores, layout.nodes().stream().mapToInt(Topologies.Node::cores).sum()),
        held
            ? Optional.ofNullable(machines.choice().cpusPerNode()).orElse(largestShare(hostCores))
            : null,
        held ? machines.containers() : List.of(),
        null,
        layout.allDifferences());
  }

  /** An eighth of the host is left for Docker, the runner and the system. */
  private double largestShare(int hostCores) {
    double twentieths = Math.floor(20 * 0.875 * hostCores / machines.layout().nodes().size());
    return Math.min(machines.layout().master().cores(), Math.max(1, twentieths) / 20);
  }

  /** Executors fit the workers, a job waits for all of them, and a dead one is soon given up. */
  private List<String> sparkSettings() {
    return List.of(
        "spark.executor.memory=640m",
        "spark.executor.extraJavaOptions=-XX:+UseSerialGC",
        "spark.cores.max="
            + machines.layout().with(Daemon.SPARK_WORKER).stream()
                .mapToInt(Topologies.Node::cores)
                .sum(),
        "spark.scheduler.minRegisteredResourcesRatio=1",
        "spark.scheduler.maxRegisteredResourcesWaitingTime=90s",
        "spark.locality.wait=0s",
        "spark.network.timeout=40s",
        "spark.network.timeoutInterval=10s",
        "spark.shuffle.io.maxRetries=1",
        "spark.shuffle.io.connectionCreationTimeout=10s");
  }
}
