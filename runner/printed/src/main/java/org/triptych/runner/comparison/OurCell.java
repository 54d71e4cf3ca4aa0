package org.triptych.runner.comparison;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.triptych.formats.Figure;
import org.triptych.formats.ResultRow;
import org.triptych.runner.printed.Cell;
import org.triptych.runner.printed.Part;

/** The samples of one of our figures, with those of its error and interval. */
final class OurCell {
  /** A column of these rows, each of which is one sample. */
  record Samples(List<ResultRow> rows, String column) {
    List<Cell> cells() {
      return rows.stream().map(row -> Cell.inBody(row.text(column))).toList();
    }
  }

  final Samples own;

  /** Parts that stand in another column or row. */
  final Map<Part, Samples> apart = new EnumMap<>(Part.class);

  /**
   * What of its samples it stands for: their mean, their deviation, or the mean's standard error.
   */
  final Term term;

  OurCell(Samples own, Term term) {
    this.own = own;
    this.term = term;
  }

  /**
   * One for each sample; none if any lacks it, since a mean of the rest would hide a failed run.
   */
  List<Figure> figures(Part part) {
    List<Figure> inside = all(own, part);
    return inside.isEmpty() && apart.containsKey(part)
        ? all(requireNonNull(apart.get(part)), Part.VALUE)
        : inside;
  }

  private static List<Figure> all(Samples samples, Part part) {
    List<Figure> figures =
        samples.cells().stream().flatMap(cell -> cell.get(part).stream()).toList();
    boolean hasMean =
        figures.size() == 1
            || figures.stream().allMatch(figure -> figure.kind() == Figure.Kind.NUMBER)
            || Set.copyOf(figures).size() == 1;
    return figures.size() == samples.rows.size() && hasMean ? figures : List.of();
  }

  Cell first() {
    return Cell.inBody(own.rows.get(0).text(own.column));
  }

  /** Why it has no figure for this part. */
  String gap(Part part) {
    Optional<String> other =
        own.rows.stream()
            .map(row -> row.text(own.column))
            .filter(text -> !Cell.inBody(text).hasFigures())
            .findFirst();
    return other
        .map(
            text ->
                (own.rows.size() > 1 ? "one of our samples is " : "ours is ")
                    + (text.isEmpty()
                        ? "empty"
                        : Cell.inBody(text).kind() == Cell.Kind.ABSENT ? text : "no figure"))
        .orElse(
            part == Part.VALUE
                ? "ours is an interval or a bound"
                : part == Part.ERROR ? "ours has no error" : "ours has no interval");
  }
}
