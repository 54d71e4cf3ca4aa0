package org.triptych.wordnet.content;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.triptych.wordnet.store.Store;

/**
 * Reaches HBase without depending on it. The implementation is found through {@link ServiceLoader}.
 */
public interface HbaseAccess {
  /**
   * Where the tables are.
   *
   * @param site an {@code hbase-site.xml}
   * @param bulk whether to load by writing HBase's files, which needs access to its file system
   */
  record Target(Path site, String namespace, boolean bulk) {}

  /** Connects, or says within seconds that HBase does not answer. */
  Store open(Target target) throws IOException;

  /**
   * Adds or replaces items by a MapReduce job, between the marks that {@link ContentIndex} sets.
   */
  ContentWriter.Change putByMapReduce(Target target, List<Content> items);
}
