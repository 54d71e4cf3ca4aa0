package org.triptych.runner.comparison;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Figure;
import org.triptych.runner.printed.Cell;
import org.triptych.runner.printed.Part;
import org.triptych.runner.printed.PrintedTable;
import org.triptych.runner.printed.Typography;

/** The paper's table as rows and columns of figures, with what its words say of them. */
final class PaperCells {
  /** What the figure in brackets is. */
  enum Bracket {
    STANDARD_ERROR,
    DEVIATION,
    T_STATISTIC,
    P_VALUE
  }

  /** A cell that has figures, by the numbers of its row and column in the printed table. */
  record Place(int row, int column) {}

  final PrintedTable table;
  final Map<Place, Cell> cells = new LinkedHashMap<>();
  private final Bracket bracket;

  /** What its errors are of samples: their deviation, unless it speaks of standard errors. */
  final Term spread;

  private final List<Heading> rows;
  private final List<Heading> columns;
  private final Map<Axis, Set<String>> words = new EnumMap<>(Axis.class);

  /** Of the labels that it was asked about, most of them many times. */
  private final Map<String, List<String>> spellings = new HashMap<>();

  PaperCells(PrintedTable table) {
    this.table = table;
    for (int row = 0; row < table.rows().size(); row++) {
      for (int column = table.labels(); column < table.columns().size(); column++) {
        Cell cell = table.cell(table.rows().get(row), column);
        if (cell.hasFigures()) {
          cells.put(new Place(row, column), cell);
        }
      }
    }
    List<UnaryOperator<String>> labels =
        IntStream.range(0, table.labels())
            .mapToObj(
                column ->
                    Label.inColumn(
                        String.join(" ", table.columns().get(column)),
                        table.rows().stream().map(row -> row.cells().get(column)).toList()))
            .toList();
    rows =
        Heading.numbered(
            table.rows().stream()
                .map(
                    row ->
                        Stream.concat(
                                Stream.of(row.panel()),
                                IntStream.range(0, table.labels())
                                    .mapToObj(
                                        column ->
                                            labels.get(column).apply(row.cells().get(column))))
                            .toList()));
    columns = Heading.numbered(table.figureColumns().mapToObj(table.columns()::get));
    for (Axis axis : Axis.values()) {
      words.put(
          axis,
          (axis == Axis.ROWS ? rows : columns)
              .stream()
                  .flatMap(
                      heading ->
                          Stream.concat(
                              heading.labels().stream(),
                              Stream.of(String.join(" ", heading.labels()))))
                  .distinct()
                  .flatMap(
                      label ->
                          Stream.concat(
                              Stream.of(Label.loose(label)), Label.pieces(label).stream()))
                  .filter(word -> !word.isEmpty())
                  .collect(Collectors.toSet()));
    }
    String said =
        Label.folded(
            table.caption()
                + " "
                + String.join(" ", table.notes())
                + " "
                + columns.stream().map(Heading::name).collect(Collectors.joining(" ")));
    bracket = bracket(said);
    spread =
        bracket == Bracket.STANDARD_ERROR
                && said.matches(".*(standard error|[(±] ?s\\.?e\\.?m?\\b).*")
            ? Term.ERROR
            : Term.DEVIATION;
  }

  private static Bracket bracket(String said) {
    String inBrackets = "[^.;]{0,40} in (parenthes|bracket).*";
    if (said.matches(".*括号.{0,6}[tz] ?(值|统计量).*")) {
      return Bracket.T_STATISTIC;
    }
    if (said.matches(".*standard errors?\\b" + inBrackets)) {
      return Bracket.STANDARD_ERROR;
    }
    if (said.matches(".*\\b[tz][ -](stat|value|ratio|score)" + inBrackets)) {
      return Bracket.T_STATISTIC;
    }
    if (said.matches(".*\\bp[ -]value" + inBrackets)) {
      return Bracket.P_VALUE;
    }
    return said.matches(".*(standard deviation|[(±] ?(sd|std)\\b).*")
        ? Bracket.DEVIATION
        : Bracket.STANDARD_ERROR;
  }

  /**
   * A label such as "Age, mean (SD)" counts before the notes. After ± stands a deviation, unless
   * they say otherwise.
   */
  Bracket bracket(Place place) {
    String text = Typography.plain(table.rows().get(place.row).cells().get(place.column));
    boolean describes =
        text.matches(".*%\\).*")
            || labels(place)
                .anyMatch(
                    label ->
                        Label.folded(label).matches(".*([(±] ?(sd|iqr)\\b|\\b(n|no\\.?) ?\\(%).*"));
    return describes || (text.contains("±") && spread == Term.DEVIATION)
        ? Bracket.DEVIATION
        : bracket;
  }

  boolean mayPrintDeviation(Place place) {
    return bracket(place) == Bracket.DEVIATION
        || (bracket == Bracket.STANDARD_ERROR && spread == Term.DEVIATION);
  }

  /** The cell's own, or that of its labels; else empty. */
  String unit(Place place) {
    return Stream.concat(
            Stream.of(requireNonNull(cells.get(place)).unit()), labels(place).map(Label::unit))
        .filter(unit -> !unit.isEmpty())
        .findFirst()
        .orElse("");
  }

  /**
   * Its own word for the kind of figure that ours names, as SE is for std.error, if it has just
   * one.
   */
  String wordFor(String ours) {
    Predicate<String> alike =
        label ->
            Term.of(ours)
                .map(
                    term ->
                        Term.of(label).equals(Optional.of(term))
                            || (term == Term.VALUE && label.equals("B") && !mentions("A")))
                .orElse(Term.namesPValues(ours) && Term.namesPValues(label));
    List<String> own =
        mentions(ours)
            ? List.of()
            : columns.stream()
                .flatMap(heading -> heading.labels().stream())
                .distinct()
                .filter(alike)
                .toList();
    return own.size() == 1 ? own.get(0) : ours;
  }

  /** Its headings of columns that hold only intervals. */
  List<String> intervalHeadings() {
    return columns.stream()
        .flatMap(heading -> heading.labels().stream())
        .distinct()
        .filter(Term::namesIntervals)
        .toList();
  }

  Heading heading(Axis axis, Place place) {
    return axis == Axis.ROWS ? rows.get(place.row) : columns.get(place.column - table.labels());
  }

  /** Those with figures, in order. */
  List<Heading> headings(Axis axis) {
    return cells.keySet().stream()
        .sorted(Comparator.comparingInt(place -> axis == Axis.ROWS ? place.row : place.column))
        .map(place -> heading(axis, place))
        .distinct()
        .toList();
  }

  Stream<String> labels(Place place) {
    return Stream.of(Axis.values()).flatMap(axis -> heading(axis, place).labels().stream());
  }

  boolean mentions(Axis axis, String label) {
    return !Collections.disjoint(
        requireNonNull(words.get(axis)),
        spellings.computeIfAbsent(
            label,
            any ->
                Stream.concat(Stream.of(Label.loose(label)), Label.pieces(label).stream().limit(1))
                    .toList()));
  }

  boolean mentions(String label) {
    return mentions(Axis.ROWS, label) || mentions(Axis.COLUMNS, label);
  }

  /** Its words for a mean and for the spread of samples, if it has one for a spread. */
  List<String> summaries(Axis axis) {
    List<String> all =
        headings(axis).stream()
            .flatMap(heading -> heading.labels().stream())
            .distinct()
            .filter(
                label ->
                    Term.of(label)
                        .filter(term -> term.part == Part.VALUE || term.part == Part.ERROR)
                        .isPresent())
            .toList();
    return all.stream().allMatch(label -> Term.of(label).equals(Optional.of(Term.VALUE)))
        ? List.of()
        : all;
  }

  /** Whether a column of its labels has this heading. */
  boolean labelsRowsBy(String heading) {
    return !heading.isEmpty()
        && table.columns().stream()
            .limit(table.labels())
            .anyMatch(
                headings -> Label.loose(String.join(" ", headings)).equals(Label.loose(heading)));
  }

  /** The next cell, if its column is that of the standard errors. */
  Optional<Place> errorBeside(Place place) {
    return Optional.of(new Place(place.row, place.column + 1))
        .filter(cells::containsKey)
        .filter(
            next ->
                heading(Axis.COLUMNS, next).labels().stream()
                    .anyMatch(label -> Term.of(label).equals(Optional.of(Term.ERROR))));
  }

  /** Beside R, a P is precision. */
  boolean holdsPValue(Place place) {
    return labels(place)
        .anyMatch(label -> Term.namesPValues(label) && !(label.equals("P") && mentions("R")));
  }

  boolean isPercent(Place place) {
    return requireNonNull(cells.get(place)).unit().equals("%")
        || labels(place).anyMatch(PaperCells::saysPercent);
  }

  static boolean saysPercent(String label) {
    return label.matches("(?i)(.*[^\\d ] ?)?%.*|.*\\bpercent(age)?\\b.*");
  }

  /** The numbers of observations that it prints in the row or the column of a cell. */
  Stream<Figure> counts(Place place) {
    return Stream.concat(
            IntStream.range(Math.max(0, rows.size() - 10), rows.size())
                .mapToObj(row -> new Place(row, place.column)),
            table.figureColumns().mapToObj(column -> new Place(place.row, column)))
        .filter(cells::containsKey)
        .filter(
            other ->
                labels(other)
                    .anyMatch(
                        label ->
                            Label.loose(label).matches("n|(num|no)?obs(ervations)?|runs|seeds")))
        .flatMap(other -> requireNonNull(cells.get(other)).get(Part.VALUE).stream());
  }
}
