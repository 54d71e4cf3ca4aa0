package org.triptych.sentences;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A corpus's words with their senses, so that a word is scored once against each distinct sense.
 */
final class Vocabulary {
  private final Lexicon lexicon;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final int[] distinctSenses;

  /** Each word's senses, as places in {@code distinctSenses}. */
  private final int[][] sensesByWord;

  Vocabulary(List<String> words, Lexicon lexicon) {
    this.lexicon = lexicon;
    distinctSenses =
        words.stream()
            .flatMapToInt(word -> Arrays.stream(lexicon.senses(word)))
            .distinct()
            .sorted()
            .toArray();
    sensesByWord = new int[words.size()][];
    for (int word = 0; word < words.size(); word++) {
      numbers.put(words.get(word), word);
      sensesByWord[word] =
          Arrays.stream(lexicon.senses(words.get(word)))
              .map(sense -> Arrays.binarySearch(distinctSenses, sense))
              .toArray();
    }
  }

  /** The word's score with every word of the vocabulary, in {@link SentenceScore#units}. */
  int[] scores(String word) {
    int[] bySense = new int[distinctSenses.length];
    for (int sense : lexicon.senses(word)) {
      for (int other = 0; other < bySense.length; other++) {
        bySense[other] =
            Math.max(
                bySense[other],
                SentenceScore.units(lexicon.senseSimilarity(sense, distinctSenses[other])));
      }
    }
    int[] byWord = new int[sensesByWord.length];
    for (int other = 0; other < byWord.length; other++) {
      for (int sense : sensesByWord[other]) {
        byWord[other] = Math.max(byWord[other], bySense[sense]);
      }
    }
    Integer itself = numbers.get(word);
    if (itself != null) {
      byWord[itself] = SentenceScore.ONE;
    }
    return byWord;
  }
}
