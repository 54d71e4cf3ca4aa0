package org.triptych.wordnet.hbase;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.triptych.evaluation.Scorecard;
import org.triptych.formats.ResultTable;
import org.triptych.steps.Location;
import org.triptych.steps.Step;
import org.triptych.wordnet.WordNet;
import org.triptych.wordnet.content.Content;
import org.triptych.wordnet.content.ContentIndex;
import org.triptych.wordnet.pairs.LabelledPairs;
import org.triptych.wordnet.quality.LabelledContent;
import org.triptych.wordnet.quality.SearchQuality;
import org.triptych.wordnet.search.Search;
import org.triptych.wordnet.sqlite.Database;
import org.triptych.wordnet.sqlite.WnjpnReader;
import org.triptych.wordnet.store.EmbeddedStore;
import org.triptych.wordnet.store.Store;
import picocli.CommandLine.Option;

/** Rates the search and Wu-Palmer on whichever labelled sets the run has. It needs no HBase. */
public final class RateSearch extends Step {
  @Option(names = "--databases", required = true)
  private Location databases;

  @Option(names = "--queries", required = true)
  private Location queries;

  @Option(names = "--content")
  private Map<String, Location> contents = new LinkedHashMap<>();

  @Option(names = "--word-pairs", required = true)
  private Location wordPairs;

  @Option(names = "--items", required = true)
  private int items;

  @Option(names = "--depth", required = true)
  private int depth;

  @Option(names = "--seed", required = true)
  private long seed;

  public static void main(String[] args) {
    new RateSearch().execute(args);
  }

  @Override
  protected void run() throws IOException {
    SearchQuality quality = new SearchQuality();
    ResultTable words = Scorecard.newTable();
    Map<String, Location> present = Location.present(contents);
    if (!present.isEmpty() || wordPairs.exists()) {
      try (Database database = DatabaseStep.open(databases, DatabaseStep.SCANNED)) {
        WordNet wordNet = WnjpnReader.read(database);
        if (!present.isEmpty()) {
          rateSearch(wordNet, present, quality);
        }
        for (Location file : wordPairs.exists() ? wordPairs.list() : List.<Location>of()) {
          if (file.source().hasExtension(".csv")) {
            SearchQuality.rateWords(
                wordNet,
                LabelledPairs.read(file.source(), false),
                new Scorecard(words, file.path().getName()));
          }
        }
      }
    }
    out.resolve("ranking.csv").write(quality.ranking());
    out.resolve("thresholds.csv").write(quality.thresholds());
    out.resolve("words.csv").write(words);
  }

  private void rateSearch(WordNet wordNet, Map<String, Location> sets, SearchQuality quality) {
    try (Store store = EmbeddedStore.inMemory()) {
      ContentIndex index = new ContentIndex(store);
      index.load(wordNet, depth);
      sets.forEach(
          (set, file) -> {
            LabelledContent content =
                LabelledContent.read(
                    file.source(),
                    LabelledContent.keywords(queries.source(), set, "report"),
                    seed,
                    items);
            index.put(content.items());
            quality.add(set, content, new Search(store));
            index.remove(content.items().stream().map(Content::id).toList());
          });
    }
  }
}
