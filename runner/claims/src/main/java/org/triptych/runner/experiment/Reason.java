package org.triptych.runner.experiment;

import java.util.Locale;

/** Why a run cannot decide a claim. */
public enum Reason {
  /** It lacks the paper's data. */
  DATA,
  /** It lacks the paper's machines. */
  HARDWARE,
  /** Its parameters differ from the paper's, or leave out what the claim is about. */
  SETTINGS,
  /** Its measurements vary too much. */
  NOISE,
  /** Its code gave no figure where the claim needs one. */
  FAILED;

  @com.fasterxml.jackson.annotation.JsonValue
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
