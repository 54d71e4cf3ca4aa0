package org.triptych.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.triptych.formats.Samples;
import org.triptych.stack.Build;
import org.triptych.stack.HbaseServer;
import org.triptych.wordnet.WordNet;
import org.triptych.wordnet.hbase.HbaseConnections;
import org.triptych.wordnet.store.Cell;
import org.triptych.wordnet.store.HbaseAccess;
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
      Map<Boolean, List<Double>> seconds = new HashMap<>();
      // Turn about, into fresh namespaces. The first round warms both sides up.
      for (int round = 0; round < 6; round++) {
        try (Store store = open(server, round)) {
          double taken =
              Timing.median(
                  0,
                  1,
                  () -> {
                    new Mapping(wordNet, 2).load(store);
                    return store;
                  });
          seconds.computeIfAbsent(round % 2 == 0, bulk -> new ArrayList<>()).add(taken);
        }
      }
      try (Store bulk = open(server, 4);
          Store puts = open(server, 5)) {
        Timing.requireEqual(fingerprint(bulk) == fingerprint(puts), "the loaded tables");
        ToDoubleFunction<Boolean> mean =
            isBulk ->
                Samples.of(requireNonNull(seconds.get(isBulk)).subList(1, 3), Double::doubleValue)
                    .mean();
        Timing.compare(
            "Filling HBase with WordNet: buffered puts",
            mean.applyAsDouble(false),
            mean.applyAsDouble(true),
            "3 x faster");
        List<String> keys =
            new Random(1).ints(100, 0, wordNet.synsetCount()).mapToObj(wordNet::synsetId).toList();
        Callable<List<List<Cell>>> singly =
            () -> keys.stream().map(key -> bulk.row(Table.SYN_WORD, key)).toList();
        Callable<List<List<Cell>>> batched = () -> bulk.rows(Table.SYN_WORD, keys);
        Timing.requireEqual(singly.call().equals(batched.call()), "the rows");
        Timing.compare(
            "100 look-ups: one get at a time",
            Timing.median(200, 101, singly),
            Timing.median(200, 101, batched),
            "3 x faster");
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
