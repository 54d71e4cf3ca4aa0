package org.triptych.runner.cluster;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Makes a workflow's launchers and MapReduce tasks use the Java that a cluster's file names. */
public final class JavaHome {
  private JavaHome() {}

  /**
   * Adds to the defaults of the staged workflow in this folder, which Oozie hands to every action.
   */
  public static void addTo(Path workflow, Cluster cluster) throws IOException {
    if (cluster.javaHome() == null) {
      return;
    }
    Path file = workflow.resolve("config-default.xml");
    Configuration defaults = new Configuration(false);
    if (Files.exists(file)) {
      defaults.addResource(new ByteArrayInputStream(Files.readAllBytes(file)));
    }
    for (String key :
        List.of(
            "oozie.launcher.env",
            "yarn.app.mapreduce.am.env",
            "mapreduce.map.env",
            "mapreduce.reduce.env")) {
      String others = defaults.getRaw(key);
      defaults.set(
          key,
          (others == null ? "" : others + (key.startsWith("oozie") ? ":" : ","))
              + "JAVA_HOME="
              + cluster.javaHome());
    }
    try (OutputStream out = Files.newOutputStream(file)) {
      defaults.writeXml(out);
    }
  }
}
