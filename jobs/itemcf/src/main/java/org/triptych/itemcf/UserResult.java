package org.triptych.itemcf;

import java.io.Serializable;
import java.util.Arrays;
import org.triptych.formats.Ranking;

/** One user's list, set against the items held out from that user. */
public record UserResult(int[] listed, int hits, int heldOut) implements Serializable {
  public static UserResult of(Ranking list, int n, History test) {
    int[] listed = list.first(n).indexes();
    int hits = 0;
    for (int item : listed) {
      hits += Arrays.binarySearch(test.items(), item) >= 0 ? 1 : 0;
    }
    return new UserResult(listed, hits, test.size());
  }
}
