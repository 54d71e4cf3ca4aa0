package org.triptych.runner.experiment;

/** The kinds of measure. Each turns the chosen rows of a table into one figure. */
public enum Reduction {
  /** That of the only row. */
  VALUE,
  SMALLEST,
  LARGEST,
  /** The largest less the smallest. */
  RANGE,
  /** That of the last row along a column. */
  LAST,
  /** The smallest change from one row to the next; negative if the figure ever falls. */
  SMALLEST_STEP,
  /** The least-squares b of y = a·x^b; 1 is linear. */
  EXPONENT,
  /** The first place along a column at which the figure exceeds 1. */
  FIRST_ABOVE_ONE,
  /** One named row less another. */
  DIFFERENCE,
  /** How far a named row is ahead of the best of the others. */
  LEAD,
  /** The standard deviation of the only row's samples. */
  DEVIATION,
  /** No one figure: every cell of the table against the paper's. */
  CELLS;

  /** Whether it is about a single row. */
  public boolean takesOneRow() {
    return this == VALUE || this == DEVIATION;
  }

  /** Whether the figure would differ if two rows changed places. */
  public boolean dependsOnOrder() {
    return this == LAST || this == SMALLEST_STEP || this == FIRST_ABOVE_ONE;
  }
}
