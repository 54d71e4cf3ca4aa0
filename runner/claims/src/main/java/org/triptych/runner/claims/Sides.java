package org.triptych.runner.claims;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.triptych.formats.Literal;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.Reduction;

/** The rows that a difference or a lead compares. */
final class Sides {
  private Sides() {}

  /**
   * The named ones first. A lead is over every rival that the paper has, or that ours has for any
   * other case, since the one that is missing here could be the best.
   */
  static List<Literal> of(Measurements ours, PaperRows paper, Measure measure, boolean papersOnly) {
    String column = measure.compared().orElseThrow();
    Stream<Literal> papers =
        paper.has(column)
            ? paper.about(measure).stream().map(row -> PaperRows.cell(row, column))
            : Stream.empty();
    Stream<Literal> others =
        Stream.concat(
            papers,
            papersOnly && paper.has(column)
                ? Stream.empty()
                : ours.cases(measure, column).stream().map(Literal::text));
    Map<String, Literal> sides = new LinkedHashMap<>();
    Stream.concat(
            measure.sides().stream(), measure.kind() == Reduction.LEAD ? others : Stream.empty())
        .forEach(
            side -> sides.putIfAbsent(ours.index.spelling(column, side).orElse(side.text()), side));
    return List.copyOf(sides.values());
  }
}
