package org.triptych.evaluation;

import java.util.stream.Stream;
import org.triptych.formats.ResultTable;

/** The quality of methods on one data set, as rows of a table that several sets can share. */
public record Scorecard(ResultTable table, String set) {
  public static ResultTable newTable() {
    return new ResultTable("set", "method", "measure", "cases", "value", "low", "high");
  }

  public void add(String method, String measure, int cases, Bootstrap estimate) {
    table.addRow(
        Stream.concat(Stream.of(set, method, measure, cases), estimate.cells().stream()).toList());
  }
}
