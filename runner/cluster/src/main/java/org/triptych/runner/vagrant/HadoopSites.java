package org.triptych.runner.vagrant;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.vagrant.Topologies.Layout;
import org.triptych.runner.vagrant.Topologies.Node;
import org.triptych.stack.SiteFile;
import org.triptych.system.Jvm;

/** The settings of HDFS, YARN, MapReduce and HBase on one node. */
record HadoopSites(Layout layout, String network, Node node) {
  static final String USER = "triptych";
  static final String INSTALLED = "/opt/triptych";
  static final String STATE = "/var/lib/triptych";

  /** Only workers have this one, one for each core, so that no task runs on the master. */
  private static final String TASKS = "tasks";

  private static final int TASK_MB = 512;

  /**
   * Five and ten times Java's own thresholds. A kernel passes them at once, while compiling the
   * code that only starts a task would cost more than it saves.
   */
  private static final String COMPILE_LATE =
      "-XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=500"
          + " -XX:Tier3CompileThreshold=10000 -XX:Tier4InvocationThreshold=50000"
          + " -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000"
          + " -XX:Tier4BackEdgeThreshold=400000";

  /** The archive of {@code before-start.sh} serves only a class path that begins with its jars. */
  private static final String ARCHIVED_CLASSES =
      "-XX:SharedArchiveFile="
          + STATE
          + "/tasks.jsa -cp "
          + INSTALLED
          + "/lib/daemons/*:$CLASSPATH";

  String address(Node other) {
    return network + "." + other.host();
  }

  String master() {
    return address(layout.master());
  }

  String nameNode() {
    return "hdfs://" + master() + ":8020";
  }

  void write(Path conf) throws IOException {
    core().write(conf.resolve("core-site.xml"));
    hdfs().write(conf.resolve("hdfs-site.xml"));
    yarn().write(conf.resolve("yarn-site.xml"));
    mapReduce().write(conf.resolve("mapred-site.xml"));
    new SiteFile()
        .set(
            "yarn.resource-types",
            Stream.concat(Stream.of(TASKS), layout.resources().stream())
                .collect(Collectors.joining(",")))
        .write(conf.resolve("resource-types.xml"));
    new SiteFile()
        .set("yarn.scheduler.capacity.root.queues", "default")
        .set("yarn.scheduler.capacity.root.default.capacity", 100)
        .set("yarn.scheduler.capacity.maximum-am-resource-percent", 1.0)
        .set("yarn.scheduler.capacity.node-locality-delay", 0)
        .set(
            "yarn.scheduler.capacity.resource-calculator",
            "org.apache.hadoop.yarn.util.resource.DominantResourceCalculator")
        .write(conf.resolve("capacity-scheduler.xml"));
    if (layout.has(Daemon.HBASE_MASTER)) {
      hbase().write(conf.resolve("hbase-site.xml"));
    }
  }

  private SiteFile core() {
    return new SiteFile()
        .set("fs.defaultFS", nameNode())
        .set("hadoop.tmp.dir", STATE + "/hadoop")
        .set("hadoop.proxyuser." + USER + ".hosts", master())
        .set("hadoop.proxyuser." + USER + ".groups", "*")
        // With Hadoop's own time-outs, a job would wait a quarter of an hour for a dead node.
        .set("ipc.client.connect.timeout", 5000)
        .set("ipc.client.connect.max.retries.on.timeouts", 2)
        .set("ipc.client.connect.max.retries", 3);
  }

  private SiteFile hdfs() {
    int copies = Math.min(2, layout.with(Daemon.DATANODE).size());
    return new SiteFile()
        .set("dfs.replication", copies)
        .set("dfs.namenode.safemode.min.datanodes", copies)
        .set("dfs.namenode.safemode.extension", 0)
        .set("dfs.namenode.http-address", master() + ":9870")
        .set("dfs.datanode.address", address(node) + ":9866")
        .set("dfs.datanode.http.address", address(node) + ":9864")
        .set("dfs.datanode.ipc.address", address(node) + ":9867")
        .set("dfs.heartbeat.interval", 1)
        .set("dfs.namenode.heartbeat.recheck-interval", 10_000)
        .set("dfs.namenode.stale.datanode.interval", 10_000)
        .set("dfs.namenode.avoid.read.stale.datanode", true)
        .set("dfs.namenode.avoid.write.stale.datanode", true)
        .set("dfs.client.socket-timeout", 20_000)
        .set("dfs.client.block.write.replace-datanode-on-failure.best-effort", true)
        .set("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 10)
        .set("dfs.client.block.write.locateFollowingBlock.retries", 12);
  }

  private SiteFile yarn() {
    boolean master = node.equals(layout.master());
    SiteFile site = new SiteFile();
    layout
        .resources()
        .forEach(
            name ->
                site.set(
                    "yarn.nodemanager.resource-type." + name,
                    node.resources().contains(name) ? node.cores() : 0));
    return site.set("yarn.resourcemanager.hostname", master())
        .set("yarn.nodemanager.hostname", node.name())
        .set("yarn.nodemanager.address", node.name() + ":8041")
        .set("yarn.application.classpath", INSTALLED + "/conf," + INSTALLED + "/lib/daemons/*")
        .set("yarn.nodemanager.aux-services", "mapreduce_shuffle")
        .set("yarn.nodemanager.log-dirs", STATE + "/containers")
        .set("yarn.nodemanager.env-whitelist", "JAVA_HOME,PATH,LANG,SPARK_LOCAL_IP")
        // Launchers and application masters ask for more than a worker offers, which keeps them on
        // the master.
        .set("yarn.nodemanager.resource.memory-mb", master ? 16_384 : node.cores() * TASK_MB)
        .set("yarn.nodemanager.resource.cpu-vcores", master ? 8 : node.cores())
        .set("yarn.nodemanager.resource-type." + TASKS, master ? 0 : node.cores())
        .set("yarn.scheduler.minimum-allocation-mb", 128)
        .set("yarn.scheduler.maximum-allocation-mb", 16_384)
        .set("yarn.nodemanager.vmem-check-enabled", false)
        .set("yarn.nodemanager.pmem-check-enabled", false)
        .set("yarn.nodemanager.container-monitor.enabled", false)
        .set("yarn.nodemanager.disk-health-checker.enable", false)
        .set("yarn.nodemanager.log-container-debug-info.enabled", false)
        .set("yarn.log-aggregation-enable", true)
        .set("yarn.nodemanager.remote-app-log-dir", "/logs")
        .set("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", 200)
        .set("yarn.client.application-client-protocol.poll-interval-ms", 50)
        .set("yarn.nm.liveness-monitor.expiry-interval-ms", 30_000)
        .set("yarn.client.nodemanager-connect.max-wait-ms", 10_000)
        .set("yarn.client.nodemanager-connect.retry-interval-ms", 2000)
        .set("yarn.resourcemanager.connect.retry-interval.ms", 2000);
  }

  private SiteFile mapReduce() {
    String options =
        String.join(" ", Jvm.ENGINE_OPTIONS)
            + " -XX:+UseSerialGC -XX:-UsePerfData "
            + ARCHIVED_CLASSES
            + " "
            + COMPILE_LATE
            + " ";
    SiteFile site =
        new SiteFile()
            .set("mapreduce.framework.name", "yarn")
            .set("mapreduce.application.classpath", INSTALLED + "/lib/daemons/*")
            // There is no history server. Hadoop ignores a plain empty value, but not this one.
            .set("mapreduce.jobhistory.address", "${env.TRIPTYCH_NONE:-}")
            .set("yarn.app.mapreduce.am.resource.mb", 3 * TASK_MB)
            .set("yarn.app.mapreduce.am.command-opts", options + "-XX:TieredStopAtLevel=1 -Xmx192m")
            .set("mapreduce.map.java.opts", options + "-Xmx256m")
            .set("mapreduce.reduce.java.opts", options + "-XX:TieredStopAtLevel=1 -Xmx256m")
            .set("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", 200)
            .set("yarn.app.mapreduce.am.staging-dir", "/user")

            // The reducer starts beside the last maps, on a node that has none left.
            .set("mapreduce.job.reduce.slowstart.completedmaps", 0.8)
            .set("mapreduce.client.submit.file.replication", 2)
            .set("mapreduce.reduce.shuffle.connect.timeout", 10_000);
    for (String task : List.of("mapreduce.map", "mapreduce.reduce")) {
      site.set(task + ".memory.mb", TASK_MB)
          .set(task + ".resource." + TASKS, 1)
          .set(task + ".speculative", false);
    }
    return site;
  }

  private SiteFile hbase() {
    return new SiteFile()
        .set("hbase.cluster.distributed", true)
        .set("hbase.rootdir", nameNode() + "/hbase")
        .set("hbase.tmp.dir", STATE + "/hbase")
        .set("hbase.zookeeper.quorum", master())
        .set("hbase.zookeeper.property.clientPortAddress", master())
        .set("hbase.zookeeper.property.admin.enableServer", false)
        .set("hbase.master.info.bindAddress", master())
        .set("hbase.regionserver.info.port", -1)
        // The asynchronous log writer depends on the internals of one release of HDFS.
        .set("hbase.wal.provider", "filesystem")
        .set("zookeeper.session.timeout", 30_000)
        .set("hbase.client.pause", 50)
        .set("hbase.master.wait.on.regionservers.maxtostart", 1);
  }
}
