package org.triptych.runner.claims;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.InputException;
import org.triptych.formats.Spelling;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.TableSpec;

/**
 * Refuses a chart or a layout that names a column which its table lacks, and so would be shown
 * without it.
 */
final class ShownColumns {
  private ShownColumns() {}

  static void check(Experiment experiment, StepTables tables) {
    // A bundled paper may now show a column that an earlier run did not measure.
    if (experiment.file() != null || !tables.areStored()) {
      experiment
          .layouts()
          .forEach(
              layout ->
                  check(
                      experiment,
                      tables,
                      "layout " + layout.name(),
                      layout.table(),
                      layout.read()));
      experiment
          .charts()
          .forEach(
              chart ->
                  check(
                      experiment, tables, "chart " + chart.name(), chart.table(), chart.columns()));
    }
  }

  private static void check(
      Experiment experiment, StepTables tables, String shown, String table, List<String> columns) {
    TableSpec spec = experiment.table(table);
    Set<String> known = new LinkedHashSet<>(List.of("data", "topology"));
    try {
      known.addAll(tables.table(spec).columns());
    } catch (InputException notInThisRun) {
      return;
    }
    Stream.concat(
            List.copyOf(known).stream(),
            Stream.ofNullable(spec.published()).flatMap(paper -> paper.columns().stream()))
        .forEach(column -> known.add("paper_" + column));
    experiment.parameters().keySet().forEach(swept -> known.add("set_" + swept));
    List.copyOf(known)
        .forEach(column -> known.add(Column.provenance(column).avoiding(List.of(column)).name()));
    columns.forEach(
        column ->
            InputException.require(
                known.contains(column),
                shown
                    + ", of the table "
                    + spec.name()
                    + ": "
                    + Spelling.unknown("column", column, known)));
  }
}
