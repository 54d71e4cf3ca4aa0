package org.triptych.sentences.matching;

import java.util.Locale;
import org.triptych.sentences.PaperScoring;
import org.triptych.sentences.Scoring;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.tuned.TunedScoring;
import org.triptych.sentences.tuned.Tuning;

/** The ways to score sentences. */
public enum Method {
  PAPER(0),
  TUNED(0),
  NEURAL(1),
  /** The mean of tuned and neural. */
  HYBRID(0.5);

  private final double neuralShare;

  Method(double neuralShare) {
    this.neuralShare = neuralShare;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean readsWords() {
    return neuralShare < 1;
  }

  public boolean needsVectors() {
    return neuralShare > 0;
  }

  /** The part of the method that compares words. */
  Scoring scoring(Lexicon lexicon) {
    return this == PAPER ? new PaperScoring(lexicon) : new TunedScoring(lexicon, Tuning.CHOSEN);
  }

  /** Joins the two parts. The one that the method lacks may be 0. */
  double score(double byWords, double byVectors) {
    return (1 - neuralShare) * byWords + neuralShare * byVectors;
  }
}
