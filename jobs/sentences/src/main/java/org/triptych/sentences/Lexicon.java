package org.triptych.sentences;

/** Words, their numbered senses, and how alike two senses are. */
public interface Lexicon {
  /** The senses of a normalised word; none if it is unknown. Do not change the array. */
  int[] senses(String word);

  /** From 0 to 1, and symmetric. */
  double senseSimilarity(int a, int b);

  /** The maximum over senses. A word scores 1 with itself; otherwise an unknown word scores 0. */
  default double similarity(String a, String b) {
    if (a.equals(b)) {
      return 1;
    }
    double best = 0;
    int[] others = senses(b);
    for (int sense : senses(a)) {
      for (int other : others) {
        best = Math.max(best, senseSimilarity(sense, other));
      }
    }
    return best;
  }
}
