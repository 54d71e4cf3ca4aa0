package org.triptych.runner.comparison;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.runner.printed.Cell;
import org.triptych.runner.printed.Part;
import org.triptych.runner.printed.PrintedTable;

/** Our table, laid out in rows and columns as the paper's is. */
final class OurCells {
  private static final int MOST_FIGURES = 1_000_000;
  final OurColumns columns;
  private final List<Dimension> keys = new ArrayList<>();
  private final List<Dimension> levels = new ArrayList<>();
  private final Map<String, List<String>> headers = new LinkedHashMap<>();
  private final Map<Spot, OurCell> cells = new LinkedHashMap<>();
  private final Map<Axis, List<String>> summaries = new EnumMap<>(Axis.class);
  private final Map<Spot, OurCell> values = new LinkedHashMap<>();

  private record Spot(Heading row, Heading column) {
    Heading along(Axis axis) {
      return axis == Axis.ROWS ? row : column;
    }

    /** With one more label along an axis. */
    Spot under(Axis axis, String label) {
      Heading longer =
          new Heading(
              Stream.concat(along(axis).labels().stream(), Stream.of(label)).toList(),
              along(axis).occurrence());
      return axis == Axis.ROWS ? new Spot(longer, column) : new Spot(row, longer);
    }
  }

  OurCells(ResultTable table, PaperCells paper, Pairing pairing, Renames renames) {
    columns = new OurColumns(table, paper, pairing, renames);
    UnaryOperator<Dimension> rowwise =
        found -> pairing.byPosition().size() == 2 ? found.along(Axis.ROWS) : found;
    columns.keys.forEach(
        key ->
            keys.add(
                rowwise.apply(
                    Dimension.of(
                        key, new RowIndex(table).values(key), Axis.ROWS, paper, renames))));
    columns.figures.forEach(
        column ->
            headers.put(
                column,
                List.of(
                    renames.label(column).equals(column)
                        ? PrintedTable.REPEATED
                            .matcher(column)
                            .replaceFirst("")
                            .split(PrintedTable.BETWEEN_HEADINGS)
                        : new String[] {column})));
    if (headers.values().stream().map(List::size).distinct().count() > 1) {
      headers.replaceAll(
          (column, parts) -> List.of(String.join(PrintedTable.BETWEEN_HEADINGS, parts)));
    }
    for (int level = 0;
        level < headers.values().stream().mapToInt(List::size).max().orElse(0);
        level++) {
      int at = level;
      Dimension found =
          Dimension.of(
              "",
              headers.values().stream().map(parts -> parts.get(at)).distinct().toList(),
              Axis.COLUMNS,
              paper,
              renames);
      levels.add(pairing.byPosition().size() == 2 ? found.along(Axis.COLUMNS) : found);
    }
    Set<Part> written =
        Stream.concat(keys.stream(), levels.stream())
            .flatMap(each -> each.tags().values().stream())
            .map(Dimension.Tag::part)
            .collect(Collectors.toSet());
    Stream.of(Axis.values())
        .filter(axis -> !written.contains(Part.ERROR) && !pairing.byPosition().contains(axis))
        .forEach(axis -> summaries.put(axis, paper.summaries(axis)));
    List<Group> groups = Group.all(table, columns, paper);
    InputException.require(
        (long) groups.size() * headers.size() <= MOST_FIGURES,
        String.format(
            Locale.ROOT,
            "%s has over %,d figures to choose from; keep the rows that the paper prints",
            table.name(),
            MOST_FIGURES));
    List<Heading> fields = Heading.numbered(headers.values().stream());
    List<Runnable> joins = new ArrayList<>();
    groups.forEach(group -> add(group, fields, table, joins));
    joins.forEach(Runnable::run);
    paper
        .intervalHeadings()
        .forEach(
            label ->
                values.forEach(
                    (spot, cell) -> {
                      if (cell.apart.containsKey(Part.LOW)) {
                        cells.putIfAbsent(spot.under(Axis.COLUMNS, label), cell);
                      }
                    }));
  }

  /** An error joins its value only once all values are there. */
  private void add(Group group, List<Heading> fields, ResultTable table, List<Runnable> joins) {
    Map<String, OurCell> byColumn = new HashMap<>();
    Optional<OurCell> left = Optional.empty();
    for (int at = 0; at < fields.size(); at++) {
      String column = columns.figures.get(at);
      List<Dimension.Tag> tags = tags(group, column);
      OurCell cell = new OurCell(new OurCell.Samples(group.rows(), column), Term.VALUE);
      byColumn.put(column, cell);
      Column role = table.requireColumn(column);
      Part part =
          role.role() == Column.Role.SPREAD
              ? Part.ERROR
              : tags.stream()
                  .map(Dimension.Tag::part)
                  .max(Comparator.naturalOrder())
                  .orElse(Part.VALUE);
      Spot measured = spot(tags, Dimension.Tag::measured, group.heading(), fields.get(at));
      Spot own = spot(tags, Dimension.Tag::labels, group.heading(), fields.get(at));
      if (part == Part.VALUE || tags.stream().allMatch(Dimension.Tag::printed)) {
        place(own, cell);
      }
      if (part == Part.VALUE) {
        values.putIfAbsent(measured, cell);
        left = Optional.of(cell);
        if (group.rows().size() > 1 && own.equals(measured)) {
          addSummaries(own, cell);
        }
      } else {
        Dimension.Tag last = tags.get(tags.size() - 1);
        Optional<OurCell> beside =
            left.filter(any -> last.part() != Part.VALUE && last.measured().isEmpty());
        joins.add(
            () ->
                Optional.ofNullable(
                        role.role() == Column.Role.SPREAD
                            ? byColumn.get(role.of())
                            : values.get(measured))
                    .or(() -> beside)
                    .ifPresentOrElse(
                        value -> value.apart.putIfAbsent(part, cell.own),
                        () -> cells.putIfAbsent(own, cell)));
      }
    }
  }

  /** A paper may print the mean and the deviation of our samples in cells of their own. */
  private void addSummaries(Spot spot, OurCell cell) {
    summaries.forEach(
        (axis, labels) ->
            labels.forEach(
                label ->
                    cells.putIfAbsent(
                        spot.under(axis, label),
                        new OurCell(cell.own, Term.of(label).orElseThrow()))));
  }

  /**
   * Two that end up with the same labels, as mean and estimate may, both stay, so neither is taken
   * by chance.
   */
  private void place(Spot spot, OurCell cell) {
    Spot free = spot;
    while (cells.putIfAbsent(free, cell) != null) {
      free = new Spot(free.row, new Heading(free.column.labels(), free.column.occurrence() + 1));
    }
  }

  private List<Dimension.Tag> tags(Group group, String column) {
    return Stream.concat(
            IntStream.range(0, keys.size())
                .mapToObj(at -> keys.get(at).tag(group.heading().labels().get(at))),
            IntStream.range(0, levels.size())
                .mapToObj(at -> levels.get(at).tag(requireNonNull(headers.get(column)).get(at))))
        .toList();
  }

  private Spot spot(
      List<Dimension.Tag> tags,
      Function<Dimension.Tag, List<String>> labels,
      Heading group,
      Heading field) {
    Axis ofGroups =
        !keys.isEmpty() && keys.stream().allMatch(key -> key.axis() == Axis.COLUMNS)
            ? Axis.COLUMNS
            : Axis.ROWS;
    Function<Axis, Heading> heading =
        axis ->
            new Heading(
                IntStream.range(0, tags.size())
                    .filter(
                        at ->
                            (at < keys.size() ? keys.get(at) : levels.get(at - keys.size())).axis()
                                == axis)
                    .boxed()
                    .flatMap(at -> labels.apply(tags.get(at)).stream())
                    .toList(),
                (axis == ofGroups ? group.occurrence() * headers.size() : 0)
                    + (axis == ofHeader() ? field.occurrence() : 0));
    return new Spot(heading.apply(Axis.ROWS), heading.apply(Axis.COLUMNS));
  }

  /** The paper's axis along which our columns of figures lie. */
  Axis ofHeader() {
    return levels.isEmpty() ? Axis.COLUMNS : levels.get(levels.size() - 1).axis();
  }

  Axis of(String key) {
    return keys.get(columns.keys.indexOf(key)).axis();
  }

  /** Those with a figure, or with a sign that there is none. */
  List<Heading> headings(Axis axis) {
    return cells.entrySet().stream()
        .filter(cell -> axis == Axis.COLUMNS || cell.getValue().first().kind() != Cell.Kind.TEXT)
        .map(cell -> cell.getKey().along(axis))
        .distinct()
        .toList();
  }

  Optional<OurCell> at(Heading row, Heading column) {
    return Optional.ofNullable(cells.get(new Spot(row, column)));
  }

  /** Any one cell under each heading. */
  Map<Heading, OurCell> firstCells(Axis axis) {
    Map<Heading, OurCell> first = new HashMap<>();
    cells.forEach((spot, cell) -> first.putIfAbsent(spot.along(axis), cell));
    return first;
  }

  boolean hasStars() {
    return cells.values().stream().anyMatch(cell -> cell.first().stars() > 0);
  }

  /** Our labels along an axis that the paper lacks, as they were written. */
  List<String> unknownLabels(Axis axis, PaperCells paper) {
    return Stream.concat(keys.stream(), levels.stream())
        .filter(each -> each.axis() == axis)
        .flatMap(each -> each.tags().entrySet().stream())
        .filter(
            tag ->
                !tag.getKey().isEmpty()
                    && tag.getValue().labels().stream().noneMatch(paper::mentions))
        .map(Map.Entry::getKey)
        .distinct()
        .limit(2_000)
        .toList();
  }
}
