package org.triptych.sentences.mapreduce;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Workers;
import org.triptych.sentences.Kernel;
import org.triptych.sentences.lexicon.Lexicon;

/**
 * Turns records into scores, alike in one process and in a mapper.
 *
 * @param closestOnly keeps one score of each sentence, that for its closest query, so that a batch
 *     of queries adds work and no output
 */
record Scorer(Kernel.Kind kernel, boolean closestOnly) {
  Stream<Scored> scores(Lexicon lexicon, List<String> queries, List<String> sentences) {
    Kernel scoring = kernel.over(Records.toKeywords(sentences), lexicon, Workers.ONE);
    IntFunction<double[]> scoresOf = query -> scoring.scores(Records.keywords(queries.get(query)));
    if (!closestOnly) {
      return IntStream.range(0, queries.size())
          .boxed()
          .flatMap(query -> lines(sentences, any -> query, scoresOf.apply(query)));
    }
    double[] best = scoresOf.apply(0);
    int[] closest = new int[best.length];
    for (int query = 1; query < queries.size(); query++) {
      double[] scores = scoresOf.apply(query);
      for (int i = 0; i < best.length; i++) {
        if (scores[i] > best[i]) {
          best[i] = scores[i];
          closest[i] = query;
        }
      }
    }
    return lines(sentences, i -> closest[i], best);
  }

  private static Stream<Scored> lines(
      List<String> sentences, IntUnaryOperator query, double[] scores) {
    return IntStream.range(0, scores.length)
        .mapToObj(i -> new Scored(query.applyAsInt(i), Records.id(sentences.get(i)), scores[i]));
  }
}
