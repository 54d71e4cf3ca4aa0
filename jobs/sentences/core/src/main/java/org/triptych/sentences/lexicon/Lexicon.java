package org.triptych.sentences.lexicon;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.triptych.wordnet.Lemmas;

/** Words, their numbered senses, and how alike two senses are. */
public interface Lexicon {
  String name();

  /** The SHA-256 of the content, whatever its file's encoding or compression. */
  String checksum();

  /** A word as typed, normalised; in simplified characters unless the lexicon has it as it is. */
  default String spelling(String typed) {
    String word = Lemmas.normalise(typed);
    return senses(word).length > 0 ? word : Simplified.of(word);
  }

  /** What two senses have in common, by name. */
  List<String> sharedBySenses(int a, int b);

  /** A function from a sense to a new array of its similarities to all of these. */
  default IntFunction<double[]> against(int[] senses) {
    return sense ->
        Arrays.stream(senses).mapToDouble(other -> senseSimilarity(sense, other)).toArray();
  }

  /** The word itself if it is among the others, else the first that is most like it, if any is. */
  default Optional<String> closest(String word, List<String> others) {
    return others.contains(word)
        ? Optional.of(word)
        : others.stream()
            .filter(other -> similarity(word, other) > 0)
            .max(Comparator.comparingDouble(other -> similarity(word, other)));
  }

  /** What the closest senses of two words have in common. */
  default String shared(String a, String b) {
    double best = similarity(a, b);
    for (int sense : a.equals(b) ? new int[0] : senses(a)) {
      for (int other : senses(b)) {
        if (senseSimilarity(sense, other) == best) {
          return String.join(" ", sharedBySenses(sense, other));
        }
      }
    }
    return a.equals(b) ? "the same word" : "";
  }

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
