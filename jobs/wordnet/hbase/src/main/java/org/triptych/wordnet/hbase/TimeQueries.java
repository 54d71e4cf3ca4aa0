package org.triptych.wordnet.hbase;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;
import org.triptych.steps.Stopwatch;
import org.triptych.steps.Timings;
import org.triptych.wordnet.Lookups;
import org.triptych.wordnet.sqlite.Database;
import org.triptych.wordnet.sqlite.SqliteLookups;
import org.triptych.wordnet.sqlite.WnjpnCensus;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.StoredWordNet;
import picocli.CommandLine.Option;

/** Times the paper's queries on HBase and on each SQLite file, which must return the same rows. */
public final class TimeQueries extends DatabaseStep {
  /** The keys to draw from. Checking them all is also the start of HBase's warm-up. */
  private static final int KEYS = 2000;

  private static final int WARM_UP_KEYS = 100;

  @Option(names = "--keys", required = true, split = ",")
  private List<Integer> keyCounts;

  @Option(names = "--repeats", required = true)
  private int repeats;

  @Option(names = "--time-budget")
  private double budget = 2;

  @Option(names = "--seed", required = true)
  private long seed;

  private static final List<String> KEYS_OF_A_ROW = List.of("query", "keys");

  private final Timings timings =
      new Timings(
          KEYS_OF_A_ROW, List.of("hbase_ms", "sqlite_ms", "known_sqlite_ms", "indexed_sqlite_ms"));
  private final Timings releasedTimings =
      new Timings(KEYS_OF_A_ROW, List.of("hbase_ms", "released_sqlite_ms"));
  private final ResultTable table = means(timings);
  private final ResultTable releasedTable = means(releasedTimings);

  public static void main(String[] args) {
    new TimeQueries().execute(args);
  }

  @Override
  void runOn(Database indexed, Store store) throws Exception {
    Stopwatch stopwatch = new Stopwatch(repeats, budget);

    try (Database scanned = open(SCANNED);
        Database known = open(KNOWN);
        Database released = has(RELEASED) ? open(RELEASED) : null) {
      Map<String, Lookups> stores = new LinkedHashMap<>();
      stores.put("hbase", new StoredWordNet(store));
      stores.put("sqlite", new SqliteLookups(scanned));
      stores.put("known_sqlite", SqliteLookups.bySynset1(known));
      stores.put("indexed_sqlite", new SqliteLookups(indexed));
      if (released != null) {
        stores.put("released_sqlite", SqliteLookups.bySynset1(released));
      }
      List<KeyBatches> all = new ArrayList<>();
      for (PaperQuery query : PaperQuery.values()) {
        List<String> keys =
            query.keys(
                new WnjpnCensus(indexed),
                seed,
                Math.max(Collections.max(keyCounts) * repeats, KEYS));
        List<Set<?>> answers = query.ask(new SqliteLookups(indexed), keys);
        // A query that finds nothing does none of the work that the paper timed.
        if (query.requireSame(keys, answers, query.ask(new StoredWordNet(store), keys)) > 0) {
          all.add(new KeyBatches(query, keys, answers));
        }
      }
      for (KeyBatches batches : all) {
        boolean settled = warmUp(stopwatch, batches, stores);
        for (int count : keyCounts) {
          race(stopwatch, batches, count, stores, settled);
        }
      }
    }
    out.resolve("times.csv").write(table);
    out.resolve("rounds.csv").write(timings.rounds());
    if (has(RELEASED)) {
      out.resolve("released.csv").write(releasedTable);
      out.resolve("released_rounds.csv").write(releasedTimings.rounds());
    }
    out.resolve("samples.csv").write(stopwatch.samples());
  }

  private static ResultTable means(Timings timings) {
    return new ResultTable(
        Stream.of(KEYS_OF_A_ROW, List.of("mean_rows"), timings.meanColumns(), List.of("settled"))
            .flatMap(List::stream)
            .toList());
  }

  private static String name(KeyBatches batches, String store) {
    return batches.query().label() + " on " + store;
  }

  private static boolean warmUp(
      Stopwatch stopwatch, KeyBatches batches, Map<String, Lookups> stores) throws Exception {
    boolean settled = true;
    for (Map.Entry<String, Lookups> store : stores.entrySet()) {
      // Without indexes, one key takes as long as a hundred do elsewhere.
      List<String> keys =
          batches.first(
              Set.of("hbase", "known_sqlite", "indexed_sqlite").contains(store.getKey())
                  ? WARM_UP_KEYS
                  : 1);
      settled &=
          stopwatch.warmUp(
              name(batches, store.getKey()),
              keys.size(),
              () -> batches.query().ask(store.getValue(), keys));
    }
    return settled;
  }

  /** Each round takes the next keys, so that no one draw decides the figure. */
  private void race(
      Stopwatch stopwatch,
      KeyBatches batches,
      int count,
      Map<String, Lookups> stores,
      boolean settled)
      throws Exception {
    Map<String, Stopwatch.Work> contenders = new LinkedHashMap<>();
    stores.forEach((name, store) -> contenders.put(name(batches, name), () -> batches.ask(store)));
    List<Integer> rows = new ArrayList<>();
    Map<String, Samples> seconds =
        stopwatch.race(count, contenders, () -> rows.add(batches.next(count)));
    batches.checkAnswers();
    Map<String, Samples> millis = new HashMap<>();
    stores
        .keySet()
        .forEach(
            name ->
                millis.put(
                    name + "_ms",
                    new Samples(
                        Arrays.stream(requireNonNull(seconds.get(name(batches, name))).values())
                            .map(value -> value * 1000)
                            .toArray())));
    int counted = seconds.values().iterator().next().values().length;
    List<Object> key = List.of(batches.query().label(), count);
    double meanRows =
        Samples.of(rows.subList(rows.size() - counted, rows.size()), Integer::doubleValue).mean();
    Function<Timings, List<?>> row =
        of ->
            Stream.of(key, List.of(meanRows), of.add(key, millis), List.of(settled ? "yes" : "no"))
                .flatMap(List::stream)
                .toList();
    table.addRow(row.apply(timings));
    releasedTable.addRow(row.apply(releasedTimings));
  }
}
