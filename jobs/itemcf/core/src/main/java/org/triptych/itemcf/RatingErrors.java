package org.triptych.itemcf;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.triptych.formats.Ranking;

/**
 * Squared errors of two rating predictions, for the paper's formula 9. The method's is the
 * similarity-weighted mean of the user's ratings of the item's neighbours; the baseline is the
 * item's mean, which the method also falls back on where the user rated none of them.
 */
public record RatingErrors(double method, double baseline, long count) implements Serializable {
  public static RatingErrors of(
      History train, History test, Neighbours neighbours, ItemTotals totals) {
    return of(train, test, neighbours, totals, item -> Arrays.binarySearch(train.items(), item));
  }

  /** The same, by look-ups in {@code places}, which has a zero for every item before and after. */
  static RatingErrors of(
      History train, History test, Neighbours neighbours, ItemTotals totals, int[] places) {
    for (int at = 0; at < train.size(); at++) {
      places[train.items()[at]] = at + 1;
    }
    RatingErrors errors = of(train, test, neighbours, totals, item -> places[item] - 1);
    for (int item : train.items()) {
      places[item] = 0;
    }
    return errors;
  }

  private static RatingErrors of(
      History train,
      History test,
      Neighbours neighbours,
      ItemTotals totals,
      IntUnaryOperator placeOf) {
    double method = 0;
    double baseline = 0;
    for (int i = 0; i < test.size(); i++) {
      double mean = totals.mean(test.items()[i]);
      double error =
          predict(train, neighbours.of(test.items()[i]), mean, placeOf) - test.values()[i];
      method += error * error;
      baseline += (mean - test.values()[i]) * (mean - test.values()[i]);
    }
    return new RatingErrors(method, baseline, test.size());
  }

  /** Adds in the order given, which callers keep to user order so that every engine agrees. */
  public static RatingErrors sum(List<RatingErrors> users) {
    return users.stream()
        .reduce(
            new RatingErrors(0, 0, 0),
            (a, b) ->
                new RatingErrors(a.method + b.method, a.baseline + b.baseline, a.count + b.count));
  }

  private static double predict(
      History train, Ranking neighbours, double fallback, IntUnaryOperator placeOf) {
    double weighted = 0;
    double weights = 0;
    for (int i = 0; i < neighbours.size(); i++) {
      int at = placeOf.applyAsInt(neighbours.indexes()[i]);
      if (at >= 0) {
        weighted += neighbours.scores()[i] * train.values()[at];
        weights += neighbours.scores()[i];
      }
    }
    return weights > 0 ? weighted / weights : fallback;
  }

  public double rmse() {
    return Math.sqrt(method / count);
  }

  public double baselineRmse() {
    return Math.sqrt(baseline / count);
  }
}
