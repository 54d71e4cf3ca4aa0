package org.triptych.runner.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.Digits;
import org.triptych.formats.Figure;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.runner.claims.ShownTable;
import org.triptych.runner.display.Display;
import org.triptych.runner.experiment.ChartSpec;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.LayoutSpec;
import org.triptych.runner.experiment.TableSpec;

/** Sets a table out as a layout asks, with our figure beside each of the paper's. */
final class SideBySide {
  private static final String NONE = "–";

  private final Experiment experiment;
  private final LayoutSpec layout;
  private final ShownTable table;
  private final List<String> naming;

  private SideBySide(Experiment experiment, LayoutSpec layout, ShownTable table) {
    this.experiment = experiment;
    this.layout = layout;
    this.table = table;
    // Were a key left out by which two rows differ, one would hide the other.
    List<String> named =
        Stream.concat(table.settings().stream(), layout.rows().stream()).distinct().toList();
    boolean enough =
        layout.columns().stream()
            .map(this::rows)
            .allMatch(
                rows ->
                    rows.records().stream().map(row -> row.texts(named)).distinct().count()
                        == rows.records().size());
    naming =
        Stream.concat(
                named.stream(),
                table.keys().stream().filter(key -> !enough && !layout.where().containsKey(key)))
            .distinct()
            .filter(table.stored()::has)
            .toList();
  }

  static Display of(Experiment experiment, LayoutSpec layout, ShownTable table) {
    return new SideBySide(experiment, layout, table).display();
  }

  /** The layout of a table that has the paper's figures, and no layout of its own. */
  static LayoutSpec usualLayout(Experiment experiment, TableSpec spec, ShownTable table) {
    return new LayoutSpec(
        spec.name(),
        spec.title(),
        spec.name(),
        Map.of(),
        table.keys(),
        List.of(),
        table.stored().schema().stream()
            .filter(column -> column.role() == Column.Role.PUBLISHED)
            .map(
                column ->
                    new ChartSpec.Line(
                        experiment.heading(column.of()), column.of(), null, Map.of()))
            .toList(),
        false,
        null,
        List.of());
  }

  private ResultTable rows(ChartSpec.Line column) {
    return table.rows(
        column.within(layout.where()),
        layout.rows(),
        layout.rows().stream().findFirst().orElse(""),
        layout.only());
  }

  /** By the cells that name a row. Rows that not even the keys tell apart are numbered. */
  private Map<List<String>, ShownTable.Pair> pairs(ChartSpec.Line column) {
    ResultTable rows = rows(column);
    Map<List<String>, Integer> seen = new HashMap<>();
    Map<List<String>, ShownTable.Pair> pairs = new LinkedHashMap<>();
    for (ResultRow row : rows.records()) {
      pairs.put(
          Stream.concat(
                  row.texts(naming).stream(),
                  Stream.of(seen.merge(row.texts(naming), 1, Integer::sum).toString()))
              .toList(),
          table.pair(rows, row, column.column(), column.over()));
    }
    return pairs;
  }

  private Display display() {
    List<Map<List<String>, ShownTable.Pair>> pairs =
        layout.columns().stream().map(this::pairs).toList();
    List<List<String>> names =
        inOrder(pairs.stream().flatMap(column -> column.keySet().stream()).distinct().toList());
    List<Display.Heading> headings = new ArrayList<>();
    List<List<Display.Cell>> columns = new ArrayList<>();
    for (int at = 0; at < naming.size(); at++) {
      int key = at;
      headings.add(
          new Display.Heading(
              List.of(experiment.heading(naming.get(at))),
              names.stream().allMatch(name -> Figure.isNumber(name.get(key)))));
      columns.add(
          names.stream().map(name -> new Display.Cell(experiment.label(name.get(key)))).toList());
    }
    for (int at = 0; at < pairs.size(); at++) {
      ChartSpec.Line column = layout.columns().get(at);
      Map<List<String>, ShownTable.Pair> own = pairs.get(at);
      List<ShownTable.Pair> figures =
          names.stream()
              .map(
                  name -> own.getOrDefault(name, new ShownTable.Pair("", "", "", Optional.empty())))
              .toList();
      if (figures.stream().anyMatch(pair -> !pair.paper().isEmpty())) {
        headings.add(new Display.Heading(List.of(column.label(), "paper"), true));
        columns.add(figures.stream().map(pair -> new Display.Cell(papers(pair, column))).toList());
      }
      headings.add(new Display.Heading(List.of(column.label(), "ours"), true));
      columns.add(
          figures.stream()
              .map(pair -> new Display.Cell(ours(pair, column), pair.verdict(), List.of()))
              .toList());
    }
    Predicate<String> shows =
        sign ->
            columns.stream()
                .skip(naming.size())
                .flatMap(List::stream)
                .anyMatch(cell -> cell.text().contains(sign));
    return new Display(
            headings,
            naming.size(),
            List.of(),
            IntStream.range(0, names.size())
                .mapToObj(
                    row ->
                        new Display.Row("", columns.stream().map(cells -> cells.get(row)).toList()))
                .toList(),
            List.of())
        .noting(
            shows.test("±") ? "Ours is a mean ± the standard deviation of its samples." : "",
            shows.test(NONE) ? "A dash stands where there is no figure." : "");
  }

  /** Rows that we lack come last, unless a rising number names the rows. */
  private List<List<String>> inOrder(List<List<String>> names) {
    return naming.size() == 1
            && layout.only().isEmpty()
            && names.stream().allMatch(name -> Figure.isNumber(name.get(0)))
        ? names.stream().sorted(Comparator.comparing(name -> new BigDecimal(name.get(0)))).toList()
        : names;
  }

  /** A ratio is no share. */
  private String scaled(String figure, ChartSpec.Line column) {
    return Figure.number(figure)
        .filter(any -> layout.percent() && column.over() == null)
        .map(share -> share.movePointRight(2).toPlainString())
        .orElse(figure);
  }

  private String papers(ShownTable.Pair pair, ChartSpec.Line column) {
    return pair.paper().isEmpty()
        ? NONE
        : column.over() == null
            ? scaled(pair.paper(), column)
            : Figure.number(pair.paper()).map(Digits::inProse).orElse(pair.paper());
  }

  private String ours(ShownTable.Pair pair, ChartSpec.Line column) {
    String value = scaled(pair.ours(), column);
    String spread = scaled(pair.spread(), column);
    Integer decimals = layout.decimals();
    if (!Figure.isNumber(value) || column.over() != null) {
      return value.isEmpty() ? NONE : Figure.number(value).map(Digits::inProse).orElse(value);
    }
    return decimals == null
        ? Digits.withSpread(value, spread)
        : Stream.of(value, spread)
            .flatMap(text -> Figure.number(text).stream())
            .map(number -> number.setScale(decimals, RoundingMode.HALF_UP).toPlainString())
            .collect(Collectors.joining(" ± "));
  }
}
