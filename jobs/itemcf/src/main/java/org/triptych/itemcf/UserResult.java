package org.triptych.itemcf;

import java.io.Serializable;
import java.util.Arrays;
import org.triptych.formats.Ranking;

/** One user's list, with whether each item on it is among those held out from that user. */
public record UserResult(int[] listed, boolean[] hit, int heldOut) implements Serializable {
  public static UserResult of(Ranking list, History test) {
    boolean[] hit = new boolean[list.size()];
    for (int place = 0; place < hit.length; place++) {
      hit[place] = Arrays.binarySearch(test.items(), list.indexes()[place]) >= 0;
    }
    return new UserResult(list.indexes(), hit, test.size());
  }

  /** The length of the list when it is cut at {@code n}. */
  public int length(int n) {
    return Math.min(n, listed.length);
  }

  public int hits(int n) {
    int hits = 0;
    for (int place = 0; place < length(n); place++) {
      hits += hit[place] ? 1 : 0;
    }
    return hits;
  }
}
