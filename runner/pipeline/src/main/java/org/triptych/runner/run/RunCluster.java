package org.triptych.runner.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.triptych.data.FolderChecksum;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.vagrant.Machines;
import org.triptych.system.Folders;

/**
 * The cluster on which an experiment runs.
 *
 * @param settings a checksum of its Hadoop's and HBase's settings
 * @param machines if it is a paper's, which the run brings up when a step needs it
 */
public record RunCluster(Cluster description, String settings, Optional<Machines> machines) {
  /** One that is running, as its file describes it. */
  static RunCluster of(Cluster cluster) throws IOException {
    return new RunCluster(
        cluster,
        checksum(
            Path.of(cluster.hadoopConf()), Optional.ofNullable(cluster.hbaseSite()).map(Path::of)),
        Optional.empty());
  }

  /** A paper's, which is known without building it: a run that reuses every step builds none. */
  static RunCluster of(Machines machines) throws IOException, InterruptedException {
    Path conf = Files.createTempDirectory("triptych-conf");
    try {
      machines.writeMasterConf(conf);
      return new RunCluster(
          machines.describe(),
          checksum(conf, Optional.of(conf.resolve("hbase-site.xml")).filter(Files::exists)),
          Optional.of(machines));
    } finally {
      Folders.delete(conf);
    }
  }

  private static String checksum(Path conf, Optional<Path> hbaseSite) throws IOException {
    return FolderChecksum.of(conf)
        + (hbaseSite.isEmpty() ? "" : "; " + FolderChecksum.of(hbaseSite.get()));
  }
}
