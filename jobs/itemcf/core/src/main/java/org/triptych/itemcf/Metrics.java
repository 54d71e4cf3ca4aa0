package org.triptych.itemcf;

import java.util.BitSet;
import java.util.List;
import org.triptych.formats.InputException;

/**
 * How good the lists are, over the users who have a test rating. All are fractions. The first three
 * are the paper's formulas 6 to 8, pooled; nDCG, MAP, hit rate and user recall are means over
 * users.
 *
 * @param popularity the mean, over all listed items, of the share of training users who have it
 */
public record Metrics(
    double precision,
    double recall,
    double coverage,
    double ndcg,
    double map,
    double hitRate,
    double popularity,
    double userRecall) {
  /** Of the first {@code n} items of each list. */
  public static Metrics of(List<UserResult> users, int n, ItemTotals train) {
    InputException.require(!users.isEmpty(), "the test set is empty");
    BitSet covered = new BitSet();
    double listed = 0;
    double hits = 0;
    double heldOut = 0;
    double owners = 0;
    double ndcg = 0;
    double averagePrecision = 0;
    double usersWithAHit = 0;
    double userRecall = 0;
    for (UserResult user : users) {
      for (int place = 0; place < user.length(n); place++) {
        // A list made elsewhere may hold items that training lacks.
        int item = user.listed()[place];
        if (item >= 0 && train.counts()[item] > 0) {
          covered.set(item);
          owners += train.counts()[item];
        }
      }
      listed += user.length(n);
      hits += user.hits(n);
      heldOut += user.heldOut();
      userRecall += (double) user.hits(n) / user.heldOut();
      ndcg += user.ndcg(n);
      averagePrecision += user.averagePrecision(n);
      usersWithAHit += user.hits(n) > 0 ? 1 : 0;
    }
    return new Metrics(
        hits / Math.max(1, listed),
        hits / heldOut,
        (double) covered.cardinality() / Math.max(1, train.ratedItems()),
        ndcg / users.size(),
        averagePrecision / users.size(),
        usersWithAHit / users.size(),
        owners / Math.max(1, listed * train.users()),
        userRecall / users.size());
  }
}
