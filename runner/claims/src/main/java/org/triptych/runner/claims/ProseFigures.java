package org.triptych.runner.claims;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.TableSpec;

/**
 * The figures for findings and explanations. They come from a run's tables, so they may be the
 * paper's too.
 */
public final class ProseFigures {
  private final Experiment experiment;
  private final Function<TableSpec, Optional<ResultTable>> tables;
  private final Map<String, Optional<Measurements>> read = new HashMap<>();

  public ProseFigures(Experiment experiment, Function<TableSpec, Optional<ResultTable>> tables) {
    this.experiment = experiment;
    this.tables = tables;
  }

  /** Nothing unless the table gives the figure, without a gap: the next sentence is then tried. */
  public Optional<BigDecimal> value(Measure measure) {
    TableSpec spec = experiment.table(measure.table());
    try {
      return read.computeIfAbsent(
              spec.name(),
              any ->
                  tables
                      .apply(spec)
                      .map(
                          table ->
                              new Measurements(
                                  spec,
                                  new RowIndex(table),
                                  new Estimates(spec, table, Optional.empty(), spec.repeats()))))
          .map(ours -> Selection.of(ours, PaperRows.NONE, measure, false))
          .filter(rows -> rows.gaps().isEmpty())
          .flatMap(rows -> rows.statistic().value());
    } catch (InputException unusable) {
      return Optional.empty();
    }
  }
}
