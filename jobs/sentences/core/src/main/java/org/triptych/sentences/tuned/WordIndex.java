package org.triptych.sentences.tuned;

import java.util.Arrays;
import org.triptych.formats.TopK;
import org.triptych.sentences.Keywords;

/** For each word, the sentences that have it. It finds those that are worth scoring for a query. */
final class WordIndex {
  /**
   * The words that are worth the most are looked up, until they have named this many sentences for
   * each that there is.
   */
  private static final double READ_PER_SENTENCE = Double.parseDouble(System.getProperty("R", "2"));

  private static final int LEVELS = 256;

  private final int[] starts;
  private final int[] holders;
  private final double[] weightBySentence;

  WordIndex(Keywords sentences, double[] weightBySentence) {
    this.weightBySentence = weightBySentence;
    starts = new int[sentences.vocabulary().size() + 1];
    for (int word : sentences.words()) {
      starts[word + 1]++;
    }
    Arrays.parallelPrefix(starts, Integer::sum);
    holders = new int[sentences.words().length];
    int[] next = starts.clone();
    for (int sentence = 0; sentence < sentences.size(); sentence++) {
      for (int at = sentences.starts()[sentence]; at < sentences.starts()[sentence + 1]; at++) {
        holders[next[sentences.words()[at]]++] = sentence;
      }
    }
  }

  /**
   * The sentences that promise the most, best first. Any that has none of the words is left out.
   *
   * @param byWord for each word, the weight that it finds of its sentence, and then of the query
   */
  int[] candidates(float[] byWord, double queryWeight, int most) {
    float[] sums = new float[2 * weightBySentence.length];
    float least = leastWorthReading(byWord);
    for (int word = 0; word < starts.length - 1; word++) {
      if (worth(byWord, word) > least) {
        add(word, byWord[2 * word], byWord[2 * word + 1], sums);
      }
    }
    TopK best = new TopK(most);
    double threshold = 0;
    for (int sentence = 0; sentence < weightBySentence.length; sentence++) {
      // The score without its roots, as a fraction, so that few sentences need the division.
      double weight = weightBySentence[sentence];
      double above =
          Math.min(sums[2 * sentence + 1], queryWeight) * weight * weight
              + sums[2 * sentence] * queryWeight * queryWeight;
      double below = queryWeight * weight * (queryWeight + weight);
      if (above > threshold * below) {
        best.offer(sentence, above / below);
        threshold = Math.max(0, best.threshold());
      }
    }
    return best.drain().indexes();
  }

  private void add(int word, float ofSentence, float ofQuery, float[] sums) {
    int last = -1;
    for (int at = starts[word]; at < starts[word + 1]; at++) {
      int sentence = holders[at];
      sums[2 * sentence] += ofSentence;
      sums[2 * sentence + 1] += sentence == last ? 0 : ofQuery;
      last = sentence;
    }
  }

  private static float worth(float[] byWord, int word) {
    return byWord[2 * word] + byWord[2 * word + 1];
  }

  private float leastWorthReading(float[] byWord) {
    float greatest = Float.MIN_NORMAL;
    for (int word = 0; word < starts.length - 1; word++) {
      greatest = Math.max(greatest, worth(byWord, word));
    }
    long[] byLevel = new long[LEVELS + 1];
    for (int word = 0; word < starts.length - 1; word++) {
      byLevel[(int) (worth(byWord, word) / greatest * LEVELS)] += starts[word + 1] - starts[word];
    }
    int level = LEVELS;
    for (long read = byLevel[level];
        level > 0 && read < READ_PER_SENTENCE * weightBySentence.length;
        read += byLevel[level]) {
      level--;
    }
    return greatest * level / LEVELS;
  }
}
