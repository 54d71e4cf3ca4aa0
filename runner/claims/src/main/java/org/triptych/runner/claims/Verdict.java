package org.triptych.runner.claims;

import java.util.Locale;

/** What a run says about a claim. */
public enum Verdict {
  REPRODUCED(
      "on comparable data and settings, the whole 95% interval lies inside what the claim allows"),
  NOT_REPRODUCED("on comparable data and settings, the whole 95% interval lies outside"),
  CONTRADICTORY("the paper's own figures rule the claim out, however they were rounded"),
  NOT_COMPARABLE(
      "this run's data, hardware, settings, noise or missing figures leave the claim undecided");

  private final String meaning;

  Verdict(String meaning) {
    this.meaning = meaning;
  }

  public String meaning() {
    return meaning;
  }

  /** Marks a figure where colour cannot. */
  public String sign() {
    return switch (this) {
      case REPRODUCED -> "✓";
      case NOT_REPRODUCED -> "✗";
      case CONTRADICTORY -> "≠";
      case NOT_COMPARABLE -> "?";
    };
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
