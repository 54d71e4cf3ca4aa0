package org.triptych.sentences;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The sentences in order of length and in fours, so that one pass takes four at a time and never
 * mispredicts where they end. A word is a 16-bit code, which several words may share.
 *
 * @param order the sentence at each place
 * @param starts where each four begins in {@code codes}, and lastly where the last one ends
 * @param codes one word of each of the four; code 0 pads the shorter sentences
 */
record PackedSentences(int[] order, int[] starts, long[] codes) {
  static final int LANES = 4;

  static PackedSentences of(Keywords sentences, IntUnaryOperator codeOfWord) {
    int[] from = sentences.starts();
    int[] words = sentences.words();
    int[] order = byLength(from);
    int[] starts = new int[(order.length + LANES - 1) / LANES + 1];
    for (int four = 1; four < starts.length; four++) {
      int longest = order[Math.min(order.length, four * LANES) - 1];
      starts[four] = starts[four - 1] + from[longest + 1] - from[longest];
    }
    int[] byWord = IntStream.range(0, sentences.vocabulary().size()).map(codeOfWord).toArray();
    long[] codes = new long[starts[starts.length - 1]];
    for (int place = 0; place < order.length; place++) {
      int to = starts[place / LANES];
      for (int at = from[order[place]]; at < from[order[place] + 1]; at++) {
        codes[to++] |= (long) byWord[words[at]] << (place % LANES * Character.SIZE);
      }
    }
    return new PackedSentences(order, starts, codes);
  }

  private static int[] byLength(int[] from) {
    int[] order = new int[from.length - 1];
    int longest = IntStream.range(0, order.length).map(i -> from[i + 1] - from[i]).max().orElse(0);
    int[] next = new int[longest + 2];
    for (int i = 0; i < order.length; i++) {
      next[from[i + 1] - from[i] + 1]++;
    }
    for (int length = 1; length < next.length; length++) {
      next[length] += next[length - 1];
    }
    for (int i = 0; i < order.length; i++) {
      order[next[from[i + 1] - from[i]]++] = i;
    }
    return order;
  }

  int fours() {
    return starts.length - 1;
  }

  /** The length of the longest sentence of a four. None of the next four is shorter. */
  int length(int four) {
    return starts[four + 1] - starts[four];
  }

  /** The first four with a sentence of at least this length, or else the last. */
  int firstOfLength(int length) {
    int low = 0;
    for (int high = fours() - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (length(middle) < length) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
