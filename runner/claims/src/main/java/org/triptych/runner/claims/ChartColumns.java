package org.triptych.runner.claims;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.InputException;
import org.triptych.formats.Spelling;
import org.triptych.runner.experiment.ChartSpec;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.TableSpec;

/**
 * Refuses a chart that names a column which its table lacks, and so would be drawn without that
 * line.
 */
final class ChartColumns {
  private ChartColumns() {}

  static void check(Experiment experiment, StepTables tables) {
    for (ChartSpec chart : experiment.charts()) {
      TableSpec spec = experiment.table(chart.table());
      Set<String> known = new LinkedHashSet<>(List.of("data", "topology"));
      try {
        known.addAll(tables.table(spec).columns());
      } catch (InputException notInThisRun) {
        continue;
      }
      Stream.concat(
              List.copyOf(known).stream(),
              Stream.ofNullable(spec.published()).flatMap(paper -> paper.columns().stream()))
          .forEach(column -> known.add("paper_" + column));
      experiment.parameters().keySet().forEach(swept -> known.add("set_" + swept));
      List.copyOf(known)
          .forEach(column -> known.add(Column.provenance(column).avoiding(List.of(column)).name()));
      chart
          .columns()
          .forEach(
              column ->
                  InputException.require(
                      known.contains(column),
                      "chart "
                          + chart.name()
                          + ", of the table "
                          + spec.name()
                          + ": "
                          + Spelling.unknown("column", column, known)));
    }
  }
}
