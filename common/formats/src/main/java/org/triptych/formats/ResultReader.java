package org.triptych.formats;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
  private final Set<String> names;
  private final boolean isText;
  private final boolean byCommas;

  private ResultReader(TableReader table, Collection<String> wanted, Collection<String> keys) {
    this.wanted = wanted;
    this.keys = keys;
    isText = table.isDelimited();
    header = HeaderSearch.ofResults(table, row -> named(row, wanted)).row();
    names = new HashSet<>(header.cells());
    byCommas = table.form().equals(Separator.COMMA.description);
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
          if (!isHeader(row)) {
            rows.add(row);
          } else if (!row.cells().equals(header.cells())) {
            throw row.error(HeaderSearch.SECOND_HEADER.formatted(header.line()));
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

  private boolean isHeader(Row row) {
    return names.contains(row.cell(0))
        && (row.cells().equals(header.cells())
            || (row.cells().stream()
                        .filter(cell -> !cell.isEmpty() && names.contains(cell))
                        .distinct()
                        .count()
                    > Math.max(1, row.filled() / 2)
                && IntStream.range(0, row.size()).noneMatch(row::isNumber)));
  }

  private static Set<String> named(Row row, Collection<String> wanted) {
    return wanted.stream()
        .filter(name -> !name.isEmpty() && row.cells().stream().anyMatch(name::equalsIgnoreCase))
        .collect(Collectors.toSet());
  }

  private ResultTable table() {
    List<Integer> kept = IntStream.range(0, header.size()).filter(this::isKept).boxed().toList();
    List<String> columns = kept.stream().map(this::name).toList();
    Set<String> seen = new HashSet<>();
    for (String name : columns) {
      if (!seen.add(name)) {
        throw header.error(
            "two columns are named \""
                + name
                + "\"; if the header has several rows, make them one");
      }
    }
    requireWholeRows();
    List<UnaryOperator<String>> spellings = spellings(kept);
    ResultTable table = new ResultTable(columns);
    for (Row row : rows) {
      table.addRow(
          IntStream.range(0, kept.size())
              .mapToObj(i -> spellings.get(i).apply(row.cell(kept.get(i))))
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
    return Spelling.asWanted(cell, wanted, names);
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
  private List<UnaryOperator<String>> spellings(List<Integer> kept) {
    List<DecimalMark> marks = kept.stream().map(any -> new DecimalMark()).toList();
    for (int i = 0; i < kept.size(); i++) {
      int column = kept.get(i);
      if (!isKeyOfText(column)) {
        for (Row row : rows) {
          marks.get(i).learn(row.cell(column));
        }
      }
    }
    // Between commas, a quoted "0,1" in a column that nobody measures is likelier a list.
    Optional<DecimalMark> comma =
        IntStream.range(0, kept.size())
            .filter(i -> !byCommas || wanted.contains(name(kept.get(i))))
            .mapToObj(marks::get)
            .filter(DecimalMark::isComma)
            .findFirst();
    boolean point = marks.stream().anyMatch(DecimalMark::isPoint);
    List<UnaryOperator<String>> spellings = new ArrayList<>();
    for (int i = 0; i < kept.size(); i++) {
      DecimalMark own = marks.get(i);
      int column = kept.get(i);
      if (comma.isEmpty() || own.isComma() || own.isPoint() || isKeyOfText(column)) {
        spellings.add(own::plain);
        continue;
      }
      Predicate<String> doubtful = cell -> cell.contains(".") && DecimalMark.isAmbiguous(cell);
      for (Row row : wanted.contains(name(column)) ? rows : List.<Row>of()) {
        if (doubtful.test(row.cell(column))) {
          throw row.error(
              "other columns have decimal commas, so the point of \""
                  + row.cell(column)
                  + "\" may divide thousands; write it without one");
        }
      }
      // A later claim must not take the stored cell for a number.
      spellings.add(
          cell ->
              doubtful.test(cell)
                  ? cell + " or " + cell.replace(".", "")
                  : (point ? own : comma.get()).plain(cell));
    }
    return spellings;
  }

  private boolean isKeyOfText(int column) {
    return keys.contains(name(column))
        && !rows.stream()
            .allMatch(row -> Figure.parse(row.cell(column).replace(',', '.')).isPresent());
  }
}
