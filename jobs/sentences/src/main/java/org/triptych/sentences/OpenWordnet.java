package org.triptych.sentences;

import org.triptych.formats.Source;
import org.triptych.wordnet.WordNet;

/** Chinese Open Wordnet, scored by Wu-Palmer: the lexicon where HowNet is absent. */
public final class OpenWordnet implements Lexicon {
  private final WordNet wordNet;

  public OpenWordnet(Source lemmas) {
    wordNet = WordNet.of(lemmas, false);
  }

  @Override
  public int[] senses(String word) {
    return wordNet.senses(word);
  }

  @Override
  public double senseSimilarity(int a, int b) {
    return wordNet.taxonomy().wuPalmer(a, b);
  }
}
