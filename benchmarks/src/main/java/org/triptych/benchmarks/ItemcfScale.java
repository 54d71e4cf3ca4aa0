package org.triptych.benchmarks;

import java.nio.file.Path;
import org.triptych.formats.Source;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Neighbours;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Training;

/** Trains on up to 10 million seeded ratings of 50,000 items, with the whole command in 2 GB. */
record ItemcfScale(Path scratch) {
  private static final int ITEMS = 50_000;

  void run() throws Exception {
    measure(1_000_000, false);
    measure(3_000_000, false);
    measure(10_000_000, false);
    measure(10_000_000, true);
  }

  private void measure(int count, boolean oneUserRatedAll) throws Exception {
    Path file = scratch.resolve("ratings.tsv");
    double cooccurrences = new SeededRatings(count, ITEMS, oneUserRatedAll).write(file);
    double command =
        Timing.median(
            0,
            1,
            () ->
                Timing.triptych(
                    "2g",
                    "itemcf",
                    "train",
                    "--ratings",
                    file,
                    "--model",
                    scratch.resolve("model")));
    Ratings ratings = Ratings.read(Source.of(file));
    double training =
        Timing.median(
            1,
            1,
            () -> Neighbours.train(ratings, Training.paper(ItemcfBenchmark.K), Workers.allCores()));
    Timing.say(
        "%,d ratings, %,d items%s: %.2f billion co-occurrences, training %.2f s (%.2f ns each),"
            + " whole command %.1f s",
        ratings.count(),
        ratings.items().size(),
        oneUserRatedAll ? ", one user rated all" : "",
        cooccurrences / 1e9,
        training,
        training / cooccurrences * 1e9,
        command);
  }
}
