package org.triptych.itemcf.cli;

import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.RatingsLoader;
import org.triptych.itemcf.Split;
import picocli.CommandLine.Option;

/** The option that says which ratings count. */
final class MinRatingOption {
  @Option(
      names = "--min-rating",
      paramLabel = "X",
      description = "The least rating that counts as liking (default: every rating does).")
  private @Nullable Float least;

  /** {@code loader} is the one that read the ratings. */
  Ratings liked(Ratings ratings, RatingsLoader loader) {
    if (least == null) {
      return ratings;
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

  Split liked(Split split, RatingsLoader loader) {
    return new Split(liked(split.train(), loader), liked(split.test(), loader));
  }
}
