package org.triptych.itemcf;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.triptych.formats.InputException;

/** The paper's formulas 6 to 8, pooled over the users who have a test rating. All are fractions. */
public record Metrics(double precision, double recall, double coverage) {
  public static Metrics of(List<UserResult> users, ItemTotals train) {
    InputException.require(!users.isEmpty(), "the test set is empty");
    BitSet covered = new BitSet();
    long listed = 0;
    long hits = 0;
    long heldOut = 0;
    for (UserResult user : users) {
      Arrays.stream(user.listed()).forEach(covered::set);
      listed += user.listed().length;
      hits += user.hits();
      heldOut += user.heldOut();
    }
    return new Metrics(
        (double) hits / Math.max(1, listed),
        (double) hits / heldOut,
        (double) covered.cardinality() / Math.max(1, train.ratedItems()));
  }
}
