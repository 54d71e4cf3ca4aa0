package org.triptych.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.triptych.formats.Source;
import org.triptych.wordnet.WordNet;
import org.triptych.wordnet.content.ContentIndex;
import org.triptych.wordnet.quality.LabelledContent;
import org.triptych.wordnet.quality.SearchQuality;
import org.triptych.wordnet.search.Search;
import org.triptych.wordnet.search.SearchTuning;
import org.triptych.wordnet.store.EmbeddedStore;
import org.triptych.wordnet.store.Store;

/** Rates the tuned search on the {@code tune} keywords, changing one parameter at a time. */
record WordnetTuning(Path data) {
  /** The other values of each parameter, in the order of {@link SearchTuning}. */
  private static final double[][] OTHERS = {
    {0.1, 0.4, 1}, {0.5, 1}, {25, 100}, {50, 200}, {0, 0.6, 0.9}, {0, 0.7}, {1, 3}
  };

  private static List<SearchTuning> tunings() {
    SearchTuning t = SearchTuning.CHOSEN;
    List<SearchTuning> all = new ArrayList<>(List.of(t));
    for (int changed = 0; changed < OTHERS.length; changed++) {
      for (double value : OTHERS[changed]) {
        double[] x = {
          t.synonym(),
          t.decay(),
          t.feedbackItems(),
          t.feedbackWords(),
          t.feedbackShare(),
          t.conceptShare(),
          t.rounds()
        };
        x[changed] = value;
        all.add(new SearchTuning(x[0], x[1], (int) x[2], (int) x[3], x[4], x[5], (int) x[6]));
      }
    }
    return all;
  }

  void run() {
    SearchTuning t = SearchTuning.CHOSEN;
    Map<SearchTuning, SearchQuality> trials = new LinkedHashMap<>();
    tunings().forEach(tuning -> trials.put(tuning, new SearchQuality()));

    Store store = EmbeddedStore.inMemory();
    ContentIndex index = new ContentIndex(store);
    index.load(WordNet.of(WordnetBenchmark.lemmas(), true), 2);
    Source queries =
        Timing.dataFile(Timing.root().resolve("data"), "content-queries", "queries.tsv");
    // Three more model-written keywords for each of those categories.
    Source more = Source.of(Timing.root().resolve("benchmarks/tuning-keywords.tsv"));
    for (List<String> set :
        List.of(List.of("fukui-spots", "spots.tsv"), List.of("kyoto-articles", "articles.tsv"))) {
      Source file = Timing.dataFile(data, set.get(0), set.get(1));
      // The larger set comes second and takes over every id of the first.
      index.put(LabelledContent.read(file, Map.of(), 1, Integer.MAX_VALUE).items());
      for (String split : List.of("tune", "tune1", "tune2", "tune3")) {
        LabelledContent content =
            LabelledContent.read(
                file,
                LabelledContent.keywords(split.equals("tune") ? queries : more, set.get(0), split),
                1,
                Integer.MAX_VALUE);
        trials.forEach(
            (tuning, quality) ->
                quality.add(set.get(0) + " " + split, content, new Search(store, tuning)));
      }
    }
    trials.forEach(
        (tuning, quality) ->
            Timing.say(
                "%s %s",
                tuning,
                quality.ranking().records().stream()
                    .filter(
                        row ->
                            "all".equals(row.get("set"))
                                && (tuning.equals(t) || "tuned".equals(row.get("method"))))
                    .map(
                        row ->
                            row.get("method") + " " + row.get("measure") + " " + row.get("value"))
                    .toList()));
  }
}
