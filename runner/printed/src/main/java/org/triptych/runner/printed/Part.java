package org.triptych.runner.printed;

import java.util.Locale;

/** Which of a cell's figures it is. */
public enum Part {
  VALUE,
  /** In brackets, on the line below, or after ±. */
  ERROR,
  LOW,
  HIGH;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
