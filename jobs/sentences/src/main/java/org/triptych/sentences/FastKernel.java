package org.triptych.sentences;

import java.util.Arrays;
import java.util.List;
import org.triptych.formats.Workers;

/** Scores the query against the vocabulary once; a sentence then needs only table look-ups. */
final class FastKernel implements Kernel {
  private final Keywords sentences;
  private final Vocabulary vocabulary;
  private final Workers workers;

  FastKernel(Keywords sentences, Lexicon lexicon, Workers workers) {
    this.sentences = sentences;
    this.vocabulary = new Vocabulary(sentences.vocabulary(), lexicon);
    this.workers = workers;
  }

  @Override
  public double[] scores(List<String> query) {
    int[][] table = new int[query.size()][];
    workers.forEach(table.length, () -> row -> table[row] = vocabulary.scores(query.get(row)));
    int[] bestByWord = new int[sentences.vocabulary().size()];
    for (int[] row : table) {
      Arrays.setAll(bestByWord, word -> Math.max(bestByWord[word], row[word]));
    }
    double[] scores = new double[sentences.size()];
    workers.forEach(
        scores.length, () -> sentence -> scores[sentence] = score(table, bestByWord, sentence));
    return scores;
  }

  private double score(int[][] table, int[] bestByWord, int sentence) {
    int[] words = sentences.words();
    int from = sentences.starts()[sentence];
    int to = sentences.starts()[sentence + 1];
    long ofQuery = 0;
    for (int[] row : table) {
      int best = 0;
      for (int at = from; at < to; at++) {
        best = Math.max(best, row[words[at]]);
      }
      ofQuery += best;
    }
    long ofSentence = 0;
    for (int at = from; at < to; at++) {
      ofSentence += bestByWord[words[at]];
    }
    return SentenceScore.of(ofQuery, table.length, ofSentence, to - from);
  }
}
