package org.triptych.runner.cluster;

import static org.triptych.runner.cluster.StatusPages.count;
import static org.triptych.runner.cluster.StatusPages.requireReady;
import static org.triptych.runner.cluster.StatusPages.text;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** What a cluster may have besides Oozie, and where its web pages give its version and workers. */
public enum Service {
  @JsonProperty("hdfs")
  HDFS("3."),
  @JsonProperty("yarn")
  YARN("3."),
  @JsonProperty("spark")
  SPARK("3.5."),
  @JsonProperty("hbase")
  HBASE("2.");

  private static final String NAME_NODE = "Hadoop:service=NameNode,name=";

  final String versionsThatFit;

  Service(String versionsThatFit) {
    this.versionsThatFit = versionsThatFit;
  }

  String version(StatusPages pages) throws IOException {
    return switch (this) {
      case HDFS -> text(pages.bean(NAME_NODE + "NameNodeInfo").path("SoftwareVersion"));
      case YARN -> text(pages.json("/ws/v1/cluster/info").at("/clusterInfo/hadoopVersion"));
      case SPARK -> pages.inHtml("/", "class=\"version\"[^>]*>([^<]+)");
      case HBASE -> pages.inHtml("/master-status", "HBase Version</td>\\s*<td>([^,<]+)");
    };
  }

  /**
   * The names and addresses of the workers that have registered and are alive. HBase does not list
   * them.
   */
  Optional<Set<String>> members(StatusPages pages) throws IOException {
    Set<String> members = new HashSet<>();
    switch (this) {
      case HDFS ->
          StatusPages.parse(text(pages.bean(NAME_NODE + "NameNodeInfo").path("LiveNodes")))
              .forEach(
                  node -> members.add(node.path("xferaddr").asText().replaceFirst(":\\d+$", "")));
      case YARN ->
          pages
              .json("/ws/v1/cluster/nodes?states=RUNNING")
              .at("/nodes/node")
              .forEach(node -> members.add(node.path("nodeHostName").asText()));
      case SPARK ->
          pages
              .json("/json/")
              .path("workers")
              .forEach(
                  worker -> {
                    if (worker.path("state").asText().equals("ALIVE")) {
                      members.add(worker.path("host").asText());
                    }
                  });
      case HBASE -> {
        return Optional.empty();
      }
    }
    return Optional.of(members);
  }

  int workers(StatusPages pages) throws IOException {
    return switch (this) {
      case HDFS -> {
        requireReady(pages.bean(NAME_NODE + "NameNodeInfo").path("Safemode").asText().isEmpty());
        yield count(pages.bean(NAME_NODE + "FSNamesystem").path("NumLiveDataNodes"));
      }
      case YARN -> count(pages.json("/ws/v1/cluster/metrics").at("/clusterMetrics/activeNodes"));
      case SPARK -> count(pages.json("/json/").path("aliveworkers"));
      case HBASE -> {
        JsonNode master = pages.bean("Hadoop:service=HBase,name=Master,sub=Server");
        requireReady(master.path("masterFinishedInitializationTime").asLong(1) != 0);
        yield count(master.path("numRegionServers"));
      }
    };
  }
}
