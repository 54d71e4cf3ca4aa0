package org.triptych.itemcf.cli;

import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.itemcf.Holdout;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.RatingsLoader;
import org.triptych.itemcf.Split;
import org.triptych.itemcf.Timeline;
import picocli.CommandLine.Option;

/** The options that say how one file of ratings is split. */
final class SplitRule {
  private enum Kind {
    RANDOM,
    KFOLD,
    TIME,
    LAST
  }

  @Option(
      names = "--split",
      paramLabel = "KIND",
      description =
          "random (the default); kfold; time, for the latest ratings; or last, for each user's last"
              + " item.")
  private @Nullable Kind kind;

  @Option(
      names = "--test-share",
      paramLabel = "X",
      description = "Held out by a random or time split (default: 0.25).")
  private double testShare = 0.25;

  @Option(names = "--folds", paramLabel = "N", description = "Of a kfold split (default: 5).")
  private @Nullable Integer folds;

  @Option(
      names = "--before",
      paramLabel = "DATE",
      description = "Split by time: train on what came before this date, and test on the rest.")
  private @Nullable String before;

  boolean isGiven() {
    return kind != null || folds != null || before != null;
  }

  private Kind kind() {
    Kind chosen =
        Objects.requireNonNullElse(
            kind, before != null ? Kind.TIME : folds != null ? Kind.KFOLD : Kind.RANDOM);
    InputException.require(
        before == null || (chosen == Kind.TIME && folds == null),
        "--before makes a split by time; leave out --split and --folds");
    return chosen;
  }

  /** How many splits there are, if a random one is made this often. */
  int count(int repeats) {
    int parts = Objects.requireNonNullElse(folds, 5);
    InputException.require(
        repeats >= 1 && parts >= 2, "--repeats must be at least 1, and --folds at least 2");
    return switch (kind()) {
      case RANDOM -> repeats;
      case KFOLD -> parts;
      case TIME, LAST -> 1;
    };
  }

  /** Reads the files, and gives each of their splits by its number from 0. */
  IntFunction<Split> splits(RatingsLoader loader, List<Source> files, long seed) {
    if (kind() == Kind.TIME || kind() == Kind.LAST) {
      Timeline timeline = loader.timeline(files);
      return any ->
          kind() == Kind.LAST
              ? timeline.lastOfEachUser()
              : before == null ? timeline.latest(testShare) : timeline.before(before);
    }
    Ratings ratings = loader.load(files);
    return number ->
        (kind() == Kind.RANDOM
                ? Holdout.share(seed + number, testShare)
                : Holdout.fold(seed, number, count(1)))
            .split(ratings);
  }
}
