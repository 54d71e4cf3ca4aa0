package org.triptych.wordnet.hbase;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.triptych.formats.ResultTable;
import org.triptych.wordnet.WordNet;
import org.triptych.wordnet.content.ContentIndex;
import org.triptych.wordnet.sqlite.Database;
import org.triptych.wordnet.sqlite.SqliteLookups;
import org.triptych.wordnet.sqlite.WnjpnCensus;
import org.triptych.wordnet.sqlite.WnjpnReader;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.StoredWordNet;
import org.triptych.wordnet.store.Table;
import picocli.CommandLine.Option;

/** Fills the paper's tables, then checks their counts and a sample against SQLite. */
public final class MapToHbase extends DatabaseStep {
  @Option(names = "--depth", required = true)
  private int depth;

  @Option(names = "--sample", required = true)
  private int sample;

  @Option(names = "--seed", required = true)
  private long seed;

  public static void main(String[] args) {
    new MapToHbase().execute(args);
  }

  @Override
  void runOn(Database indexed, Store hbase) throws IOException {
    WordNet wordNet = WnjpnReader.read(indexed);
    WnjpnCensus census = new WnjpnCensus(indexed);
    CompletableFuture<Map<Table, Long>> expected =
        CompletableFuture.supplyAsync(() -> census.cells(depth));
    new ContentIndex(hbase).load(wordNet, depth);

    ResultTable checks = new ResultTable("check", "sqlite", "hbase");
    // Client and server take turns in a scan, so the tables are counted side by side.
    Map<Table, CompletableFuture<Long>> counted =
        expected.join().keySet().stream()
            .collect(
                Collectors.toMap(
                    table -> table,
                    table ->
                        CompletableFuture.supplyAsync(
                            () -> hbase.countCells(table), task -> new Thread(task).start())));
    expected
        .join()
        .forEach(
            (table, cells) -> {
              long stored = requireNonNull(counted.get(table)).join();
              if (stored != cells) {
                throw new IllegalStateException(
                    table.label() + " has " + stored + " cells, but SQLite gives " + cells);
              }
              checks.add("cells of " + table.label(), cells, stored);
            });
    for (PaperQuery query : PaperQuery.values()) {
      List<String> keys = query.keys(census, seed, sample);
      int rows =
          query.requireSame(
              keys,
              query.ask(new SqliteLookups(indexed), keys),
              query.ask(new StoredWordNet(hbase), keys));
      checks.add("rows of " + query.label() + " for " + keys.size() + " keys", rows, rows);
    }
    out.resolve("mapping.csv").write(checks);
  }
}
