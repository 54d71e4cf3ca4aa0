package org.triptych.runner.report;

import java.util.List;
import java.util.Optional;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.runner.display.Display;
import org.triptych.runner.display.Html;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.ClaimSamples;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;

/** The rows that a claim rests on, as its card shows them. */
final class ClaimRows {
  private static final int MOST_ROWS = 200;

  private final Run run;
  private final Experiment experiment;
  private final ClaimSamples samples;

  /**
   * One claim's rows.
   *
   * @param file the path, from the report's folder, of the file that holds them
   */
  record Shown(String title, String html, String file) {}

  ClaimRows(Run run, Experiment experiment) {
    this.run = run;
    this.experiment = experiment;
    samples = new ClaimSamples(run, experiment);
  }

  /** {@code measure} is that of the claim's own case. Nothing, if the run has no such rows. */
  Optional<Shown> of(Measure measure, String setting) {
    TableSpec holder = samples.holder(measure);
    ResultTable all = samples.of(measure, setting);
    List<ResultRow> rows = all.records();
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    Table table =
        new Table(
            all.with(rows.subList(0, Math.min(rows.size(), MOST_ROWS)))
                .select(
                    all.columns(
                        column ->
                            column.namesRows() || measure.columns().contains(column.name()))));
    String noun = holder.repeats() == null ? "row" : "sample";
    return Optional.of(
        new Shown(
            rows.size() == 1 ? "Its " + noun : "Its " + rows.size() + " " + noun + "s",
            Html.printed(
                table
                    .display(
                        experiment::heading,
                        (row, column, text) ->
                            new Display.Cell(
                                FurtherTable.inWords(experiment, holder, column, text)))
                    .noting(
                        rows.size() > MOST_ROWS ? "These are the first " + MOST_ROWS + "." : "")),
            run.folder().tablePath(experiment.name(), holder.name())));
  }
}
