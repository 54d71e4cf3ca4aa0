package org.triptych.wordnet.hbase;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;
import org.triptych.steps.Stopwatch;
import org.triptych.wordnet.Lookups;
import org.triptych.wordnet.sqlite.Database;
import org.triptych.wordnet.sqlite.SqliteLookups;
import org.triptych.wordnet.sqlite.WnjpnCensus;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.StoredWordNet;
import picocli.CommandLine.Option;

/** Times the paper's queries on HBase and on both SQLite files, once all return the same rows. */
public final class TimeQueries extends DatabaseStep {
  /** HBase's client and server need thousands of calls before the JIT compiler is done. */
  private static final int WARM_UP_KEYS = 3000;

  @Option(names = "--keys", required = true, split = ",")
  private List<Integer> keyCounts;

  @Option(names = "--repeats", required = true)
  private int repeats;

  @Option(names = "--seed", required = true)
  private long seed;

  public static void main(String[] args) {
    new TimeQueries().execute(args);
  }

  @Override
  void runOn(Database indexed, Store store) throws Exception {
    Stopwatch stopwatch = new Stopwatch(repeats);
    ResultTable table =
        new ResultTable(
            "query",
            "keys",
            "rows",
            "hbase_ms",
            "hbase_ms_sd",
            "sqlite_ms",
            "sqlite_ms_sd",
            "indexed_sqlite_ms",
            "indexed_sqlite_ms_sd");
    try (Database distributed = open(DISTRIBUTED)) {
      Map<String, Lookups> stores = new LinkedHashMap<>();
      Lookups reference = new SqliteLookups(indexed);
      Lookups hbase = new StoredWordNet(store);
      stores.put("hbase", hbase);
      stores.put("sqlite", new SqliteLookups(distributed));
      stores.put("indexed_sqlite", reference);
      int most = Collections.max(keyCounts);
      for (PaperQuery query : PaperQuery.values()) {
        List<String> drawn =
            query.keys(new WnjpnCensus(indexed), seed, Math.max(most, WARM_UP_KEYS));
        query.requireSame(drawn, query.ask(reference, drawn), query.ask(hbase, drawn));
        List<String> timed = drawn.subList(0, Math.min(most, drawn.size()));
        List<Set<?>> answers = query.ask(reference, timed);
        query.requireSame(timed, answers, query.ask(new SqliteLookups(distributed), timed));
        for (int count : keyCounts.stream().filter(count -> count <= timed.size()).toList()) {
          List<Object> row =
              new ArrayList<>(
                  List.of(
                      query.label(),
                      count,
                      answers.stream().limit(count).mapToInt(Set::size).sum()));
          for (Map.Entry<String, Lookups> each : stores.entrySet()) {
            Samples seconds =
                stopwatch.time(
                    query.label() + " on " + each.getKey(),
                    count,
                    () -> query.ask(each.getValue(), timed.subList(0, count)));
            Samples millis =
                new Samples(Arrays.stream(seconds.values()).map(value -> value * 1000).toArray());
            row.addAll(List.of(millis.mean(), ResultTable.cell(millis.spread())));
          }
          table.addRow(row);
        }
      }
    }
    out.resolve("times.csv").write(table);
    out.resolve("samples.csv").write(stopwatch.samples());
  }
}
