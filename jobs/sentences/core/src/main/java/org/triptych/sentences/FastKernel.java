package org.triptych.sentences;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.TopK;
import org.triptych.formats.Workers;
import org.triptych.sentences.lexicon.Lexicon;

/** The paper's score from table look-ups alone. */
final class FastKernel extends PrunedKernel {
  private final Vocabulary vocabulary;

  /** Made for the first search, as scoring every sentence has no use for it. */
  private @Nullable PackedSentences packed;

  FastKernel(Keywords sentences, Lexicon lexicon, Workers workers) {
    super(sentences, workers);
    vocabulary = new Vocabulary(sentences.vocabulary(), lexicon);
  }

  @Override
  protected Supplier<Scorer> prepare(List<String> query) {
    if (vocabulary.pieces(query).size() > 1) {
      return prepareInPieces(query);
    }
    Vocabulary.Table table = vocabulary.score(query, workers);
    return new QueryTables(query, table)::scorer;
  }

  private synchronized PackedSentences packed() {
    if (packed == null) {
      packed = PackedSentences.of(sentences, word -> ScoreBounds.code(vocabulary, word));
    }
    return packed;
  }

  /** Scores every sentence against one piece of the query after another. */
  private Supplier<Scorer> prepareInPieces(List<String> query) {
    int[] starts = sentences.starts();
    int[] words = sentences.words();
    int[] byWord = new int[sentences.vocabulary().size()];
    long[] ofQuery = new long[sentences.size()];
    for (List<String> piece : vocabulary.pieces(query)) {
      Vocabulary.Table table = vocabulary.score(piece, workers);
      table.raise(byWord);
      workers.forEach(
          ofQuery.length,
          () -> {
            int[] best = new int[piece.size()];
            return sentence -> {
              table.columnMaxima(words, starts[sentence], starts[sentence + 1], best);
              ofQuery[sentence] += Arrays.stream(best).asLongStream().sum();
            };
          });
    }
    return () ->
        (sentence, threshold) ->
            SentenceScore.of(
                ofQuery[sentence],
                query.size(),
                Arrays.stream(words, starts[sentence], starts[sentence + 1])
                    .mapToLong(word -> byWord[word])
                    .sum(),
                starts[sentence + 1] - starts[sentence]);
  }

  /** What the threads share for one query. */
  private final class QueryTables {
    private final List<String> query;
    private final Vocabulary.Table table;
    private final int[] maxima;
    private @Nullable ScoreBounds bounds;

    QueryTables(List<String> query, Vocabulary.Table table) {
      this.query = query;
      this.table = table;
      maxima = table.rowMaxima();
    }

    synchronized ScoreBounds bounds() {
      if (bounds == null) {
        bounds = new ScoreBounds(packed(), vocabulary, query, table, maxima);
      }
      return bounds;
    }

    Scorer scorer() {
      int[] best = new int[table.width()];
      return new Scorer() {
        @Override
        public double score(int sentence, double threshold) {
          return exact(sentence, best);
        }

        @Override
        public void scan(int from, int to, TopK top) {
          bounds().scan(from, to, top, sentence -> top.offer(sentence, exact(sentence, best)));
        }
      };
    }

    private double exact(int sentence, int[] best) {
      int[] words = sentences.words();
      int from = sentences.starts()[sentence];
      int to = sentences.starts()[sentence + 1];
      table.columnMaxima(words, from, to, best);
      long ofQuery = 0;
      for (int units : best) {
        ofQuery += units;
      }
      long ofSentence = 0;
      for (int at = from; at < to; at++) {
        ofSentence += maxima[table.rowByWord()[words[at]]];
      }
      return SentenceScore.of(ofQuery, best.length, ofSentence, to - from);
    }
  }
}
