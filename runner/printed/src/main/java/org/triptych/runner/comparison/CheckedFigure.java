package org.triptych.runner.comparison;

import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultRow;
import org.triptych.runner.printed.Part;

/**
 * A printed figure with ours beside it.
 *
 * @param row the paper's label, as is {@code column}
 * @param ours empty if it is missing
 * @param hint a likely slip, or why ours is missing; else empty
 */
public record CheckedFigure(
    String row,
    String column,
    Part part,
    String paper,
    String ours,
    Outcome outcome,
    Optional<Conclusion> changes,
    String hint) {
  public static final List<String> COLUMNS =
      List.of("row", "column", "part", "paper", "ours", "outcome", "changes", "hint");

  /**
   * A changed conclusion, then the distance. A figure that is missing comes after those that are
   * known to differ by much.
   */
  public static final Comparator<CheckedFigure> WORST_FIRST =
      Comparator.<CheckedFigure, Boolean>comparing(figure -> figure.changes.isEmpty())
          .thenComparing(figure -> figure.outcome != Outcome.LARGE)
          .thenComparing(CheckedFigure::outcome, Comparator.reverseOrder())
          .thenComparingDouble(figure -> -figure.share());

  /** From a row with the {@link #COLUMNS}. */
  public static CheckedFigure of(ResultRow row) {
    return new CheckedFigure(
        row.text("row"),
        row.text("column"),
        Stream.of(Part.values())
            .filter(part -> part.label().equals(row.text("part")))
            .findFirst()
            .orElseThrow(
                () -> new InputException("\"" + row.text("part") + "\" is no part of a cell")),
        row.text("paper"),
        row.text("ours"),
        Outcome.of(row.text("outcome")),
        Stream.of(Conclusion.values())
            .filter(change -> change.label().equals(row.text("changes")))
            .findFirst(),
        row.text("hint"));
  }

  /** Under the {@link #COLUMNS}. */
  public List<String> cells() {
    return List.of(
        row,
        column,
        part.label(),
        paper,
        ours,
        outcome.label(),
        changes.map(Conclusion::label).orElse(""),
        hint);
  }

  public boolean fails(Outcome allowed) {
    return outcome.isWorseThan(allowed) || changes.isPresent();
  }

  public boolean differs() {
    return fails(Outcome.SAME);
  }

  /** Names it, as in {@code educ, (2), error}. */
  public String place() {
    return Stream.of(row, column, part == Part.VALUE ? "" : part.label())
        .filter(label -> !label.isEmpty())
        .collect(Collectors.joining(", "));
  }

  /** Ours for people: with at most one decimal more than the paper prints. */
  public String oursInBrief() {
    int decimals = Figure.parse(paper).orElse(Figure.ABSENT).value().scale() + 1;
    return Figure.number(ours)
        .filter(value -> value.scale() > Math.max(0, decimals))
        .map(
            value ->
                value.round(
                    new MathContext(
                        Math.max(2, value.precision() - value.scale() + Math.max(0, decimals)))))
        .map(value -> new Figure(Figure.Kind.NUMBER, value).text())
        .orElse(ours);
  }

  public CheckedFigure withHint(String other) {
    return new CheckedFigure(row, column, part, paper, ours, outcome, changes, other);
  }

  private double share() {
    double printed = Figure.parse(paper).orElse(Figure.ABSENT).value().doubleValue();
    return Figure.parse(ours)
        .filter(figure -> !figure.isAbsent())
        .map(
            figure ->
                Math.abs(figure.value().doubleValue() - printed)
                    / Math.max(Math.abs(printed), Double.MIN_NORMAL))
        .orElse(0.0);
  }

  public CheckedFigure inBrief() {
    return new CheckedFigure(row, column, part, paper, oursInBrief(), outcome, changes, hint);
  }
}
