package org.triptych.runner.printed;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.triptych.formats.Figure;

/** Tells a grid's header from its body, and gives each column the headings above it. */
final class Headings {
  final List<String> titles = new ArrayList<>();
  final List<Grid.Line> body = new ArrayList<>();
  private final List<Grid.Line> header = new ArrayList<>();
  private final int width;

  Headings(List<Grid.Line> lines, int width) {
    this.width = width;
    for (int at = 0; at < lines.size(); at++) {
      Grid.Line line = lines.get(at);
      if (!body.isEmpty()) {
        // A long table repeats its header on each page.
        if (header.stream().noneMatch(above -> above.cells().equals(line.cells()))) {
          body.add(line);
        }
      } else if (header.isEmpty()
          && width > 1
          && line.filled().size() == 1
          && !line.text(0).isEmpty()
          && line.place() != Grid.Place.BODY) {
        titles.add(line.text(0));
      } else {
        (at < lines.size() - 1 && belongs(line) ? header : body).add(line);
      }
    }
  }

  private boolean belongs(Grid.Line line) {
    List<Cell> cells = line.data();
    if (line.isNumbering()) {
      return true;
    }
    if (width == 1) {
      return header.isEmpty() && !Grid.eitherWay(line.text(0)).hasFigures();
    }
    boolean dressed =
        cells.stream().anyMatch(cell -> cell.hasFigures() && !cell.isBare())
            && cells.stream().noneMatch(cell -> cell.kind() == Cell.Kind.TEXT);
    boolean unfinished =
        header.stream().allMatch(Grid.Line::isNumbering) || hasTwins(paths(header));
    // A row of counts may stand above the rule, but the columns have their headings by then.
    boolean counts = !unfinished && !line.text(0).isEmpty() && line.hasFigures();
    if (dressed || counts || Rows.PANEL.matcher(String.join(" ", line.filled())).matches()) {
      return false;
    }
    if (line.place() != Grid.Place.UNKNOWN) {
      return line.place() == Grid.Place.HEADER;
    }
    if (header.isEmpty()) {
      return line.text(0).isEmpty()
          || cells.stream().filter(Cell::hasFigures).count() * 2 < cells.size()
          || areLabels(cells);
    }
    if (line.hasFigures()) {
      return unfinished
          && !header.get(0).isNumbering()
          && cells.stream().allMatch(Cell::isBare)
          && (line.text(0).isEmpty() || cells.stream().allMatch(Cell::isWhole))
          && repeats(line);
    }
    return cells.stream().anyMatch(cell -> cell.kind() != Cell.Kind.ABSENT)
        && (line.text(0).isEmpty() || unfinished || line.filled().size() == 1);
  }

  /** Numbers that head columns, such as years or sizes, are whole or in order. */
  private static boolean areLabels(List<Cell> cells) {
    List<BigDecimal> values =
        cells.stream().flatMap(cell -> cell.get(Part.VALUE).stream()).map(Figure::value).toList();
    return cells.size() > 1
        && (cells.stream().filter(Cell::hasFigures).allMatch(Cell::isWhole)
            ? values.stream().distinct().count() == values.size()
            : values.size() > 2 && values.equals(values.stream().distinct().sorted().toList()));
  }

  /** Whether it could tell apart the columns under a spanning heading. */
  private boolean repeats(Grid.Line line) {
    Grid.Line above = header.get(header.size() - 1);
    return above.filled().stream().distinct().count()
        < line.filled().size() + (line.text(0).isEmpty() ? 1 : 0);
  }

  private static boolean hasTwins(List<List<String>> paths) {
    return paths.stream().skip(1).distinct().count() < paths.size() - 1;
  }

  /** Takes the first line of the body as the names of the label columns, as pandas writes them. */
  void takeIndexNames(int labels) {
    Grid.Line first = body.get(0);
    if (!header.isEmpty()
        && body.size() > 1
        && first.filled().size() == labels
        && !first.text(labels - 1).isEmpty()
        && (labels > 1
            ? !first.text(0).isEmpty()
            : header.size() > 1 && first.text(0).matches("[a-z_]+"))) {
      header.add(body.remove(0));
    }
  }

  /** Whether nothing of its own stands directly above a column. */
  boolean isUnheaded(int column) {
    return lowest(column).isEmpty();
  }

  String lowest(int column) {
    return header.isEmpty() ? "" : header.get(header.size() - 1).text(column);
  }

  List<List<String>> columns(int labels) {
    List<Grid.Line> lines = new ArrayList<>(header);
    for (int at = lines.size() - 2; at >= 0; at--) {
      if (hasTwins(
          paths(lines.subList(at + 1, lines.size())).subList(Math.max(0, labels - 1), width))) {
        lines.set(at, spread(lines.get(at), lines.get(at + 1), labels));
      }
    }
    List<List<String>> paths = paths(lines);
    // Above the labels, upper lines name the rows of the header and not the column.
    return IntStream.range(0, width)
        .mapToObj(
            column ->
                paths
                    .get(column)
                    .subList(
                        column < labels ? Math.max(0, paths.get(column).size() - 1) : 0,
                        paths.get(column).size()))
        .toList();
  }

  /** A heading that was merged over several columns is written in only one of them. */
  private Grid.Line spread(Grid.Line upper, Grid.Line lower, int labels) {
    if (upper.cells().contains(Grid.SPANNED)) {
      return upper;
    }
    List<String> headings =
        IntStream.range(labels, width)
            .mapToObj(upper::text)
            .filter(text -> !text.isEmpty())
            .toList();
    List<Integer> groups = groups(IntStream.range(labels, width).mapToObj(lower::text).toList());
    List<String> cells = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      cells.add(
          column < labels
              ? upper.text(column)
              : groups.get(groups.size() - 1) + 1 == headings.size()
                  ? headings.get(groups.get(column - labels))
                  : upper.text(column).isEmpty() && column > labels
                      ? cells.get(column - 1)
                      : upper.text(column));
    }
    return upper.with(cells);
  }

  /** Each heading's group, from 0. A new group starts where a heading comes again. */
  static List<Integer> groups(List<String> headings) {
    List<Integer> groups = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    int group = 0;
    for (String heading : headings) {
      if (!seen.add(heading)) {
        group++;
        seen = new HashSet<>(Set.of(heading));
      }
      groups.add(group);
    }
    return groups;
  }

  private List<List<String>> paths(List<Grid.Line> lines) {
    return IntStream.range(0, width)
        .mapToObj(
            column ->
                lines.stream()
                    .map(line -> over(line, column))
                    .filter(text -> !text.isEmpty() && !text.equals("\\"))
                    .distinct()
                    .toList())
        .toList();
  }

  private static String over(Grid.Line line, int column) {
    int start = column;
    while (start > 0 && line.cell(start).equals(Grid.SPANNED)) {
      start--;
    }
    return line.text(start);
  }
}
