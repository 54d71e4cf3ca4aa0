package org.triptych.wordnet.hbase;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.steps.Location;
import org.triptych.wordnet.content.Content;
import org.triptych.wordnet.content.ContentWriter;
import org.triptych.wordnet.content.HbaseAccess;
import org.triptych.wordnet.store.Store;

/** Connects to HBase for the direct commands and the steps. */
public final class HbaseConnections implements HbaseAccess {
  private static final int PATIENCE_SECONDS = 8;

  @Override
  public Store open(Target target) throws IOException {
    return new HbaseStore(
        connect(settings(Source.of(target.site()))), target.namespace(), target.bulk());
  }

  @Override
  public ContentWriter.Change putByMapReduce(Target target, List<Content> items) {
    try {
      return new IndexJob(settings(Source.of(target.site())), target.namespace()).run(items);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Configuration settings(Source site) {
    Configuration settings = HBaseConfiguration.create(Location.hadoopSettings());
    try (InputStream in = site.bytes()) {
      settings.addResource(in, site.name());
      settings.size(); // Parses it now, while the stream is open.
    } catch (IOException e) {
      throw site.failure(e);
    } catch (RuntimeException e) {
      throw new InputException(site.name() + " is not an hbase-site.xml", e);
    }
    return settings;
  }

  /** Left to itself, the client would retry for many minutes. */
  static Connection connect(Configuration settings) throws IOException {
    CompletableFuture<Connection> answered = new CompletableFuture<>();
    Thread probe =
        new Thread(
            () -> {
              try {
                Connection connection = ConnectionFactory.createConnection(settings);
                try (Admin admin = connection.getAdmin()) {
                  admin.listNamespaces();
                }
                answered.complete(connection);
              } catch (IOException | RuntimeException e) {
                answered.completeExceptionally(e);
              }
            });
    probe.setDaemon(true);
    probe.start();
    try {
      return answered.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    } catch (CompletionException e) {
      throw new IOException("HBase does not answer " + route(settings) + "; is it running?");
    }
  }

  /** Where the client first asks for HBase. */
  private static String route(Configuration settings) {
    String servers = settings.get("hbase.client.bootstrap.servers");
    return servers != null
        ? "at " + servers
        : "through ZooKeeper at "
            + settings.get("hbase.zookeeper.quorum")
            + ", port "
            + settings.get("hbase.zookeeper.property.clientPort");
  }
}
