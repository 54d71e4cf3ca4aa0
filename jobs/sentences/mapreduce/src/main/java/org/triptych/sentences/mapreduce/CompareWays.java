package org.triptych.sentences.mapreduce;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.triptych.formats.ResultTable;
import org.triptych.sentences.Kernel;
import org.triptych.steps.Location;
import picocli.CommandLine.Option;

/** Fails unless one process, the two passes and the word-pair job agree on a small corpus. */
public final class CompareWays extends ScoringStep {
  @Option(names = "--sentences", required = true)
  private int size;

  public static void main(String[] args) {
    new CompareWays().execute(args);
  }

  @Override
  protected void run() throws IOException, InterruptedException {
    List<String> queries = Records.read(prepared().queries());
    List<String> sentences = prepared().firstSentences(size);
    Location small = out.resolve("sentences.txt");
    Records.write(small, sentences);
    new WordPairJob(lexicon(), jobs())
        .run(queries, sentences, out.resolve("pairs"), out.resolve("scores"));

    Map<String, List<Scored>> ways = new LinkedHashMap<>();
    ways.put(
        "one_process",
        new OneProcess(lexicon().load(), Kernel.Kind.DIRECT, 1).run(queries, sentences));
    ways.put(
        "two_passes",
        bothPasses(jobs(), prepared().queries(), small, new Scorer(Kernel.Kind.FAST, false)));
    ways.put("word_pairs", new BestPass(jobs(), 1).run(out.resolve("scores"), out.resolve("best")));
    if (Set.copyOf(ways.values()).size() > 1) {
      throw new IllegalStateException("the three ways disagree: " + ways);
    }
    ResultTable table = new ResultTable("way", "sentences", "query", "best_id", "score");
    ways.forEach(
        (way, matches) ->
            matches.forEach(
                best ->
                    table.add(way, sentences.size(), best.query() + 1, best.id(), best.score())));
    out.resolve("agreement.csv").write(table);
  }
}
