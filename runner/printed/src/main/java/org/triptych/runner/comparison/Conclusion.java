package org.triptych.runner.comparison;

import java.util.Locale;

/** What a reader would conclude otherwise from our figure than from the printed one. */
public enum Conclusion {
  SIGN,
  SIGNIFICANCE;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
