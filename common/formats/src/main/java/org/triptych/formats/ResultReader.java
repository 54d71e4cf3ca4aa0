package org.triptych.formats;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Reads a table of results as any program or spreadsheet wrote it. docs/experiments.md has the
 * rules.
 */
public final class ResultReader {
  private final Collection<String> wanted;
  private final Collection<String> keys;
  private final Row header;
  private final List<Row> rows = new ArrayList<>();
  private final boolean isText;

  private ResultReader(TableReader table, Collection<String> wanted, Collection<String> keys) {
    this.wanted = wanted;
    this.keys = keys;
    isText = table.isDelimited();
    header = HeaderSearch.ofResults(table, row -> named(row, wanted)).row();
    int most = Math.min(Limits.RESULT_ROWS, Limits.RESULT_CELLS / header.size());
    table.forEach(
        row -> {
          if (rows.size() == most) {
            throw row.error(
                String.format(
                    Locale.ROOT,
                    "a table of results has at most %,d rows and %,d cells; let a step sum it up",
                    Limits.RESULT_ROWS,
                    Limits.RESULT_CELLS));
          }
          // Files that were joined end to end repeat their header.
          if (!row.cell(0).equals(header.cell(0)) || !row.cells().equals(header.cells())) {
            rows.add(row);
          }
        });
  }

  /**
   * Every cell is text, with numbers spelt as {@link Figure} reads them. Row names are the column
   * whose name is empty.
   *
   * @param wanted columns that the caller needs: they mark the header, in any letter case
   * @param keys those of them that pick rows, and so may hold text such as 128,256,512
   */
  public static ResultTable read(Source file, Collection<String> wanted, Collection<String> keys) {
    try (TableReader table = TableReader.withComments(file)) {
      return new ResultReader(table, wanted, keys).table().named(file.name());
    }
  }

  private static Set<String> named(Row row, Collection<String> wanted) {
    return wanted.stream()
        .filter(name -> !name.isEmpty() && row.cells().stream().anyMatch(name::equalsIgnoreCase))
        .collect(Collectors.toSet());
  }

  private ResultTable table() {
    List<Integer> kept = IntStream.range(0, header.size()).filter(this::isKept).boxed().toList();
    List<String> names = kept.stream().map(this::name).toList();
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      if (!seen.add(name)) {
        throw header.error(
            "two columns are named \""
                + name
                + "\"; if the header has several rows, make them one");
      }
    }
    requireWholeRows();
    List<DecimalMark> marks = marks(kept);
    ResultTable table = new ResultTable(names);
    for (Row row : rows) {
      table.addRow(
          IntStream.range(0, kept.size())
              .mapToObj(i -> marks.get(i).plain(row.cell(kept.get(i))))
              .toList(),
          row.line());
    }
    return table;
  }

  /** A column without a name goes if it is empty, or only counts the rows. */
  private boolean isKept(int column) {
    if (!header.cell(column).isEmpty() || wanted.contains(name(column))) {
      return true;
    }
    boolean counts =
        IntStream.of(0, 1)
            .anyMatch(
                first ->
                    IntStream.range(0, rows.size())
                        .allMatch(
                            i -> rows.get(i).cell(column).equals(Integer.toString(first + i))));
    return !counts && rows.stream().anyMatch(row -> !row.cell(column).isEmpty());
  }

  private String name(int column) {
    String cell = header.cell(column);
    if (cell.isEmpty()) {
      return column == 0 ? "" : "column " + (column + 1);
    }
    return wanted.contains(cell)
        ? cell
        : wanted.stream()
            .filter(name -> name.equalsIgnoreCase(cell) && !header.cells().contains(name))
            .findFirst()
            .orElse(cell);
  }

  /**
   * A row may leave out remarks at its end, but not figures: its last cell may then be a part of
   * one.
   */
  private void requireWholeRows() {
    if (!isText || rows.isEmpty()) {
      return;
    }
    int needed =
        IntStream.range(0, header.width())
            .filter(
                column ->
                    wanted.contains(name(column))
                        || rows.stream().anyMatch(row -> row.isNumber(column)))
            .max()
            .orElse(0);
    for (Row row : rows) {
      if (row.size() <= needed) {
        throw row.error(
            "the row has "
                + row.size()
                + " cells and the header "
                + header.width()
                + ", as if it was cut short");
      }
    }
    Row last = rows.get(rows.size() - 1);
    Predicate<Row> endsInAMark = row -> row.cell(needed).matches("[+-]?\\d+[.,]");
    if (rows.size() > 1
        && endsInAMark.test(last)
        && rows.stream().filter(endsInAMark).count() == 1) {
      throw last.error(
          "\"" + last.cell(needed) + "\" has no decimals, as if the row was cut short");
    }
  }

  /** A column that does not show its decimal mark takes a comma from the rest of the table. */
  private List<DecimalMark> marks(List<Integer> kept) {
    List<DecimalMark> marks = kept.stream().map(any -> new DecimalMark()).toList();
    for (int i = 0; i < kept.size(); i++) {
      int column = kept.get(i);
      if (!isKeyOfText(column)) {
        for (Row row : rows) {
          marks.get(i).learn(row.cell(column));
        }
      }
    }
    Optional<DecimalMark> comma = marks.stream().filter(DecimalMark::isComma).findFirst();
    if (comma.isEmpty() || marks.stream().anyMatch(DecimalMark::isPoint)) {
      return marks;
    }
    List<DecimalMark> taken = new ArrayList<>();
    for (int i = 0; i < kept.size(); i++) {
      int column = kept.get(i);
      Optional<Row> doubtful =
          marks.get(i).isComma()
              ? Optional.empty()
              : rows.stream()
                  .filter(
                      row ->
                          row.cell(column).contains(".")
                              && DecimalMark.isAmbiguous(row.cell(column)))
                  .findFirst();
      if (doubtful.isPresent() && wanted.contains(name(column))) {
        throw doubtful
            .get()
            .error(
                "other columns have decimal commas, so the point of \""
                    + doubtful.get().cell(column)
                    + "\" may divide thousands; write it without one");
      }
      taken.add(doubtful.isPresent() || isKeyOfText(column) ? marks.get(i) : comma.get());
    }
    return taken;
  }

  private boolean isKeyOfText(int column) {
    return keys.contains(name(column))
        && !rows.stream()
            .allMatch(row -> Figure.parse(row.cell(column).replace(',', '.')).isPresent());
  }
}
