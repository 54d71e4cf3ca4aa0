package org.triptych.itemcf;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.triptych.formats.InputException;

/** Training and test ratings with one numbering of users and items. */
public record Split(Ratings train, Ratings test) {

  /** All the ratings for training, and none to test. */
  public static Split trainOnly(Ratings all) {
    return of(all, all.histories()::get, user -> all.histories().get(user).where(at -> false));
  }

  static Split of(Ratings all, IntFunction<History> train, IntFunction<History> test) {
    return new Split(part(all, train), part(all, test));
  }

  private static Ratings part(Ratings all, IntFunction<History> ofUser) {
    return new Ratings(
        all.users(),
        all.items(),
        IntStream.range(0, all.users().size()).parallel().mapToObj(ofUser).toList());
  }

  public Split requireBothSides() {
    InputException.require(
        train.count() > 0 && test.count() > 0,
        "the split leaves one side empty; there are too few ratings");
    return this;
  }

  /** The number of user and item pairs that are on both sides. */
  long sharedPairs() {
    long shared = 0;
    for (int user = 0; user < train.users().size(); user++) {
      int[] known = train.histories().get(user).items();
      for (int item : test.histories().get(user).items()) {
        shared += Arrays.binarySearch(known, item) >= 0 ? 1 : 0;
      }
    }
    return shared;
  }
}
