package org.triptych.sentences.lexicon;

import com.hankcs.hanlp.HanLP;
import org.triptych.wordnet.Lemmas;

/** The one spelling in which Chinese words are looked up and compared. */
public final class Simplified {
  private Simplified() {}

  /** NFKC, case folded, in simplified characters. */
  public static String of(String text) {
    return HanLP.convertToSimplifiedChinese(Lemmas.normalise(text));
  }
}
