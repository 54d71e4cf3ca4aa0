package org.triptych.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.triptych.formats.Ranking;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Engines;
import org.triptych.itemcf.Holdout;
import org.triptych.itemcf.Interest;
import org.triptych.itemcf.Neighbours;
import org.triptych.itemcf.NeighboursOf;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Split;
import org.triptych.itemcf.Training;

/** Trains on 75% of MovieLens 1M with K 20, and lists 10 items for every user. */
final class ItemcfBenchmark {
  static final int K = 20;
  static final int N = 10;

  private final Split split;
  private final Path scratch;
  private final List<int[]> histories;

  ItemcfBenchmark(Path data, Path scratch) {
    this.scratch = scratch;
    split =
        Holdout.share(1, 0.25).split(Ratings.read(Timing.dataFile(data, "ml-1m", "ratings.dat")));
    histories = List.of(split.train().itemsByUser());
  }

  private List<Ranking> ours(Workers training, NeighboursOf reading) {
    return new Engines.Local(Workers.allCores())
        .lists(
            histories,
            new Interest(Neighbours.train(split.train(), Training.paper(K), training), reading),
            N);
  }

  void besidePython() throws Exception {
    Path train = write(split.train(), scratch.resolve("train.tsv"));
    Path test = write(split.test(), scratch.resolve("test.tsv"));
    Callable<String> command =
        () ->
            Timing.triptych(
                "", "itemcf", "evaluate", "--train", train, "--test", test, "--format", "csv");
    double precision = Double.parseDouble(command.call().lines().toList().get(1).split(",")[0]);
    for (String module : List.of("implicit", "numpy")) {
      if (PythonPeer.isInstalled(module)) {
        String script = "itemcf_" + module + ".py";
        try (PythonPeer peer = new PythonPeer(script, train, test)) {
          Timing.say("Precision: %s %.4f, ours %.4f", module, peer.result()[0], precision);
          Timing.requireEqual(
              Math.abs(peer.result()[0] - precision) < 1e-3, module + "'s precision");
          new Race(5, 10)
              .between(
                  "Training and lists beside " + module,
                  peer,
                  Race.timed(() -> ours(Workers.allCores(), NeighboursOf.HISTORY)));
        }
        new Race(1, 8)
            .run(
                "The whole command beside the script on " + module,
                () -> Timing.output(Timing.python(script, train, test)),
                command);
      }
    }
  }

  /** LensKit can train on one thread only, so we do too. Both list on all cores. */
  void besideLensKit() throws Exception {
    LensKitPeer lensKit = new LensKitPeer(split.train());
    // LensKit keeps the neighbours of the candidate, and breaks ties its own way.
    List<Ranking> expected = ours(Workers.ONE, NeighboursOf.CANDIDATE);
    List<List<Integer>> lists = lensKit.lists();
    long same =
        IntStream.range(0, lists.size())
            .filter(
                user ->
                    lists
                        .get(user)
                        .equals(Arrays.stream(expected.get(user).indexes()).boxed().toList()))
            .count();
    Timing.say("LensKit gives the same list for %d of %d users", same, lists.size());
    Timing.requireEqual(same >= 0.99 * lists.size(), "LensKit's lists");
    new Race(0, 3)
        .run(
            "LensKit 2.2.1, after one call of each",
            lensKit::lists,
            () -> ours(Workers.ONE, NeighboursOf.CANDIDATE));
  }

  static Path write(Ratings ratings, Path file) throws IOException {
    return Files.writeString(
        file,
        IntStream.range(0, ratings.users().size())
            .mapToObj(ratings::lines)
            .collect(Collectors.joining()));
  }
}
