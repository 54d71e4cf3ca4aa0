package org.triptych.itemcf;

import java.util.BitSet;
import java.util.List;
import org.triptych.formats.InputException;

/** The paper's formulas 6 to 8, pooled over the users who have a test rating. All are fractions. */
public record Metrics(double precision, double recall, double coverage) {
  /** Of the first {@code n} items of each list. */
  public static Metrics of(List<UserResult> users, int n, ItemTotals train) {
    InputException.require(!users.isEmpty(), "the test set is empty");
    BitSet covered = new BitSet();
    long listed = 0;
    long hits = 0;
    long heldOut = 0;
    for (UserResult user : users) {
      for (int place = 0; place < user.length(n); place++) {
        covered.set(user.listed()[place]);
      }
      listed += user.length(n);
      hits += user.hits(n);
      heldOut += user.heldOut();
    }
    return new Metrics(
        (double) hits / Math.max(1, listed),
        (double) hits / heldOut,
        (double) covered.cardinality() / Math.max(1, train.ratedItems()));
  }
}
