package org.triptych.stack.hbase;

import java.nio.file.Path;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.LocalHBaseCluster;
import org.apache.hadoop.hbase.util.JVMClusterUtil.MasterThread;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.zookeeper.server.NettyServerCnxnFactory;
import org.apache.zookeeper.server.embedded.ExitHandler;
import org.apache.zookeeper.server.embedded.ZooKeeperServerEmbedded;
import org.slf4j.LoggerFactory;

/**
 * ZooKeeper, a master and a region server in one process, by the {@code hbase-site.xml} on the
 * class path. HBase's own standalone mode does the same, but its ZooKeeper has no TLS.
 */
public final class GuardedCluster {
  private GuardedCluster() {}

  public static void main(String[] args) {
    int status = 1;
    try {
      Configuration settings = HBaseConfiguration.create();
      OwnerKey.write(Path.of(settings.get("hbase.rpc.tls.keystore.location")));
      startZooKeeper(settings);
      status = runHbase(settings);
    } catch (Throwable e) {
      LoggerFactory.getLogger(GuardedCluster.class).error("HBase cannot run", e);
    }
    // The other servers' threads would keep the process alive without a master.
    System.exit(status);
  }

  private static void startZooKeeper(Configuration settings) throws Exception {
    Properties zoo = new Properties();
    zoo.putAll(settings.getPropsWithPrefix("hbase.zookeeper.property."));
    // What clients know as the port is opened for TLS alone.
    zoo.put("secureClientPort", zoo.remove("clientPort"));
    zoo.put("secureClientPortAddress", zoo.remove("clientPortAddress"));
    zoo.put("serverCnxnFactory", NettyServerCnxnFactory.class.getName());
    zoo.put("ssl.clientAuth", "need");
    zoo.put("admin.enableServer", "false");
    zoo.put("tickTime", "2000");
    // In kilobytes. By default each start would begin a log of 64 MB.
    zoo.put("preAllocSize", "100");
    ZooKeeperServerEmbedded.builder()
        .baseDir(Path.of(settings.get("hbase.tmp.dir")))
        .configuration(zoo)
        .exitHandler(ExitHandler.EXIT)
        .build()
        .start();
  }

  /** Returns the exit status, once the master has ended. */
  private static int runHbase(Configuration settings) throws Exception {
    // Lets two servers register their metrics in one process.
    DefaultMetricsSystem.setMiniClusterMode(true);
    LocalHBaseCluster cluster = new LocalHBaseCluster(settings);
    cluster.startup();
    MasterThread master = cluster.getMasters().get(0);
    master.join();
    return master.getMaster().isAborted() ? 1 : 0;
  }
}
