package org.triptych.itemcf;

import java.util.List;

/**
 * The most popular columns of a tile, as four bits for each user and column. Adding two longs then
 * counts sixteen columns at once, which beats one increment each wherever a twentieth of the cells
 * are filled.
 */
final class DenseColumns {
  private static final int LANES = 16;
  private static final int MOST_IN_A_LANE = 15;
  private static final int MOST_IN_A_BYTE = 255;
  private static final long LOW_LANES = 0x0F0F0F0F0F0F0F0FL;
  private static final int WORTHWHILE = 20;
  private static final int MOST_LONGS = 1 << 22;

  private final int size;
  private final int width;
  private final long[] cells;

  /**
   * {@code ranks} gives each item's place among the columns; the first {@code size} are kept here.
   */
  DenseColumns(List<Tile.User> users, int[] ranks, int size) {
    this.size = size;
    width = (size + LANES - 1) / LANES;
    // One more user, who has nothing, lets every sum have three terms.
    cells = new long[(users.size() + 1) * width];
    for (int user = 0; user < users.size(); user++) {
      mark(users.get(user).columns(), ranks, user * width);
    }
  }

  private void mark(int[] items, int[] ranks, int start) {
    for (int item : items) {
      int rank = ranks[item];
      if (rank < size) {
        cells[start + rank / LANES] |= 1L << (4 * (rank % LANES));
      }
    }
  }

  /**
   * How many of the first columns are worth it, given the increments that each would otherwise
   * take.
   */
  static int worthwhile(long[] increments, long rowEntries, int users) {
    int most = (int) Math.min(increments.length, (long) MOST_LONGS / (users + 1) * LANES);
    int size = 0;
    long saved = 0;
    long mostSaved = 0;
    for (int column = 0; column < most; column++) {
      saved += increments[column] * WORTHWHILE - rowEntries;
      if (saved > mostSaved) {
        mostSaved = saved;
        size = column + 1;
      }
    }
    return size;
  }

  int size() {
    return size;
  }

  /** One thread's sums, which are all zero between rows. */
  final class Counter {
    private final long[] lanes = new long[width];
    private final long[] even = new long[width];
    private final long[] odd = new long[width];

    /**
     * Adds to each column's count how many of these users have it. {@code counts} has sixteen to
     * spare.
     */
    void count(int[] users, int[] counts) {
      for (int from = 0; from < users.length; from += MOST_IN_A_BYTE) {
        int to = Math.min(users.length, from + MOST_IN_A_BYTE);
        for (int at = from; at < to; at += MOST_IN_A_LANE) {
          addGroup(users, at, Math.min(to, at + MOST_IN_A_LANE));
        }
        spill(counts);
      }
    }

    private void addGroup(int[] users, int from, int to) {
      int nobody = cells.length - width;
      for (int at = from; at < to; at += 3) {
        add(
            users[at] * width,
            at + 1 < to ? users[at + 1] * width : nobody,
            at + 2 < to ? users[at + 2] * width : nobody);
      }
      for (int i = 0; i < lanes.length; i++) {
        even[i] += lanes[i] & LOW_LANES;
        odd[i] += (lanes[i] >>> 4) & LOW_LANES;
        lanes[i] = 0;
      }
    }

    private void add(int a, int b, int c) {
      long[] sums = lanes;
      long[] all = cells;
      for (int i = 0; i < sums.length; i++) {
        sums[i] += all[a + i] + all[b + i] + all[c + i];
      }
    }

    private void spill(int[] counts) {
      for (int i = 0; i < even.length; i++) {
        for (int lane = 0; lane < LANES / 2; lane++) {
          counts[LANES * i + 2 * lane] += (int) (even[i] >>> (8 * lane)) & MOST_IN_A_BYTE;
          counts[LANES * i + 2 * lane + 1] += (int) (odd[i] >>> (8 * lane)) & MOST_IN_A_BYTE;
        }
        even[i] = 0;
        odd[i] = 0;
      }
    }
  }
}
