package org.triptych.runner.comparison;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.runner.printed.Part;
import org.triptych.runner.printed.PrintedTable;

/** Our table against the paper's: one entry for each figure that the paper prints, in its order. */
public final class Comparison {
  private static final int MOST_TO_SUGGEST_FOR = 200;
  private static final int MOST_QUOTED = 6;
  private static final double UNRELATED = 1.2;
  private final PaperCells paper;
  private final OurCells ours;
  private final ResultRow first;
  private final Set<String> fixed;
  private final Map<Axis, Partners> partners = new EnumMap<>(Axis.class);
  private final Map<Axis, Map<Heading, Unpaired>> unpaired = new EnumMap<>(Axis.class);
  private final List<Entry> entries = new ArrayList<>();

  /**
   * A checked figure, with what a verdict needs besides.
   *
   * @param chance that noise like that of our samples would put the printed figure so far off
   * @param failed whether ours is missing because its cell has no figure
   */
  public record Entry(CheckedFigure figure, int samples, double chance, boolean failed) {}

  /**
   * A row or column of the paper's without a partner.
   *
   * @param rename a label of ours and the paper's that it may stand for
   */
  public record Unpaired(
      Axis axis, String name, String why, Optional<Map.Entry<String, String>> rename) {}

  public Comparison(PrintedTable printed, ResultTable table, Pairing pairing) {
    ResultTable chosen = table.where(pairing.where());
    InputException.require(
        !chosen.records().isEmpty(),
        table.name()
            + " has no rows"
            + (pairing.where().isEmpty() ? "" : " with " + pairing.where()));
    first = chosen.records().get(0);
    fixed = pairing.where().keySet();
    paper = new PaperCells(PastedHeader.divided(printed, chosen, pairing));
    InputException.require(!paper.cells.isEmpty(), "the paper's table has no figure");
    ours = new OurCells(chosen, paper, pairing, new Renames(pairing.rename(), chosen, paper));
    for (Axis axis : Axis.values()) {
      partners.put(
          axis,
          pairing.byPosition().contains(axis)
              ? Partners.byPosition(paper.headings(axis), ours.headings(axis), axis)
              : Partners.byLabels(paper.headings(axis), ours.headings(axis)));
      unpaired.put(axis, findUnpaired(axis));
    }
    boolean stars =
        paper.cells.values().stream().anyMatch(cell -> cell.stars() > 0) && ours.hasStars();
    Map<PaperCells.Place, Integer> powers = Percentages.powers(paper, this::partner);
    paper.cells.forEach(
        (place, cell) -> {
          Optional<CellCheck> check =
              partner(place)
                  .map(
                      our ->
                          new CellCheck(
                              paper,
                              place,
                              our,
                              powers.getOrDefault(place, 0),
                              stars,
                              paper.errorBeside(place).flatMap(this::partner),
                              pairing.paperRuns()));
          Stream.of(Part.values())
              .filter(cell.figures()::containsKey)
              .forEach(
                  part ->
                      entries.add(
                          check
                              .map(found -> found.check(part))
                              .orElseGet(
                                  () -> missing(paper, place, part, whyNoPartner(place), false))));
        });
  }

  /** Whether any figure of the paper's has a partner in this table. */
  public static boolean fits(PrintedTable printed, ResultTable table, Pairing pairing) {
    return new Comparison(printed, table, pairing)
        .entries.stream().anyMatch(entry -> entry.figure.outcome() != Outcome.MISSING);
  }

  static Entry missing(
      PaperCells paper, PaperCells.Place place, Part part, String why, boolean failed) {
    return new Entry(
        new CheckedFigure(
            paper.heading(Axis.ROWS, place).name(),
            paper.heading(Axis.COLUMNS, place).name(),
            part,
            requireNonNull(paper.cells.get(place)).get(part).orElseThrow().text(),
            "",
            Outcome.MISSING,
            Optional.empty(),
            why),
        0,
        0,
        failed);
  }

  private Optional<Heading> partner(Axis axis, PaperCells.Place place) {
    return requireNonNull(partners.get(axis)).of(paper.heading(axis, place));
  }

  private Optional<OurCell> partner(PaperCells.Place place) {
    return partner(Axis.ROWS, place)
        .flatMap(row -> partner(Axis.COLUMNS, place).flatMap(column -> ours.at(row, column)));
  }

  private Map<Heading, Unpaired> findUnpaired(Axis axis) {
    Partners found = requireNonNull(partners.get(axis));
    List<String> unknown = ours.unknownLabels(axis, paper);
    Set<String> shared =
        ours.headings(axis).stream()
            .flatMap(heading -> heading.labels().stream())
            .distinct()
            .map(Label::loose)
            .collect(Collectors.toSet());
    Map<Heading, Unpaired> all = new LinkedHashMap<>();
    for (Heading heading :
        paper.headings(axis).stream().filter(each -> found.of(each).isEmpty()).toList()) {
      List<Heading> rivals = found.rivals(heading);
      Optional<Map.Entry<String, String>> rename =
          heading.labels().stream()
              .filter(
                  label ->
                      rivals.isEmpty()
                          && all.size() < MOST_TO_SUGGEST_FOR
                          && !shared.contains(Label.loose(label)))
              .flatMap(label -> unknown.stream().map(our -> Map.entry(our, label)))
              .min(
                  Comparator.comparingDouble(
                      pair -> Label.distance(pair.getKey(), pair.getValue())))
              .filter(
                  pair ->
                      unknown.size() == 1
                          || Label.distance(pair.getKey(), pair.getValue()) < UNRELATED);
      String why =
          rivals.isEmpty()
              ? "we have no such "
                  + axis.noun()
                  + rename
                      .map(pair -> "; the nearest label is \"" + pair.getKey() + "\"")
                      .orElse("")
              : rivals.size() == 1
                  ? "our \""
                      + rivals.get(0).name()
                      + "\" fits several of the paper's "
                      + axis.noun()
                      + "s"
                  : "several of our "
                      + axis.noun()
                      + "s fit"
                      + (rivals.get(0).name().equals(rivals.get(1).name())
                          ? ", and no label tells them apart"
                          : ", such as \""
                              + rivals.get(0).name()
                              + "\" and \""
                              + rivals.get(1).name()
                              + "\"");
      all.put(heading, new Unpaired(axis, heading.name(), why, rename));
    }
    return all;
  }

  private String whyNoPartner(PaperCells.Place place) {
    return Stream.of(Axis.values())
        .flatMap(
            axis ->
                Stream.ofNullable(
                    requireNonNull(unpaired.get(axis)).get(paper.heading(axis, place))))
        .map(Unpaired::why)
        .findFirst()
        .orElse("we have no such cell");
  }

  public List<Entry> entries() {
    return Collections.unmodifiableList(entries);
  }

  public Tally tally() {
    return new Tally(entries.stream().map(Entry::figure).toList());
  }

  public List<Unpaired> unpaired() {
    return unpaired.values().stream().flatMap(some -> some.values().stream()).toList();
  }

  /** What it took for granted or passed over, in sentences. */
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    ours.columns.repeats.forEach(
        column ->
            remarks.add(
                "Our rows that differ only in " + column + " are samples; ours is their mean."));
    partners.forEach(
        (axis, found) ->
            found.guessed().stream()
                .filter(
                    heading ->
                        !heading.labels().isEmpty()
                            && !found.of(heading).orElseThrow().labels().isEmpty())
                .findFirst()
                .ifPresent(
                    first ->
                        remarks.add(
                            "The paper's "
                                + axis.noun()
                                + " \""
                                + first.name()
                                + "\" is taken to be our \""
                                + found.of(first).orElseThrow().name()
                                + "\""
                                + (found.guessed().size() > 1
                                    ? ", and " + (found.guessed().size() - 1) + " more likewise."
                                    : "."))));
    List<String> unchecked = paper.table.unchecked();
    if (!unchecked.isEmpty()) {
      remarks.add(
          "Not compared, as words or as asides: "
              + unchecked.stream().limit(MOST_QUOTED).collect(Collectors.joining("; "))
              + (unchecked.size() > MOST_QUOTED
                  ? "; and " + (unchecked.size() - MOST_QUOTED) + " more."
                  : "."));
    }
    return remarks;
  }

  /**
   * The paper's cells under our own keys and columns, with any error that may be a deviation. A row
   * or column that we lack keeps the paper's label.
   */
  public ResultTable papersFigures() {
    Map<Axis, Map<Heading, OurCell>> samples =
        Map.of(Axis.ROWS, ours.firstCells(Axis.ROWS), Axis.COLUMNS, ours.firstCells(Axis.COLUMNS));
    Map<PaperCells.Place, Integer> powers = Percentages.powers(paper, this::partner);
    List<String> keys =
        Stream.concat(fixed.stream(), ours.columns.keys.stream()).distinct().toList();
    Map<List<String>, Map<String, String>> rows = new LinkedHashMap<>();
    paper.cells.forEach(
        (place, cell) -> {
          BiFunction<Axis, Function<OurCell.Samples, String>, String> named =
              (axis, name) ->
                  partner(place)
                      .or(() -> partner(axis, place).map(requireNonNull(samples.get(axis))::get))
                      .map(our -> name.apply(our.own))
                      .orElse(paper.heading(axis, place).name());
          rows.computeIfAbsent(
                  keys.stream()
                      .map(
                          key ->
                              !ours.columns.keys.contains(key)
                                  ? first.text(key)
                                  : named.apply(ours.of(key), our -> our.rows().get(0).text(key)))
                      .toList(),
                  any -> new LinkedHashMap<>())
              .putIfAbsent(
                  named.apply(ours.ofHeader(), OurCell.Samples::column),
                  (paper.mayPrintDeviation(place) ? cell : cell.without(Part.ERROR))
                      .scaled(-powers.getOrDefault(place, 0))
                      .standard());
        });
    List<String> figures =
        rows.values().stream()
            .flatMap(row -> row.keySet().stream())
            .distinct()
            .filter(column -> !keys.contains(column))
            .toList();
    ResultTable table =
        new ResultTable(
            "the published table",
            Stream.concat(
                    keys.stream().map(key -> new Column(key, Column.Role.KEY)),
                    figures.stream().map(column -> new Column(column, Column.Role.PUBLISHED)))
                .toList());
    rows.forEach(
        (key, row) ->
            table.addRow(
                Stream.concat(
                        key.stream(), figures.stream().map(column -> row.getOrDefault(column, "")))
                    .map(Literal::text)
                    .toList()));
    return table;
  }
}
