package org.triptych.formats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.triptych.formats.Columns.FirstRow;

/** Tells a table's header from a title above it and from its data. */
final class HeaderSearch {
  static final String SECOND_HEADER =
      "this is a second header, with other columns than line %d; write all rows under one header";

  private static final int MOST_TITLES = 3;
  private static final Predicate<String> HAS_DIGIT = Pattern.compile("\\d").asPredicate();
  private static final Predicate<String> NOT_ASCII = Pattern.compile("\\P{ASCII}").asPredicate();

  private HeaderSearch() {}

  /** Takes the header, if there is one. {@code names} counts the fields that a row names. */
  static Optional<Header> in(TableReader table, FirstRow firstRow, ToLongFunction<Header> names) {
    if (table.isJson()) {
      return Optional.of(table.takeHeader(0));
    }
    if (firstRow == FirstRow.DATA) {
      return Optional.empty();
    }
    // One name may be a word of the data, and so may two in a table of words.
    return table
        .headerBelow(
            (row, above) ->
                names.applyAsLong(row) > 1
                    && (firstRow == FirstRow.EITHER
                        || areTitles(above, row.row())
                        || isSetOff(above, row.row())))
        .or(
            () ->
                table.headerBelow(
                    (row, above) -> names.applyAsLong(row) > 0 && isAtTop(row.row(), above)))
        .or(() -> unrecognised(table, firstRow));
  }

  /**
   * Takes the header that a table of results must have: the row near the top that names the most of
   * the wanted columns. {@code named} gives those that a row names.
   */
  static Header ofResults(TableReader table, Function<Row, Set<String>> named) {
    if (table.isJson()) {
      return table.takeHeader(0);
    }
    List<Candidate> candidates = new ArrayList<>();
    for (Layout layout : table.layouts()) {
      for (int at = 0; at < layout.top().size(); at++) {
        Candidate each = new Candidate(layout, at, named.apply(layout.top().get(at)));
        // A line that a separator does not divide says nothing for that separator.
        if ((each.row().size() > 1
                || !table.divides(layout)
                || layout.equals(table.layouts().get(0)))
            && (!each.names().isEmpty() || layout.equals(table.layouts().get(0)))) {
          candidates.add(each);
        }
      }
    }
    Candidate best =
        candidates.stream()
            .max(
                Comparator.comparingInt((Candidate each) -> each.names().size())
                    .thenComparing(each -> each.row().width() > 1 && each.fitsTheNextRow())
                    .thenComparing(
                        each ->
                            each.row().line() != table.lastComment()
                                && !(table.lastComment() > 0 && hasNumber(each.row())))
                    .thenComparingInt(each -> -each.at()))
            .orElseThrow(
                () ->
                    table.peek().isEmpty()
                        ? new InputException(table.source().name() + " is empty")
                        : table.peek().get(0).error("there is no header"));
    best.requireOneRow(named);
    best.requireNoTableAbove();
    return table.takeHeader(
        best.layout(),
        best.at(),
        best.lacksRowNames(table) ? best.row().afterAnEmptyCell() : best.row());
  }

  /** A row that may be the header, with the wanted columns that it names. */
  private record Candidate(Layout layout, int at, Set<String> names) {
    Row row() {
      return layout.top().get(at);
    }

    List<Row> below() {
      return layout.top().subList(at + 1, layout.top().size());
    }

    boolean fitsTheNextRow() {
      return below().stream()
          .limit(1)
          .anyMatch(next -> next.size() == row().size() || next.width() == row().size() + 1);
    }

    /**
     * R's write.table names every row, but not their column. Between commas the further cell could
     * be decimals, unless R has quoted the names.
     */
    boolean lacksRowNames(TableReader table) {
      List<Row> below = below();
      return table.isDelimited()
          && !below.isEmpty()
          && below.stream()
              .allMatch(
                  row ->
                      row.size() == row().size() + 1
                          && (table.startsWithAQuote(row)
                              || !layout.name().equals(Separator.COMMA.description)))
          && below.stream().anyMatch(row -> row.width() == row.size())
          && below.stream().map(row -> row.cell(0)).distinct().count() == below.size();
    }

    void requireNoTableAbove() {
      for (int other = 0; other < at - 1; other++) {
        Row row = layout.top().get(other);
        Row next = layout.top().get(other + 1);
        if (row.width() > 1
            && row().cells().containsAll(row.cells())
            && !hasNumber(row)
            && next.size() == row.size()
            && hasNumber(next)) {
          throw row().error(SECOND_HEADER.formatted(row.line()));
        }
      }
    }

    void requireOneRow(Function<Row, Set<String>> named) {
      for (int other = Math.max(0, at - 2);
          other < Math.min(layout.top().size(), at + 3);
          other++) {
        Row row = layout.top().get(other);
        if (row.size() == row().size()
            && row.size() > 1
            && !hasNumber(row)
            && row().filled() < row().size()
            && !names.containsAll(named.apply(row))) {
          throw row()
              .error(
                  "the header has several rows, as pandas writes for a MultiIndex: line "
                      + row.line()
                      + " names columns too; write one row of names");
        }
      }
    }
  }

  private static boolean isSetOff(List<Row> above, Row header) {
    return above.get(above.size() - 1).line() + 1 < header.line();
  }

  private static boolean isAtTop(Row row, List<Row> above) {
    // A lone "a" at the start is likelier the first id than the name of the answers.
    boolean isData = hasNumber(row) || row.cell(0).equalsIgnoreCase("a");
    return above.size() <= MOST_TITLES && areTitles(above, row) && !isData;
  }

  private static boolean areTitles(List<Row> above, Row header) {
    return above.stream().allMatch(row -> row.filled() < Math.max(2, header.filled()));
  }

  private static Optional<Header> unrecognised(TableReader table, FirstRow firstRow) {
    List<Row> top = table.peek();
    int size = Layout.usualSize(top);
    for (int at = 0; at < top.size(); at++) {
      Row row = top.get(at);
      boolean isTitle =
          row.filled() < Math.min(2, size)
              || (row.size() < size && at + 1 < top.size() && differs(top, at + 1));
      if (!isTitle || isNumbered(row)) {
        boolean isHeader = firstRow == FirstRow.HEADER || differs(top, at);
        return isHeader ? Optional.of(table.takeHeader(at)) : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /**
   * Whether some column has digits, or Chinese or Japanese, in every row below this one, but not in
   * it.
   */
  private static boolean differs(List<Row> top, int at) {
    Row first = top.get(at);
    List<Row> below = top.subList(at + 1, top.size());
    if (isNumbered(first)) {
      return first.cell(0).isEmpty()
          || first.size() > 3
          || standsOut(first, below, HAS_DIGIT.negate());
    }
    if (first.size() == 1) {
      return false;
    }
    boolean aboveIndex =
        first.cell(0).isEmpty()
            && !below.isEmpty()
            && below.stream().noneMatch(row -> row.cell(0).isEmpty());
    return aboveIndex
        || (!hasNumber(first)
            && (standsOut(first, below, HAS_DIGIT) || standsOut(first, below, NOT_ASCII)));
  }

  private static boolean standsOut(Row first, List<Row> below, Predicate<String> kind) {
    return IntStream.range(0, first.size())
        .filter(column -> !first.cell(column).isEmpty() && !kind.test(first.cell(column)))
        .anyMatch(
            column ->
                !below.isEmpty() && below.stream().allMatch(row -> kind.test(row.cell(column))));
  }

  private static boolean hasNumber(Row row) {
    return IntStream.range(0, row.size()).anyMatch(row::isNumber);
  }

  /** Whether the cells are 0, 1, 2 and so on, perhaps after the empty name of an index. */
  static boolean isNumbered(Row row) {
    int first = row.cell(0).isEmpty() ? 1 : 0;
    return IntStream.range(first, row.size())
        .allMatch(column -> row.cell(column).equals(Integer.toString(column - first)));
  }
}
