package org.triptych.sentences.matching;

import java.util.Locale;
import org.triptych.sentences.PaperScoring;
import org.triptych.sentences.Scoring;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.sentences.tuned.TunedScoring;
import org.triptych.sentences.tuned.Tuning;

/** The ways to score sentences. */
public enum Method {
  PAPER(0, 0.6),
  TUNED(0, 0.35),
  NEURAL(1, 0.5),
  /** The mean of tuned and neural. */
  HYBRID(0.5, 0.42);

  private final double neuralShare;
  private final double leastGood;

  Method(double neuralShare, double leastGood) {
    this.leastGood = leastGood;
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

  /** The model's part of such a score. */
  public double byVectors(double score, double byWords) {
    return (score - (1 - neuralShare) * byWords) / neuralShare;
  }

  /** Below this a match is probably no answer. The manual says how it was chosen. */
  public double leastGood() {
    return leastGood;
  }
}
