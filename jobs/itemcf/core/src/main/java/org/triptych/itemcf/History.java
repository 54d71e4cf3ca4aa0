package org.triptych.itemcf;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * What one user rated: distinct items in rising order, with the value and time of each. {@code
 * times} is empty if none has a time.
 */
public record History(int[] items, float[] values, long[] times) implements Serializable {
  static final long[] NO_TIMES = {};

  /** Sorts the ratings. Of an item rated twice the later counts, and at equal times the higher. */
  public static History of(int[] items, float[] values, long[] times) {
    long[] order = new long[items.length];
    Arrays.setAll(order, i -> (long) items[i] << 32 | i);
    Arrays.sort(order);
    History all = new History(items, values, times);
    int[] kept = new int[items.length];
    int size = 0;
    for (long entry : order) {
      int at = (int) entry;
      int last = size == 0 ? -1 : kept[size - 1];
      if (last < 0 || items[last] != items[at]) {
        kept[size++] = at;
      } else if (all.time(at) > all.time(last)
          || (all.time(at) == all.time(last) && values[at] > values[last])) {
        kept[size - 1] = at;
      }
    }
    return all.select(kept, size);
  }

  public int size() {
    return items.length;
  }

  /** The time of the rating at this position, or 0. */
  public long time(int at) {
    return times.length == 0 ? 0 : times[at];
  }

  /** The ratings at the positions that pass the test. */
  public History where(IntPredicate position) {
    int[] kept = new int[size()];
    int size = 0;
    for (int at = 0; at < kept.length; at++) {
      if (position.test(at)) {
        kept[size++] = at;
      }
    }
    return size == size() ? this : select(kept, size);
  }

  private History select(int[] positions, int size) {
    History part =
        new History(new int[size], new float[size], times.length == 0 ? times : new long[size]);
    for (int i = 0; i < size; i++) {
      part.items[i] = items[positions[i]];
      part.values[i] = values[positions[i]];
    }
    Arrays.setAll(part.times, i -> times[positions[i]]);
    return part;
  }
}
