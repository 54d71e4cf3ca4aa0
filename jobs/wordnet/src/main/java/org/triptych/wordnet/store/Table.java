package org.triptych.wordnet.store;

import java.util.Locale;

/** The tables of the paper's Table 1. "a : b" below is a cell's family and qualifier. */
public enum Table {
  /** By normalised lemma; language : word id; the lemma. */
  LOOKUP,
  /** By word id; distance : synset; the gloss. */
  WORD_SYN,
  /** By synset; language : word id; the distances, a space and the lemma. */
  SYN_WORD,
  /** By synset; distance : content id; the address and the words that lead here, a line each. */
  SYN_CON;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
