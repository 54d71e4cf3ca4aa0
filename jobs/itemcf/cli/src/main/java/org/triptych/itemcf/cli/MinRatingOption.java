package org.triptych.itemcf.cli;

import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.RatingsLoader;
import org.triptych.itemcf.Split;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The option that says which ratings count. */
final class MinRatingOption {
  @Option(
      names = "--min-rating",
      paramLabel = "X",
      description = "The least rating that counts as liking (default: any above 0).")
  private @Nullable Float least;

  @Spec(Spec.Target.MIXEE)
  private CommandLine.Model.CommandSpec spec;

  private boolean said;

  /** {@code loader} is the one that read the ratings. */
  Ratings liked(Ratings ratings, RatingsLoader loader) {
    if (least == null) {
      Ratings liked = ratings.liked();
      InputException.require(
          liked.count() > 0 || ratings.count() == 0,
          "no rating is above 0, so none counts as liking; give the least that does with"
              + " --min-rating");
      if (liked.count() < ratings.count() && !said) {
        said = true;
        spec.commandLine()
            .getErr()
            .println("Ratings of 0 or less count as no liking; --min-rating changes that.");
      }
      return liked;
    }
    InputException.require(
        loader.allRated(),
        "--min-rating needs a column of ratings; name it with --columns rating=COLUMN");
    Ratings liked = ratings.atLeast(least);
    InputException.require(
        liked.count() > 0,
        "no rating is " + ResultTable.text((double) least) + " or more; lower --min-rating");
    return liked;
  }

  /** Zeros are plain visits only if both sides have nothing else. */
  Split liked(Split split, RatingsLoader loader) {
    Ratings train = liked(split.train(), loader);
    return new Split(
        train,
        least == null
                && train.histories().stream()
                    .anyMatch(user -> user.size() > 0 && user.values()[0] > 0)
            ? split.test().atLeast(Float.MIN_VALUE)
            : liked(split.test(), loader));
  }
}
