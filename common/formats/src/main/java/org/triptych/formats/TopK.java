package org.triptych.formats;

/** Keeps the k best of the scores offered; a tie goes to the smaller index. */
public final class TopK {
  private final int[] indexes;
  private final double[] scores;
  private int size;
  private double threshold = Double.NEGATIVE_INFINITY;

  /** A heap whose root is the worst entry kept. */
  public TopK(int k) {
    indexes = new int[Math.max(k, 1)];
    scores = new double[indexes.length];
  }

  /** The best {@code k} of these scores, by their places. */
  public static Ranking of(double[] scores, int k) {
    TopK best = new TopK(Math.min(k, scores.length));
    for (int i = 0; i < scores.length; i++) {
      best.offer(i, scores[i]);
    }
    return best.drain();
  }

  /** A score below this cannot enter. */
  public double threshold() {
    return threshold;
  }

  public void offer(int index, double score) {
    if (size < indexes.length) {
      int at = size++;
      for (int parent = (at - 1) / 2;
          at > 0 && beats(parent, index, score);
          parent = (at - 1) / 2) {
        put(at, indexes[parent], scores[parent]);
        at = parent;
      }
      put(at, index, score);
      if (size == indexes.length) {
        threshold = scores[0];
      }
    } else if (!beats(0, index, score)) {
      replaceWorst(index, score);
      threshold = scores[0];
    }
  }

  public void offerAll(Ranking ranking) {
    for (int i = 0; i < ranking.size(); i++) {
      offer(ranking.indexes()[i], ranking.scores()[i]);
    }
  }

  /** Returns what was kept and starts afresh. */
  public Ranking drain() {
    Ranking ranking = new Ranking(new int[size], new double[size]);
    while (size > 0) {
      size--;
      ranking.indexes()[size] = indexes[0];
      ranking.scores()[size] = scores[0];
      replaceWorst(indexes[size], scores[size]);
    }
    threshold = Double.NEGATIVE_INFINITY;
    return ranking;
  }

  private void replaceWorst(int index, double score) {
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && beats(child, indexes[child + 1], scores[child + 1])) {
        child++;
      }
      if (beats(child, index, score)) {
        break;
      }
      put(at, indexes[child], scores[child]);
      at = child;
    }
    put(at, index, score);
  }

  private boolean beats(int slot, int index, double score) {
    return scores[slot] > score || (scores[slot] == score && indexes[slot] < index);
  }

  private void put(int slot, int index, double score) {
    indexes[slot] = index;
    scores[slot] = score;
  }
}
