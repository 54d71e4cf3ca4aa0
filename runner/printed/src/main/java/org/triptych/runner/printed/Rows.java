package org.triptych.runner.printed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.InputException;

/**
 * Makes a table of a grid: finds its labels, panels and notes, and joins each error to its figure.
 */
final class Rows {
  static final Pattern PANEL = Pattern.compile("(?i:panel) [A-Z\\d]+\\b.*");
  static final Pattern NOTE =
      Pattern.compile(
          "(?i)(notes?|sources?|signif\\w*\\.? \\w+) ?[:.].*|.*\\bin"
              + " (parenthes[ei]s|brackets)\\b.*|.*[*∗+†] ?p ?[<≤].*|.*\\bsignificant at\\b.*");
  private static final Pattern OF_ERRORS =
      Pattern.compile(
          "(?i)\\(?(s\\.?[ed]\\.?m?|(robust )?(std|standard)\\.? ?(err|dev)?\\w*\\.?|9\\d ?%"
              + " ?CI|CI)\\)?");
  private static final Pattern RULE = Pattern.compile("[-_=]{5,}");
  private static final Pattern TICK = Pattern.compile("[✓✔√✗✘×xX]");

  private final String file;
  private final Headings headings;
  private final int width;
  private final List<PrintedTable.Row> rows = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  private Rows(String file, List<Grid.Line> lines) {
    this.file = file;
    width = lines.get(0).cells().size();
    headings = new Headings(lines, width);
  }

  static PrintedTable of(Grid grid, String file) {
    return new Rows(file, compact(grid.lines())).table(grid);
  }

  /**
   * Without empty lines and the columns that only make space, and with named values one below
   * another.
   */
  private static List<Grid.Line> compact(List<Grid.Line> all) {
    int first = countsRows(all) ? 1 : 0;
    List<Grid.Line> filled =
        all.stream()
            .map(
                line ->
                    line.with(
                        line.cells().stream()
                            .skip(first)
                            .map(cell -> RULE.matcher(cell).matches() ? "" : cell)
                            .toList()))
            .filter(line -> !line.filled().isEmpty())
            .toList();
    List<Grid.Line> lines =
        2 * filled.stream().filter(Grid.Line::isNamedValues).count() > filled.size()
            ? filled.stream().flatMap(Rows::namedValues).toList()
            : filled;
    List<Integer> kept =
        IntStream.range(0, lines.stream().mapToInt(line -> line.cells().size()).max().orElse(0))
            .filter(column -> lines.stream().anyMatch(line -> !line.text(column).isEmpty()))
            .boxed()
            .toList();
    return lines.stream().map(line -> line.with(kept.stream().map(line::cell).toList())).toList();
  }

  private static Stream<Grid.Line> namedValues(Grid.Line line) {
    List<String> cells = line.filled();
    return IntStream.range(0, cells.size() - 1)
        .filter(at -> cells.get(at).endsWith(":") || (at > 1 && at == cells.size() - 2))
        .mapToObj(at -> new Grid.Line(line.number(), cells.subList(at, at + 2), Grid.Place.BODY));
  }

  private PrintedTable table(Grid grid) {
    InputException.require(!headings.body.isEmpty(), file + " has no row below its header");
    int labels = labels();
    if (labels > 0) {
      headings.takeIndexNames(labels);
    }
    List<List<String>> columns = new ArrayList<>(headings.columns(labels));
    gather(labels);
    for (int column = width - 1; column > labels; column--) {
      if (headings.isUnheaded(column) && joinToTheLeft(column)) {
        columns.remove(column);
      }
    }

    notes.addAll(grid.notes());
    String caption =
        Stream.concat(
                Stream.of(grid.caption()),
                headings.titles.stream().filter(PANEL.asMatchPredicate().negate()))
            .collect(Collectors.joining(" "));
    return new PrintedTable(
        Typography.tidy(caption),
        labels,
        columns,
        grid.unsplit(),
        rows,
        notes,
        Decimals.areCommas(file, rows, labels));
  }

  /**
   * The first column, any further ones of text, and numbers that tell apart rows with the same
   * text.
   */
  private int labels() {
    List<Grid.Line> lines =
        headings.body.stream().filter(line -> line.hasFigures() && !isErrors(line)).toList();
    IntFunction<Stream<Cell>> cells =
        column -> lines.stream().map(line -> Grid.eitherWay(line.text(column)));
    if (width == 1
        || (cells.apply(0).allMatch(Cell::hasFigures)
            && !headings.isUnheaded(0)
            && (lines.size() == 1 || cells.apply(0).noneMatch(Cell::isBare))
            && !lines.isEmpty())) {
      return 0;
    }
    int labels = 1;
    while (labels < width - 1) {
      int known = labels;
      boolean text =
          cells.apply(labels).anyMatch(cell -> cell.kind() == Cell.Kind.TEXT)
              && cells.apply(labels).noneMatch(Cell::hasFigures);
      boolean key =
          cells.apply(labels).allMatch(Cell::isBare)
              && 2 * cells.apply(labels).distinct().count() <= lines.size()
              && 2 * lines.stream().map(line -> line.cells().subList(0, known)).distinct().count()
                  <= lines.size() + 2
              && lines.stream().map(line -> line.cells().subList(0, known)).distinct().count()
                  < lines.size()
              && !hasPanels();
      if (!text && !key) {
        break;
      }
      labels++;
    }
    return labels;
  }

  private boolean hasPanels() {
    return headings.body.stream().skip(1).anyMatch(line -> line.filled().size() == 1);
  }

  private static boolean isErrors(Grid.Line line) {
    return line.hasFigures()
        && line.data().stream()
            .dropWhile(cell -> cell.kind() == Cell.Kind.TEXT)
            .allMatch(cell -> cell.enclosed() || cell.kind() == Cell.Kind.ABSENT);
  }

  private void gather(int labels) {
    List<Grid.Line> body = headings.body;
    int last =
        IntStream.range(0, body.size())
            .filter(at -> body.get(at).hasFigures() || labels == 0)
            .max()
            .orElse(body.size());
    String panel = headings.titles.stream().filter(PANEL.asMatchPredicate()).findFirst().orElse("");
    for (int at = 0; at < body.size(); at++) {
      Grid.Line line = spread(body.get(at), labels);
      String words = String.join(" ", line.filled());
      boolean lone =
          labels > 0
              && line.filled().size() == 1
              && (!line.text(0).isEmpty() || line.data().get(0).kind() == Cell.Kind.TEXT);
      if ((NOTE.matcher(words).matches() && !line.hasFigures()) || (lone && at > last)) {
        notes.add(words);
      } else if (lone) {
        panel = words;
      } else if (!joinToTheRowAbove(line, labels)) {
        rows.add(new PrintedTable.Row(line.number(), panel, labelled(line, labels)));
      }
    }
  }

  /**
   * A figure that spans columns counts for each, unless they only hold the parts of one estimate.
   */
  private Grid.Line spread(Grid.Line line, int labels) {
    List<String> cells = new ArrayList<>(line.cells());
    for (int column = labels + 1; column < width; column++) {
      if (cells.get(column).equals(Grid.SPANNED)
          && Grid.eitherWay(cells.get(column - 1)).hasFigures()
          && !headings.isUnheaded(column)
          && !OF_ERRORS.matcher(headings.lowest(column)).matches()) {
        cells.set(column, cells.get(column - 1));
      }
    }
    return line.with(cells);
  }

  private boolean joinToTheRowAbove(Grid.Line line, int labels) {
    if (rows.isEmpty() || !isErrors(line)) {
      return false;
    }
    List<String> above = rows.get(rows.size() - 1).cells();
    String label = labels == 0 ? "" : line.text(0);
    if (label.matches("\\p{Lu}.*")
        && !label.equals(above.get(0))
        && !OF_ERRORS.matcher(label).matches()) {
      return false;
    }
    List<Integer> filled =
        IntStream.range(labels, width)
            .filter(column -> Grid.eitherWay(line.text(column)).hasFigures())
            .boxed()
            .toList();
    if (!filled.stream()
        .allMatch(
            column ->
                Grid.eitherWay(above.get(column)).hasFigures()
                    && Grid.eitherWay(above.get(column) + " " + line.text(column)).hasFigures())) {
      return false;
    }
    filled.forEach(column -> above.set(column, above.get(column) + " " + line.text(column)));
    if (labels > 0
        && !OF_ERRORS.matcher(line.text(0)).matches()
        && !line.text(0).equals(above.get(0))) {
      // A long label goes on beside its errors.
      above.set(0, (above.get(0) + " " + line.text(0)).strip());
    }
    return true;
  }

  /** A label that several rows share is written only in the first. */
  private List<String> labelled(Grid.Line line, int labels) {
    List<String> cells =
        IntStream.range(0, width)
            .mapToObj(line::text)
            .collect(Collectors.toCollection(ArrayList::new));
    if (rows.isEmpty()
        || labels == 0
        || (labels > 1
            && headings.body.stream().anyMatch(any -> TICK.matcher(any.text(0)).matches()))) {
      return cells;
    }
    List<String> above = rows.get(rows.size() - 1).cells();
    int column = 0;
    for (; column < labels && cells.get(column).isEmpty(); column++) {
      cells.set(column, above.get(column));
    }
    if (column == labels) {
      cells.set(labels - 1, above.get(labels - 1) + " (next line)");
    }
    return cells;
  }

  /** Stars and errors may have a column of their own, to line up. */
  private boolean joinToTheLeft(int column) {
    if (!rows.stream().allMatch(row -> row.cells().get(column).matches("|[*∗†.+]+|[(\\[±].*"))) {
      return false;
    }
    rows.forEach(
        row ->
            row.cells()
                .set(
                    column - 1,
                    (row.cells().get(column - 1) + " " + row.cells().remove(column)).strip()));
    return true;
  }

  /** R and pandas number the rows in a column without a heading, before the one that names them. */
  private static boolean countsRows(List<Grid.Line> lines) {
    return lines.size() > 1
        && lines.get(0).text(0).isEmpty()
        && lines.stream().skip(1).noneMatch(line -> Grid.eitherWay(line.text(1)).hasFigures())
        && IntStream.of(0, 1)
            .anyMatch(
                first ->
                    IntStream.range(1, lines.size())
                        .allMatch(
                            at -> lines.get(at).text(0).equals(Integer.toString(first + at - 1))));
  }
}
