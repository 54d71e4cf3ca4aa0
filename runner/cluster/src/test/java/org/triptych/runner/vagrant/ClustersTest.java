package org.triptych.runner.vagrant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.documents.Documents;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.results.Topology;
import org.triptych.system.Folders;
import org.triptych.system.Installation;
import org.triptych.system.Tools;

/** The topologies, and the files that the nodes are given. */
class ClustersTest {
  @TempDir Path home;

  private Machines machines(String name, String network) throws Exception {
    return Machines.of(
        new Installation(TestData.root(), home),
        name,
        new Machines.Wishes(Provider.VIRTUALBOX, network, null));
  }

  private Path settings(String cluster, int node) throws Exception {
    Machines machines = machines(cluster, "10.9.8");
    Path folder = Files.createTempDirectory(home, "node");
    new NodeFiles(
            machines.installation(),
            new HadoopSites(machines.layout(), "10.9.8", machines.layout().nodes().get(node)))
        .writeSettings(folder, "secret");
    return folder;
  }

  private static String property(String name, Object value) {
    return "<name>" + name + "</name><value>" + value + "</value>";
  }

  @Test
  void theLayoutsAreThePapers() throws Exception {
    Topologies.Layout sentences = machines("sentences", "10.9.8").layout();
    assertThat(sentences.nodes())
        .allMatch(node -> node.cores() == 2)
        .extracting(Topologies.Node::paperMemoryMb)
        .containsExactly(1024, 2048, 1024, 1024, 1024);
    assertThat(sentences.megabits()).isEqualTo(100);
    assertThat(sentences.allDifferences())
        .anyMatch(line -> line.startsWith("node1 has"))
        .anyMatch(line -> line.contains("YARN"));
    Topologies.Layout itemcf = machines("itemcf", "10.9.8").layout();
    assertThat(itemcf.nodes()).extracting(Topologies.Node::host).containsExactly(44, 45, 46, 47);
    assertThat(itemcf.with(Daemon.SPARK_WORKER))
        .extracting(Topologies.Node::name)
        .containsExactly("spark02", "spark03", "spark04");
  }

  @Test
  void onlyTwoWorkersTakeTheMapsOfTheThreeNodeColumn() throws Exception {
    for (int node = 0; node < 5; node++) {
      assertThat(settings("sentences", node).resolve("conf/yarn-site.xml"))
          .content()
          .contains(
              property("yarn.resourcemanager.hostname", "10.9.8.51"),
              property(
                  "yarn.nodemanager.resource-type.three_nodes", node == 1 || node == 2 ? 2 : 0));
    }
  }

  @Test
  void eachNodeGetsItsOwnServicesAndOnlyTheMasterTheSecret() throws Exception {
    Path worker = settings("itemcf", 1);
    assertThat(Folders.list(worker.resolve("units")))
        .extracting(unit -> unit.getFileName().toString())
        .containsExactlyInAnyOrder("triptych-datanode.service", "triptych-spark-worker.service");
    assertThat(worker.resolve("units/triptych-spark-worker.service"))
        .content()
        .contains("spark://10.9.8.44:7077");
    assertThat(worker.resolve("oozie")).doesNotExist();
    Path hbase = settings("wordnet", 0);
    assertThat(hbase.resolve("oozie/secret")).hasContent("secret");
    assertThat(hbase.resolve("conf/hbase-site.xml"))
        .content()
        .contains(property("hbase.rootdir", "hdfs://10.9.8.61:8020/hbase"));
  }

  @Test
  void noServiceStartsWithoutAFirewallThatAdmitsOnlyTheNodes() throws Exception {
    Path node = settings("itemcf", 0);
    assertThat(node.resolve("firewall.nft"))
        .content()
        .contains("policy drop", "ip saddr { 10.9.8.44, 10.9.8.45, 10.9.8.46, 10.9.8.47 } accept");
    for (String kind : List.of("units", "runit")) {
      assertThat(Folders.list(node.resolve(kind)))
          .hasSize(5)
          .allSatisfy(
              service ->
                  assertThat(service)
                      .content()
                      .containsSubsequence("nft -f /opt/triptych/firewall.nft", "/usr/bin/java"));
    }
  }

  @Test
  void aGatewayIsAHostAndNoOption(@TempDir Path folder) throws IOException {
    String start =
        "{format: 3, name: c, oozie: 'http://127.0.0.1:1/oozie', user: u, name_node:"
            + " 'hdfs://127.0.0.1:1', resource_manager: r, hadoop_conf: ., work_dir: /w, nodes: 5,"
            + " node_cores: 1, physical_cores: 1, ";
    Path file = folder.resolve("cluster.yaml");
    assertThat(Cluster.read(Files.writeString(file, start + "gateway: ann@login.lab}")).gateway())
        .isEqualTo("ann@login.lab");
    assertThatThrownBy(
            () -> Cluster.read(Files.writeString(file, start + "gateway: -oProxyCommand=x}")))
        .hasMessageContaining("gateway is a host");
    assertThatThrownBy(() -> Cluster.read(Files.writeString(file, start + "network_namespace: n}")))
        .hasMessageContaining("triptych cluster up c");
  }

  @Test
  void theClusterFileReadsBackAndSharedCoresAreNotIndependentNodes() throws Exception {
    Machines machines = machines("sentences", "10.9.8");
    Cluster cluster = new ClusterFile(machines).describe(2);
    assertThat(
            Documents.read(Source.ofText("cluster.yaml", Documents.yaml(cluster)), Cluster.class))
        .isEqualTo(cluster);
    assertThat(cluster.topology().independentNodes()).isLessThan(5);
    assertThat(new ClusterFile(machines).describe(16).topology().independentNodes()).isEqualTo(5);
    assertThatThrownBy(() -> machines("itemcf", "8.8.8")).hasMessageContaining("private address");
  }

  @Test
  void virtualMachinesGetTheNewFilesBeforeTheyAreProvisioned() {
    List<String> provision = List.of("provision", "node2");
    assertThat(Provider.LIBVIRT.commandsFor(provision))
        .containsExactly(List.of("rsync"), provision);
    assertThat(Provider.LXC.commandsFor(provision)).containsExactly(provision);
    assertThat(Provider.VIRTUALBOX.commandsFor(List.of("up"))).containsExactly(List.of("up"));
  }

  @Test
  void theScriptsPassShellCheck() throws Exception {
    Tools.require("shellcheck");
    List<String> command =
        new ArrayList<>(
            List.of(
                "shellcheck",
                "-x",
                "triptych",
                "launcher/find-jdk",
                "launcher/build.sh",
                "launcher/prepare.sh",
                ".ci/run",
                "dist/pack",
                "benchmarks/run",
                "results/refresh",
                "stack/list-classes",
                "vagrant/provision.sh",
                "vagrant/packages.sh",
                "vagrant/docker/start",
                "vagrant/docker/remove",
                "vagrant/build-box",
                "vagrant/list-classes",
                "vagrant/box/install-system.sh",
                "vagrant/before-start.sh",
                "runner/pipeline/src/main/resources/org/triptych/runner/shell/strict.bash",
                "runner/pipeline/src/main/resources/org/triptych/runner/shell/supervisor.bash"));
    for (String folder : List.of("vagrant/lxc", "checks")) {
      Folders.list(TestData.root().resolve(folder)).stream()
          .filter(script -> !script.toString().endsWith(".py"))
          .forEach(script -> command.add(script.toString()));
    }
    assertThat(Tools.run(TestData.root(), command.toArray())).isEmpty();
  }

  @Test
  void underDockerEachNodeGetsTheLargestShareThatFits() throws Exception {
    Machines machines =
        Machines.of(
            new Installation(TestData.root(), home),
            "sentences",
            new Machines.Wishes(Provider.DOCKER, null, null));
    Topology small = new ClusterFile(machines).describe(2).topology();
    assertThat(small.independentNodes()).isEqualTo(5);
    assertThat(small.label()).contains("scale model with 0.35 of a core");
    Topology large = new ClusterFile(machines).describe(16).topology();
    assertThat(large.cpusPerNode()).isEqualTo(2);
    assertThat(large.label()).doesNotContain("scale model");
    assertThat(new ClusterFile(machines.heldTo(0.5)).describe(2).topology().independentNodes())
        .isEqualTo(4);
    assertThatThrownBy(() -> machines.heldTo(0)).hasMessageContaining("from 0.01");
    assertThatThrownBy(() -> machines("itemcf", "10.9.8").heldTo(0.4))
        .hasMessageContaining("--provider docker");
  }

  @Test
  void aClusterFileOfFormat1KeepsItsJobSetting(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("cluster.yaml"),
            "{format: 1, name: c, oozie: 'http://127.0.0.1:1/oozie', user: u, name_node:"
                + " 'hdfs://127.0.0.1:1', resource_manager: r, hadoop_conf: ., work_dir: /w, nodes:"
                + " 5, node_cores: 1, physical_cores: 1, three_nodes: a.b=1}");

    assertThat(Cluster.read(file).properties()).isEqualTo(Map.of("three_nodes", "a.b=1"));
  }
}
