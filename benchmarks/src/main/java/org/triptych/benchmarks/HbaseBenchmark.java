package org.triptych.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.triptych.stack.HbaseServer;
import org.triptych.system.Build;
import org.triptych.wordnet.WordNet;
import org.triptych.wordnet.content.HbaseAccess;
import org.triptych.wordnet.hbase.HbaseConnections;
import org.triptych.wordnet.store.Cell;
import org.triptych.wordnet.store.Mapping;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.Table;

/** Loading and reading on a real standalone HBase. */
record HbaseBenchmark(Path scratch) {
  void run() throws Exception {
    WordNet wordNet = WordNet.of(WordnetBenchmark.lemmas(), true);
    HbaseServer server =
        HbaseServer.start(new Build(Timing.root()), scratch.resolve("hbase"), true);
    try {
      server.awaitReady();
      // Into a fresh namespace each time.
      AtomicInteger loads = new AtomicInteger();
      Function<Integer, Race.Side> load =
          odd ->
              () -> {
                try (Store store = open(server, loads.getAndIncrement() / 2 * 2 + odd)) {
                  return Race.timed(
                          () -> {
                            new Mapping(wordNet, 2).load(store);
                            return store;
                          })
                      .seconds();
                }
              };
      new Race(1, 5)
          .between("Filling HBase by bulk load beside buffered puts", load.apply(1), load.apply(0));
      try (Store bulk = open(server, 4);
          Store puts = open(server, 5)) {
        Timing.requireEqual(fingerprint(bulk) == fingerprint(puts), "the loaded tables");

        List<String> keys =
            new Random(1).ints(100, 0, wordNet.synsetCount()).mapToObj(wordNet::synsetId).toList();
        Callable<List<List<Cell>>> singly =
            () -> keys.stream().map(key -> bulk.row(Table.SYN_WORD, key)).toList();
        Callable<List<List<Cell>>> batched = () -> bulk.rows(Table.SYN_WORD, keys);
        Timing.requireEqual(singly.call().equals(batched.call()), "the rows");
        // Thousands of calls warm the client and the server; a round of one would be mostly its
        // pause.
        new Race(15, 15)
            .run(
                "20 times 100 look-ups beside one get at a time",
                Timing.repeated(20, singly),
                Timing.repeated(20, batched));
      }
    } finally {
      server.process().stop(Duration.ZERO);
    }
  }

  private static Store open(HbaseServer server, int round) throws IOException {
    return new HbaseConnections()
        .open(new HbaseAccess.Target(server.siteFile(), "round" + round, round % 2 == 0));
  }

  private static long fingerprint(Store store) {
    AtomicLong sum = new AtomicLong();
    Stream.of(Table.LOOKUP, Table.WORD_SYN, Table.SYN_WORD)
        .forEach(table -> store.scan(table, (key, row) -> sum.addAndGet(Objects.hash(key, row))));
    return sum.get();
  }
}
