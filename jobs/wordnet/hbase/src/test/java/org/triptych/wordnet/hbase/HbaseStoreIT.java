package org.triptych.wordnet.hbase;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.formats.TestData;
import org.triptych.stack.HbaseServer;
import org.triptych.system.Build;
import org.triptych.wordnet.StoreContract;
import org.triptych.wordnet.content.Content;
import org.triptych.wordnet.content.ContentIndex;
import org.triptych.wordnet.content.HbaseAccess;
import org.triptych.wordnet.store.Store;

/** The store contract on a real HBase server, each test in a namespace of its own. */
@EnabledForJreRange(max = JRE.JAVA_21, disabledReason = "Hadoop needs JDK 17 or 21")
class HbaseStoreIT extends StoreContract {
  @TempDir static Path serverFolder;
  private static HbaseServer server;

  private final String namespace = "test" + UUID.randomUUID().toString().replace("-", "");

  @BeforeAll
  static void start() throws Exception {
    server = HbaseServer.start(new Build(TestData.root()), serverFolder, true);
    server.awaitReady();
  }

  @AfterAll
  static void stop() {
    server.process().stop(Duration.ZERO);
  }

  private HbaseAccess.Target target() {
    return new HbaseAccess.Target(server.siteFile(), namespace, true);
  }

  @Override
  protected Store open() throws IOException {
    return new HbaseConnections().open(target());
  }

  @Test
  void mapReduceWritesTheSameCellsAsOneProcess() throws IOException {
    List<Content> items =
        IntStream.range(0, 10_050)
            .mapToObj(i -> new Content("item\t" + i, i % 3 == 0 ? "バス" : "電車\n東尋坊", "", ""))
            .toList();
    try (Store store = loaded()) {
      ContentIndex index = new ContentIndex(store);
      index.change(() -> new HbaseConnections().putByMapReduce(target(), items));
      Set<List<Object>> byMapReduce = contentCells(store);
      index.remove(items.stream().map(Content::id).toList());
      index.put(items);
      assertThat(contentCells(store).equals(byMapReduce)).isTrue();
    }
  }
}
