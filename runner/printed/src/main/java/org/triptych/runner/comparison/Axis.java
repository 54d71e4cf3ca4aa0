package org.triptych.runner.comparison;

/** The rows of the paper's table, or its columns. */
public enum Axis {
  ROWS,
  COLUMNS;

  public String noun() {
    return this == ROWS ? "row" : "column";
  }
}
