package org.triptych.wordnet;

import java.text.Normalizer;
import java.util.Locale;

/** The form in which words are compared. */
public final class Lemmas {
  private Lemmas() {}

  /** NFKC, case folded, with {@code _} as a space. Voicing marks stay: バス is not ハス. */
  public static String normalise(String lemma) {
    String compatible = Normalizer.normalize(lemma, Normalizer.Form.NFKC);
    return compatible.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT).replace('_', ' ').strip();
  }
}
