package org.triptych.sentences.tuned;

import java.util.Arrays;
import org.triptych.formats.TopK;
import org.triptych.sentences.Keywords;

/** For each word, the sentences that have it. It finds those that are worth scoring for a query. */
final class WordIndex {
  private static final int LEVELS = 256;

  private final int[] starts;
  private final int[] holders;
  private final float[] weightBySentence;
  private final Tuning tuning;

  WordIndex(Keywords sentences, double[] weights, Tuning tuning) {
    this.tuning = tuning;
    weightBySentence = new float[weights.length];
    starts = new int[sentences.vocabulary().size() + 1];
    for (int word : sentences.words()) {
      starts[word + 1]++;
    }
    Arrays.parallelPrefix(starts, Integer::sum);
    holders = new int[sentences.words().length];
    int[] next = starts.clone();
    for (int sentence = 0; sentence < sentences.size(); sentence++) {
      weightBySentence[sentence] = (float) weights[sentence];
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
    float query = (float) queryWeight;
    float scale = (float) (tuning.characters() / (1 - tuning.meaning()));
    float dilution = (float) tuning.dilution();
    float threshold = 0;
    for (int sentence = 0; sentence < weightBySentence.length; sentence++) {
      // The score without its roots. Most sentences fail the first test, which needs no division.
      float weight = weightBySentence[sentence];
      float ofQuery = sums[2 * sentence + 1] * scale;
      float below = query * weight * (query + weight);
      if (ofQuery * weight * weight + sums[2 * sentence] * query * query > threshold * below) {
        ofQuery = Math.min(ofQuery, query) / (1 + dilution * Math.max(0, weight / query - 1));
        float ofSentence = sums[2 * sentence] / (1 + dilution * Math.max(0, query / weight - 1));
        best.offer(sentence, (ofQuery * weight * weight + ofSentence * query * query) / below);
        threshold = (float) Math.max(0, best.threshold());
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

  /**
   * The words that are worth the most are read, until they have named as many sentences as there
   * are.
   */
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
        level > 0 && read < weightBySentence.length;
        read += byLevel[level]) {
      level--;
    }
    return greatest * level / LEVELS;
  }
}
