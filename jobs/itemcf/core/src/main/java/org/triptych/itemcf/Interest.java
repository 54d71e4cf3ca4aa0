package org.triptych.itemcf;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.triptych.formats.Ranking;
import org.triptych.formats.TopK;

/** The paper's formula 5: an item's interest is the sum of its similarities to the user's items. */
public final class Interest implements Recommender {
  private static final long serialVersionUID = 1L;

  /** For each item that a user may have, the items that it adds to and by how much. */
  private final int[][] targets;

  private final double[][] amounts;

  private interface Term {
    void add(int historyItem, int candidate, double amount);
  }

  public Interest(Neighbours neighbours, NeighboursOf reading) {
    int items = neighbours.byItem().size();
    targets = new int[items][];
    amounts = new double[items][];
    if (reading == NeighboursOf.HISTORY) {
      Arrays.setAll(targets, item -> neighbours.of(item).indexes());
      Arrays.setAll(amounts, item -> neighbours.of(item).scores());
    } else {
      transpose(neighbours);
    }
  }

  /** The same scores, for the allowed items alone. */
  Interest within(ItemFilter filter) {
    return new Interest(
        new Neighbours(
            IntStream.range(0, targets.length)
                .mapToObj(item -> filter.apply(new Ranking(targets[item], amounts[item])))
                .toList()),
        NeighboursOf.HISTORY);
  }

  private void transpose(Neighbours neighbours) {
    int[] filled = new int[targets.length];
    neighbours
        .byItem()
        .forEach(row -> Arrays.stream(row.indexes()).forEach(item -> filled[item]++));
    Arrays.setAll(targets, item -> new int[filled[item]]);
    Arrays.setAll(amounts, item -> new double[filled[item]]);
    Arrays.fill(filled, 0);
    for (int candidate = 0; candidate < targets.length; candidate++) {
      Ranking row = neighbours.of(candidate);
      for (int i = 0; i < row.size(); i++) {
        int item = row.indexes()[i];
        targets[item][filled[item]] = candidate;
        amounts[item][filled[item]++] = row.scores()[i];
      }
    }
  }

  private void forEachTerm(int[] history, Term term) {
    for (int item : history) {
      int[] candidates = targets[item];
      double[] added = amounts[item];
      for (int i = 0; i < candidates.length; i++) {
        term.add(item, candidates[i], added[i]);
      }
    }
  }

  @Override
  public Function<int[], Ranking> lister(int n) {
    return new Sums(n)::list;
  }

  /** The history items that make up a candidate's interest, with what each adds, largest first. */
  public Ranking reasons(int[] history, int candidate) {
    TopK reasons = new TopK(history.length);
    forEachTerm(
        history,
        (item, target, amount) -> {
          if (target == candidate) {
            reasons.offer(item, amount);
          }
        });
    return reasons.drain();
  }

  /** One thread's scores, which are all zero between users. */
  private final class Sums implements Term {
    private final double[] scores = new double[targets.length];
    private final int[] touched = new int[targets.length + 1];
    private final byte[] isTouched = new byte[targets.length];
    private final TopK best;
    private int size;

    Sums(int n) {
      best = new TopK(Math.min(n, targets.length));
    }

    @Override
    public void add(int historyItem, int candidate, double amount) {
      touched[size] = candidate;
      size += 1 - isTouched[candidate];
      isTouched[candidate] = 1;
      scores[candidate] += amount;
    }

    /** For a long history, reading every score costs less than noting which were touched. */
    private Ranking listOfMany(int[] history) {
      for (int item : history) {
        addAll(targets[item], amounts[item], scores);
      }
      for (int seen : history) {
        scores[seen] = 0;
      }
      double least = Double.MIN_VALUE;
      for (int item = 0; item < scores.length; item++) {
        if (scores[item] >= least) {
          best.offer(item, scores[item]);
          least = Math.max(least, best.threshold());
        }
      }
      Arrays.fill(scores, 0);
      return best.drain();
    }

    private static void addAll(int[] candidates, double[] added, double[] scores) {
      for (int i = 0; i < candidates.length; i++) {
        scores[candidates[i]] += added[i];
      }
    }

    Ranking list(int[] history) {
      if (history.length > 0 && 4L * history.length * targets[history[0]].length > scores.length) {
        return listOfMany(history);
      }
      forEachTerm(history, this);
      for (int seen : history) {
        scores[seen] = 0;
      }
      for (; size > 0; size--) {
        int item = touched[size - 1];
        if (scores[item] > 0 && scores[item] >= best.threshold()) {
          best.offer(item, scores[item]);
        }
        scores[item] = 0;
        isTouched[item] = 0;
      }
      return best.drain();
    }
  }
}
