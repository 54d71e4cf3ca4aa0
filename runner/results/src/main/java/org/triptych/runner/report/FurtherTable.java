package org.triptych.runner.report;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.triptych.formats.Column;
import org.triptych.formats.Figure;
import org.triptych.formats.ResultTable;
import org.triptych.runner.claims.ShownTable;
import org.triptych.runner.display.Display;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;

/** A table with all its columns, as the report and the exports show it after the paper's own. */
final class FurtherTable {
  private FurtherTable() {}

  /**
   * The means of any samples, with the paper's rows that we lack and the verdicts on its figures;
   * at most so many rows.
   */
  static Display of(Run run, Experiment experiment, TableSpec spec, int most) {
    ShownTable shown = run.shown(experiment.name(), spec);
    ResultTable rows = shown.rows(Map.of(), List.of());
    List<String> keysFirst =
        rows.schema().stream()
            .sorted(Comparator.comparing(column -> !column.namesRows()))
            .map(Column::name)
            .toList();
    return new Table(new Table(rows).first(most).toResultTable().select(keysFirst))
        .display(
            experiment::heading,
            (row, column, text) ->
                new Display.Cell(
                    inWords(experiment, spec, column, text),
                    shown.pair(rows, row, column.name(), null).verdict(),
                    List.of()))
        .noting(
            rows.records().size() > most
                ? "These are the first " + most + " of " + rows.records().size() + " rows."
                : "",
            source(new Table(shown.stored())));
  }

  /** The value of a key takes the experiment's own words. */
  static String inWords(Experiment experiment, TableSpec spec, Column column, String text) {
    return spec.keys().contains(column.name()) && !Figure.isNumber(text)
        ? spec.equals(TableSpec.FACTS) ? experiment.heading(text) : experiment.label(text)
        : text;
  }

  static String source(Table table) {
    return table.source().isEmpty() ? "" : "Source: " + table.source() + ".";
  }
}
