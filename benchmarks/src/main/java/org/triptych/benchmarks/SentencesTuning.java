package org.triptych.benchmarks;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.evaluation.Bootstrap;
import org.triptych.formats.Samples;
import org.triptych.sentences.Scoring;
import org.triptych.sentences.Segmenter;
import org.triptych.sentences.hownet.HowNet;
import org.triptych.sentences.hownet.HowNetSettings;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.tuned.TunedScoring;
import org.triptych.sentences.tuned.Tuning;
import org.triptych.wordnet.pairs.LabelledPairs;

/** Cross-validates the choice of the tuned method's parameters on the two dev splits. */
final class SentencesTuning {
  private static final int FOLDS = 5;
  private static final double[][] GRID = {
    {300, 1000, 3000, 10_000}, {0.1, 0.3, 1}, {1, 2, 4}, {0, 0.3, 0.6}, {0.6, 0.9, 1}
  };
  private static final List<Integer> NEUTRAL_START = List.of(1, 2, 0, 2, 0);

  private final Lexicon howNet;
  private final List<LabelledPairs> sets;
  private final Map<String, List<String>> words = new ConcurrentHashMap<>();
  private final Map<Tuning, List<double[]>> scores = new HashMap<>();

  SentencesTuning(Path data) {
    howNet =
        HowNet.read(data.resolve("hownet-2000"), HowNet.PUBLISHED_ENCODING, HowNetSettings.PAPER);
    sets =
        Stream.of("stsb-zh", "lcqmc")
            .map(set -> LabelledPairs.read(Timing.dataFile(data, set, "dev.tsv"), true))
            .toList();
  }

  void run() {
    List<double[]> heldOut = sets.stream().map(set -> new double[FOLDS]).toList();
    for (int fold = 0; fold < FOLDS; fold++) {
      int left = fold;
      Tuning best = search(pair -> pair % FOLDS != left);
      IntStream.range(0, sets.size())
          .forEach(
              set -> heldOut.get(set)[left] = spearman(best, set, pair -> pair % FOLDS == left));
      Timing.say("Fold %d chooses %s", fold + 1, best);
    }
    Timing.say(
        "Held out, mean of %d folds: STS-B %.3f, LCQMC %.3f",
        FOLDS, new Samples(heldOut.get(0)).mean(), new Samples(heldOut.get(1)).mean());
    Timing.say(
        "%s on all: STS-B %.3f, LCQMC %.3f",
        Tuning.CHOSEN,
        spearman(Tuning.CHOSEN, 0, pair -> true),
        spearman(Tuning.CHOSEN, 1, pair -> true));
  }

  /**
   * One parameter at a time, twice round, for the sum of both correlations with STS-B's doubled.
   */
  private Tuning search(IntPredicate pairs) {
    List<Integer> best = NEUTRAL_START;
    for (int step = 0; step < 2 * GRID.length; step++) {
      int parameter = step % GRID.length;
      List<Integer> current = best;
      best =
          IntStream.range(0, GRID[parameter].length)
              .mapToObj(
                  value ->
                      IntStream.range(0, GRID.length)
                          .mapToObj(i -> i == parameter ? value : current.get(i))
                          .toList())
              .max(
                  Comparator.comparingDouble(
                      choice ->
                          2 * spearman(tuning(choice), 0, pairs)
                              + spearman(tuning(choice), 1, pairs)))
              .orElseThrow();
    }
    return tuning(best);
  }

  private static Tuning tuning(List<Integer> at) {
    return new Tuning(
        GRID[0][at.get(0)],
        GRID[1][at.get(1)],
        GRID[2][at.get(2)],
        GRID[3][at.get(3)],
        GRID[4][at.get(4)],
        Tuning.CHOSEN.dilution());
  }

  private double spearman(Tuning tuning, int set, IntPredicate pairs) {
    Scoring scoring = new TunedScoring(howNet, tuning);
    Function<String, List<String>> segment =
        text -> words.computeIfAbsent(text, absent -> Segmenter.CHINESE.words(text).all());
    double[] all =
        scores
            .computeIfAbsent(
                tuning,
                absent ->
                    sets.stream()
                        .map(
                            each ->
                                each.scores(
                                    (a, b) -> scoring.score(segment.apply(a), segment.apply(b))))
                        .toList())
            .get(set);
    UnaryOperator<double[]> chosen =
        values ->
            IntStream.range(0, values.length).filter(pairs).mapToDouble(i -> values[i]).toArray();
    return Bootstrap.rankCorrelation(chosen.apply(all), chosen.apply(sets.get(set).labels()));
  }
}
