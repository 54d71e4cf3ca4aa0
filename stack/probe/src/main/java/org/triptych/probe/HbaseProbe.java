package org.triptych.probe;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.triptych.steps.Location;

/** Reads from HBase as a step would. It makes no table. */
final class HbaseProbe {
  private HbaseProbe() {}

  static String run(Location site) throws IOException {
    Configuration settings = org.apache.hadoop.hbase.HBaseConfiguration.create();
    try (InputStream file = site.source().bytes()) {
      settings.addResource(new java.io.ByteArrayInputStream(file.readAllBytes()));
    }
    settings.setInt("hbase.client.retries.number", 3);
    try (org.apache.hadoop.hbase.client.Connection hbase =
            ConnectionFactory.createConnection(settings);
        Admin admin = hbase.getAdmin()) {
      return "a step reached HBase "
          + admin.getClusterMetrics().getHBaseVersion()
          + ", which has "
          + admin.listTableNames().length
          + " tables";
    }
  }
}
