package org.triptych.benchmarks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.triptych.formats.Workers;
import org.triptych.sentences.Kernel;
import org.triptych.sentences.Keywords;
import org.triptych.sentences.SentenceScore;
import org.triptych.sentences.lexicon.Lexicon;

/**
 * The paper's kernel with the obvious improvement: each word pair is scored once, and kept for all
 * later queries.
 */
final class CachedPairs implements Kernel {
  private final Keywords sentences;
  private final Lexicon lexicon;

  /** By query word, its units plus 1 with each word of the corpus; 0 where not known yet. */
  private final Map<String, int[]> known = new HashMap<>();

  CachedPairs(Keywords sentences, Lexicon lexicon) {
    this.sentences = sentences;
    this.lexicon = lexicon;
  }

  @Override
  public double[] scores(List<String> query) {
    int[][] rows =
        query.stream()
            .map(word -> known.computeIfAbsent(word, any -> new int[sentences.vocabulary().size()]))
            .toArray(int[][]::new);
    double[] scores = new double[sentences.size()];
    Workers.allCores()
        .forEach(
            scores.length,
            () ->
                sentence ->
                    scores[sentence] =
                        score(
                            query,
                            rows,
                            sentences.starts()[sentence],
                            sentences.starts()[sentence + 1]));
    return scores;
  }

  private double score(List<String> query, int[][] rows, int from, int to) {
    int[] bestOfQuery = new int[rows.length];
    long ofSentence = 0;
    for (int at = from; at < to; at++) {
      int word = sentences.words()[at];
      int best = 0;
      for (int i = 0; i < rows.length; i++) {
        if (rows[i][word] == 0) {
          rows[i][word] =
              1
                  + SentenceScore.units(
                      lexicon.similarity(query.get(i), sentences.vocabulary().get(word)));
        }
        best = Math.max(best, rows[i][word] - 1);
        bestOfQuery[i] = Math.max(bestOfQuery[i], rows[i][word] - 1);
      }
      ofSentence += best;
    }
    long ofQuery = 0;
    for (int units : bestOfQuery) {
      ofQuery += units;
    }
    return SentenceScore.of(ofQuery, rows.length, ofSentence, to - from);
  }
}
