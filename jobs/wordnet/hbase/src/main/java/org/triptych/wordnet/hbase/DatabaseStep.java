package org.triptych.wordnet.hbase;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.triptych.steps.Location;
import org.triptych.steps.Step;
import org.triptych.wordnet.sqlite.Database;
import org.triptych.wordnet.store.Store;
import picocli.CommandLine.Option;

/** A step that works with both the prepared SQLite files and HBase. */
abstract class DatabaseStep extends Step {
  /** The file as the paper ran it, with a scan for each key. */
  static final String SCANNED = "wnjpn.db";

  /** The file as its makers released it; only there if the run has that. */
  static final String RELEASED = "wnjpn-released.db";

  /** With the indexes that other releases are known to have. */
  static final String KNOWN = "wnjpn-known.db";

  static final String INDEXED = "wnjpn-indexed.db";

  @Option(names = "--databases", required = true)
  private Location databases;

  @Option(names = "--hbase-site", required = true)
  private Location hbaseSite;

  abstract void runOn(Database indexed, Store hbase) throws Exception;

  @Override
  protected final void run() throws Exception {
    try (Database indexed = open(INDEXED);
        Store hbase = connect(hbaseSite)) {
      runOn(indexed, hbase);
    }
  }

  static Store connect(Location site) throws IOException {
    return new HbaseStore(
        HbaseConnections.connect(HbaseConnections.settings(site.source())), "triptych", true);
  }

  boolean has(String name) throws IOException {
    return databases.resolve(name).exists();
  }

  Database open(String name) throws IOException {
    return open(databases, name);
  }

  /** SQLite needs a local file, so the database is copied to one. */
  static Database open(Location databases, String name) throws IOException {
    Path copy = Files.createTempFile("wnjpn", ".db");
    copy.toFile().deleteOnExit();
    return Database.read(databases.resolve(name).copyTo(copy), name);
  }
}
