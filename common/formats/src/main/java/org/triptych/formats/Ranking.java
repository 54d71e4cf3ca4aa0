package org.triptych.formats;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Indexes with their scores, best first. */
public record Ranking(int[] indexes, double[] scores) implements Serializable {
  public static final Ranking EMPTY = new Ranking(new int[0], new double[0]);

  public int size() {
    return indexes.length;
  }

  /** Those whose index passes the test, in the same order. */
  public Ranking where(IntPredicate index) {
    int[] places = IntStream.range(0, size()).filter(place -> index.test(indexes[place])).toArray();
    return places.length == size()
        ? this
        : new Ranking(
            Arrays.stream(places).map(place -> indexes[place]).toArray(),
            Arrays.stream(places).mapToDouble(place -> scores[place]).toArray());
  }

  /** The best {@code count}, or all if there are fewer. */
  public Ranking first(int count) {
    return count >= size()
        ? this
        : new Ranking(Arrays.copyOf(indexes, count), Arrays.copyOf(scores, count));
  }
}
