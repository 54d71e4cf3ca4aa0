package org.triptych.runner.cluster;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.documents.Documents;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.results.Topology;
import org.triptych.stack.Secret;

/**
 * An installation of Oozie and Hadoop, as the file given to {@code --cluster} describes it.
 *
 * @param papers what {@code reproduce} runs there unless told otherwise
 * @param secretFile for an Oozie that Triptych set up
 * @param hadoopConf a folder with the client's {@code *-site.xml} files
 * @param workDir on HDFS
 * @param pages the services' web addresses, which the checks read
 * @param properties further properties for the workflows
 * @param gateway the SSH host through which the services are reached, if not directly
 * @param sshConfig the settings with which ssh logs in there, if not the user's own
 * @param networkNamespace the only one from which the gateway can be reached
 * @param workers how many must have registered with each service
 * @param physicalCores the cores that all the nodes share
 * @param cpusPerNode the cores that each node is held to during timed steps
 * @param containers the nodes' Docker containers, which a run holds to that share
 * @param javaHome where every node has Java 17 or 21, if that is not its usual Java
 * @param differences how the nodes differ from the paper's
 */
public record Cluster(
    @JsonProperty(required = true) int format,
    @JsonProperty(required = true) String name,
    List<String> papers,
    @JsonProperty(required = true) String oozie,
    @Nullable String secretFile,
    @JsonProperty(required = true) String user,
    @JsonProperty(required = true) String nameNode,
    @JsonProperty(required = true) String resourceManager,
    @JsonProperty(required = true) String hadoopConf,
    @JsonProperty(required = true) String workDir,
    @Nullable String sparkMaster,
    List<String> sparkSettings,
    @Nullable String hbaseSite,
    Map<Service, String> pages,
    @Nullable Integer stepMemoryMb,
    Map<String, String> properties,
    @Nullable String gateway,
    @Nullable String sshConfig,
    @Nullable String networkNamespace,
    Map<Service, Integer> workers,
    @JsonProperty(required = true) int nodes,
    @JsonProperty(required = true) int nodeCores,
    @JsonProperty(required = true) int physicalCores,
    @Nullable Double cpusPerNode,
    List<String> containers,
    @Nullable String javaHome,
    List<String> differences) {
  public static final int FORMAT = 3;

  public Cluster {
    InputException.require(
        cpusPerNode == null || (cpusPerNode >= 0.01 && cpusPerNode <= nodeCores),
        "cpus_per_node is from 0.01 to node_cores");
    InputException.require(
        containers.stream().allMatch(container -> container.matches("\\w[\\w.-]*")),
        "each of containers is the name of a Docker container");
    InputException.require(
        javaHome == null || javaHome.matches("(/[\\w.@+-]+)+/?"),
        "java_home is an absolute path without spaces, such as /usr/lib/jvm/java-17");
    InputException.require(
        nodes > 0 && nodeCores > 0 && physicalCores > 0,
        "nodes, node_cores and physical_cores must be at least 1");
    InputException.require(
        nameNode.matches("hdfs://[^/]+/?"), "name_node is an address such as hdfs://master:8020");
    InputException.require(
        oozie.matches("https?://[^/]+/\\S+"),
        "oozie is an address such as http://master:11000/oozie");
    InputException.require(
        workDir.matches("(/[\\w.-]+)+"),
        "work_dir is an absolute path of letters, digits, ., - and _");
    InputException.require(
        properties.entrySet().stream()
            .allMatch(
                each -> each.getKey().matches("\\w+") && each.getValue().matches("[\\w.:/+=,@-]+")),
        "each of properties has a name of letters, digits and _, and a value without spaces, quotes"
            + " or $");
    InputException.require(
        sparkSettings.stream().allMatch(setting -> setting.matches("[\\w.-]+=[\\w.:/+=,-]+")),
        "each of spark_settings is KEY=VALUE, without spaces or quotes");
    InputException.require(
        networkNamespace == null || networkNamespace.matches("[\\w-]+"),
        "network_namespace is a name from 'ip netns list'");
    InputException.require(
        gateway == null || gateway.matches("\\w[\\w.@:/-]*"),
        "gateway is a host as ssh takes it, such as ann@login.example.org");
    InputException.require(
        gateway != null || (sshConfig == null && networkNamespace == null),
        "ssh_config and network_namespace are for a gateway, and none is named; for a paper's"
            + " cluster, 'triptych cluster up "
            + name
            + "' writes this file anew");
  }

  /** Paths in the file count from its own folder. */
  public static Cluster read(Path file) {
    Cluster given =
        Documents.formatOf(file, FORMAT) > 1
            ? Documents.read(Source.of(file), Cluster.class)
            : ofFormat1(file);
    UnaryOperator<String> beside =
        name -> {
          Path path = file.toAbsolutePath().resolveSibling(name);
          InputException.require(
              Files.exists(path), file + " names " + path + ", which does not exist");
          return path.toString();
        };
    return new Cluster(
        FORMAT,
        given.name,
        given.papers,
        given.oozie,
        given.secretFile == null ? null : beside.apply(given.secretFile),
        given.user,
        given.nameNode.replaceFirst("/$", ""),
        given.resourceManager,
        beside.apply(given.hadoopConf),
        given.workDir,
        given.sparkMaster,
        given.sparkSettings,
        given.hbaseSite == null ? null : beside.apply(given.hbaseSite),
        given.pages,
        given.stepMemoryMb,
        given.properties,
        given.gateway,
        given.sshConfig == null ? null : beside.apply(given.sshConfig),
        given.networkNamespace,
        given.workers,
        given.nodes,
        given.nodeCores,
        given.physicalCores,
        given.cpusPerNode,
        given.containers,
        given.javaHome,
        given.differences);
  }

  /** That format had a key of its own for the one property that a workflow took from it. */
  private static Cluster ofFormat1(Path file) {
    String key = "three_nodes";
    return Documents.read(Source.of(file), ObjectNode.class).has(key)
        ? Documents.readUpgraded(
            file,
            Cluster.class,
            tree -> tree.withObjectProperty("properties").set(key, tree.remove(key)))
        : Documents.read(Source.of(file), Cluster.class);
  }

  public Topology topology() {
    return new Topology(name, nodes, nodeCores, physicalCores, cpusPerNode, differences);
  }

  /**
   * Refuses an experiment that cannot run here. {@code properties} are those that its steps use.
   */
  public void requireFit(Experiment experiment, Set<String> properties) {
    InputException.require(
        experiment.steps().isEmpty(),
        "the steps of "
            + experiment.name()
            + " are commands, which run only on this machine, where their programs and files are;"
            + " leave --cluster out, or write an Oozie workflow");
    String lacking =
        properties.contains("spark_master") && sparkMaster == null
            ? "spark_master"
            : properties.contains("hbase_site") && hbaseSite == null ? "hbase_site" : "";
    InputException.require(
        lacking.isEmpty(),
        "the cluster "
            + name
            + " has no "
            + lacking
            + ", which "
            + experiment.name()
            + " needs; name the papers to run");
  }

  /** Those of the file, and what makes Spark's executors use {@code java_home}. */
  public List<String> allSparkSettings() {
    return Stream.concat(
            sparkSettings.stream(),
            Stream.ofNullable(javaHome).map(home -> "spark.executorEnv.JAVA_HOME=" + home))
        .toList();
  }

  /** Holds the containers to their share, or gives them their cores back. */
  public void hold(boolean held) throws IOException, InterruptedException {
    if (cpusPerNode != null && !containers.isEmpty()) {
      Docker.limit(containers, held ? cpusPerNode : nodeCores);
    }
  }

  public String secret() throws IOException {
    return secretFile == null ? "" : Secret.read(Path.of(secretFile));
  }
}
