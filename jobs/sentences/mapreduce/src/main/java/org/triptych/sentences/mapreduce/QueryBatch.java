package org.triptych.sentences.mapreduce;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Workers;
import org.triptych.sentences.Kernel;
import org.triptych.sentences.lexicon.Lexicon;

/**
 * Makes a sentence cost what it cost the paper, by asking several real queries of it and not one.
 */
final class QueryBatch {
  private static final int MOST = 2000;

  private QueryBatch() {}

  /**
   * The queries that a batch is the start of: the run's own, then different sentences from all over
   * the corpus.
   */
  static List<String> candidates(List<String> own, List<String> corpus) {
    Set<List<String>> seen = new HashSet<>();
    List<String> real =
        corpus.stream().filter(line -> !line.startsWith(Prepared.GENERATED)).toList();
    // The first few of a seeded shuffle are as varied as the whole.
    List<String> others = new ArrayList<>(spread(real, MOST));
    Collections.shuffle(others, new Random(1));
    return Stream.concat(own.stream(), others.stream())
        .filter(line -> !Records.keywords(line).isEmpty() && seen.add(Records.keywords(line)))
        .toList();
  }

  /** At most so many lines, evenly spaced. */
  static List<String> spread(List<String> lines, int most) {
    int count = Math.min(most, lines.size());
    return IntStream.range(0, count)
        .mapToObj(i -> lines.get((int) ((long) i * lines.size() / count)))
        .toList();
  }

  /**
   * How many of the candidates come closest to costing each sentence of the sample this long. At
   * least one.
   */
  static int sizeFor(
      double seconds, List<String> candidates, List<String> sample, Lexicon lexicon) {
    Kernel kernel = Kernel.Kind.DIRECT.over(Records.toKeywords(sample), lexicon, Workers.ONE);
    double left = seconds * sample.size();
    int count = 0;
    do {
      long start = System.nanoTime();
      kernel.scores(Records.keywords(candidates.get(count++)));
      left -= (System.nanoTime() - start) / 1e9;
    } while (count < candidates.size() && left > (seconds * sample.size() - left) / count / 2);
    return count;
  }
}
