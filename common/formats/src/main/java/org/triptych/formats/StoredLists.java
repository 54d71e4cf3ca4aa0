package org.triptych.formats;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;

/** Lists of numbers that stay in their file until each is asked for. */
public final class StoredLists {
  private final IntBuffer starts;
  private final IntBuffer values;

  public StoredLists(StoredInput in) {
    starts = in.integerView();
    values = in.integerView();
  }

  public static void write(List<int[]> lists, StoredOutput out) throws IOException {
    int[] starts = new int[lists.size() + 1];
    for (int i = 0; i < lists.size(); i++) {
      starts[i + 1] = starts[i] + lists.get(i).length;
    }
    out.integers(starts);
    out.integers(lists.stream().flatMapToInt(Arrays::stream).toArray());
  }

  public int size() {
    return starts.limit() - 1;
  }

  public int[] get(int index) {
    int[] list = new int[starts.get(index + 1) - starts.get(index)];
    values.get(starts.get(index), list);
    return list;
  }
}
