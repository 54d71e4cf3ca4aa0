package org.triptych.sentences;

import static org.triptych.sentences.PackedSentences.LANES;

import java.util.List;
import java.util.function.IntConsumer;
import org.triptych.formats.TopK;

/**
 * Upper bounds on the paper's score for one query, from one look-up a word.
 *
 * <p>A word's score with each query word is rounded up to one of a few steps and written as that
 * many set bits. The OR over a sentence then holds every query word's best step at once. The lowest
 * byte holds the word's own best score, which is summed.
 */
final class ScoreBounds {
  private static final int OWN = 0xff;
  private static final int UNITS_PER_OWN = SentenceScore.ONE / OWN + 1;
  private static final int MOST_STEPS = 15;

  /**
   * Words that the lexicon lacks match only themselves, so they are spread over this many codes.
   */
  private static final int UNKNOWN_CODES = 4096;

  private final PackedSentences sentences;
  private final long[] byCode;
  private final int width;
  private final int steps;
  private final double perStep;
  private final int firstFour;

  ScoreBounds(
      PackedSentences sentences,
      Vocabulary vocabulary,
      List<String> query,
      Vocabulary.Table table,
      int[] maxima) {
    this.sentences = sentences;
    width = table.width();
    steps = Math.min(MOST_STEPS, (Long.SIZE - Byte.SIZE) / width);
    perStep = 1.0 / ((steps + 1) * width);
    // Sentences as long as the query tend to score best, and so raise the threshold soonest.
    firstFour = sentences.firstOfLength(width);
    byCode =
        new long
            [2
                * Integer.highestOneBit(
                    Math.min(Character.MAX_VALUE, vocabulary.groups() + UNKNOWN_CODES))];
    for (int group = 0; group < vocabulary.groups(); group++) {
      raise(wrapped(group), table.cells(), group, maxima[group]);
    }
    for (String typed : query) {
      int word = vocabulary.number(typed);
      if (word >= 0) {
        int row = table.rowByWord()[word];
        raise(code(vocabulary, word), table.cells(), row, maxima[row]);
      }
    }
  }

  static int code(Vocabulary vocabulary, int word) {
    return wrapped(
        vocabulary.isKnown(word)
            ? vocabulary.group(word)
            : vocabulary.groups() + word % UNKNOWN_CODES);
  }

  private static int wrapped(int number) {
    return 1 + number % Character.MAX_VALUE;
  }

  private void raise(int code, int[] cells, int row, int best) {
    long perUnit = ((steps + 1L) << 40) / SentenceScore.ONE + 1;
    long bits = 0;
    for (int cell = row * width; cell < (row + 1) * width; cell++) {
      bits =
          (bits << steps) | ((1L << Math.min(steps, (int) ((cells[cell] * perUnit) >>> 40))) - 1);
    }
    long own = Math.max(byCode[code] & OWN, (best + UNITS_PER_OWN - 1) / UNITS_PER_OWN);
    byCode[code] = (byCode[code] & ~OWN) | (bits << Byte.SIZE) | own;
  }

  /**
   * Offers each sentence at these places whose bound reaches the threshold. {@code from} starts a
   * four.
   */
  void scan(int from, int to, TopK best, IntConsumer candidates) {
    for (int turn = from / LANES; turn * LANES < to; turn++) {
      int four = turn + firstFour;
      scanFour(four < sentences.fours() ? four : four - sentences.fours(), best, candidates);
    }
  }

  private void scanFour(int four, TopK best, IntConsumer candidates) {
    long[] codes = sentences.codes();
    long[] byCode = this.byCode;
    int mask = byCode.length - 1;
    long any0 = 0;
    long any1 = 0;
    long any2 = 0;
    long any3 = 0;
    long own0 = 0;
    long own1 = 0;
    long own2 = 0;
    long own3 = 0;
    for (int at = sentences.starts()[four], end = sentences.starts()[four + 1]; at < end; at++) {
      long words = codes[at];
      long bits0 = byCode[(int) words & mask];
      long bits1 = byCode[(int) (words >>> 16) & mask];
      any0 |= bits0;
      any1 |= bits1;
      own0 += bits0 & OWN;
      own1 += bits1 & OWN;
      long bits2 = byCode[(int) (words >>> 32) & mask];
      long bits3 = byCode[(int) (words >>> 48) & mask];
      any2 |= bits2;
      any3 |= bits3;
      own2 += bits2 & OWN;
      own3 += bits3 & OWN;
    }
    int shortest = four == 0 ? 1 : Math.max(1, sentences.length(four - 1));
    double perOwn = (double) UNITS_PER_OWN / SentenceScore.ONE / shortest;
    double needed = 2 * (best.threshold() - PrunedKernel.MARGIN);
    int reaching =
        (twice(any0, own0 * perOwn) >= needed ? 1 : 0)
            | (twice(any1, own1 * perOwn) >= needed ? 2 : 0)
            | (twice(any2, own2 * perOwn) >= needed ? 4 : 0)
            | (twice(any3, own3 * perOwn) >= needed ? 8 : 0);
    for (; reaching != 0; reaching &= reaching - 1) {
      int place = four * LANES + Integer.numberOfTrailingZeros(reaching);
      if (place < sentences.order().length) {
        candidates.accept(sentences.order()[place]);
      }
    }
  }

  /** Twice the bound: the query's side and the sentence's. */
  private double twice(long any, double ofSentence) {
    return (Long.bitCount(any >>> Byte.SIZE) + width) * perStep + ofSentence;
  }
}
