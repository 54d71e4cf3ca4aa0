package org.triptych.runner.printed;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Figure;

/**
 * What a cell holds.
 *
 * @param unit such as % or ms; else empty
 * @param enclosed whether all its figures stand in brackets, as on a line of errors
 */
public record Cell(Kind kind, Map<Part, Figure> figures, int stars, String unit, boolean enclosed) {
  public static final Cell EMPTY = of(Kind.ABSENT);

  /** What a cell is. */
  public enum Kind {
    FIGURES,
    /** Empty, or a sign such as NA. */
    ABSENT,
    TEXT,
    /** Looks like a figure, but is none. */
    UNREADABLE
  }

  static Cell of(Kind kind) {
    return new Cell(kind, Map.of(), 0, "", false);
  }

  /** With a decimal point. */
  public static Cell read(String text) {
    return new CellReader(false).read(text);
  }

  public boolean hasFigures() {
    return kind == Kind.FIGURES;
  }

  public Optional<Figure> get(Part part) {
    return Optional.ofNullable(figures.get(part));
  }

  /** Whether it is one figure without stars or brackets, as a label might be. */
  boolean isBare() {
    return figures.keySet().equals(Set.of(Part.VALUE)) && stars == 0 && !enclosed;
  }

  boolean isWhole() {
    return isBare() && get(Part.VALUE).orElseThrow().value().scale() == 0;
  }

  /** Its figures in the one spelling that a run stores. */
  public String standard() {
    return Stream.of(
            get(Part.VALUE)
                .map(
                    value -> value.text() + (unit.startsWith(" ") ? "" : unit) + "*".repeat(stars)),
            get(Part.ERROR).map(error -> "(" + error.text() + ")"),
            get(Part.LOW)
                .map(
                    low ->
                        "["
                            + low.text()
                            + ", "
                            + get(Part.HIGH).orElseThrow().text()
                            + (figures.containsKey(Part.VALUE) ? "" : unit)
                            + "]"))
        .flatMap(Optional::stream)
        .collect(Collectors.joining(" ", "", unit.startsWith(" ") ? unit : ""));
  }

  /** Its figures times a power of ten, which leaves them no unit. */
  public Cell scaled(int power) {
    Map<Part, Figure> others = new EnumMap<>(Part.class);
    figures.forEach(
        (part, figure) ->
            others.put(part, new Figure(figure.kind(), figure.value().scaleByPowerOfTen(power))));
    return power == 0 ? this : new Cell(kind, others, stars, "", enclosed);
  }

  /**
   * Whether the text it was read from could mean another figure: 1,234 by its comma, or (5) as a
   * loss in accounts.
   */
  public boolean isDoubtful(String text) {
    return enclosed
        ? figures.containsKey(Part.VALUE)
        : text.matches("[^(\\[]*,.*") && !text.contains(".");
  }

  /** A cell below the header and beside the labels, with a decimal point. */
  public static Cell inBody(String text) {
    return new CellReader(false).readInBody(text);
  }

  public Cell without(Part part) {
    Map<Part, Figure> others = new EnumMap<>(figures);
    others.remove(part);
    return new Cell(kind, others, stars, unit, enclosed);
  }
}
