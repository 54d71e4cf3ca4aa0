package org.triptych.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;

/** Ratings with log-normal histories around MovieLens 1M's, and items by Zipf's law. */
record SeededRatings(int count, int items, boolean oneUserRatedAll) {
  /** Writes them as lines of user, item and rating, and returns the number of co-occurrences. */
  double write(Path file) throws IOException {
    Random random = new Random(1);
    double cooccurrences = 0;
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int user = 0, written = 0; written < count; user++) {
        int size = (int) Math.min(3000, Math.exp(4.6 + random.nextGaussian()) + 1);
        int[] rated =
            user == 0 && oneUserRatedAll
                ? IntStream.range(0, items).toArray()
                : IntStream.generate(
                        () -> (int) (10 * Math.pow(1 + items / 10.0, random.nextDouble())) - 10)
                    .distinct()
                    .limit(size)
                    .toArray();
        for (int item : rated) {
          out.write(user + "\t" + item + "\t" + (1 + random.nextInt(5)) + "\n");
        }
        written += rated.length;
        cooccurrences += (double) rated.length * rated.length;
      }
    }
    return cooccurrences;
  }
}
