package org.triptych.formats;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of CSV and its relatives. */
final class DelimitedRows implements Layout.Rows {
  private final Source source;
  private final Separator separator;
  private final Deque<String> ahead;
  private final Supplier<@Nullable String> rest;
  private long line;
  private int lastSize;

  private DelimitedRows(
      Source source, Separator separator, List<String> start, Supplier<@Nullable String> rest) {
    this.source = source;
    this.separator = separator;
    this.rest = rest;
    ahead = new ArrayDeque<>(start);
  }

  private record Trial(Separator separator, List<Row> top) {
    boolean dividesMostRows() {
      return 2 * top.stream().filter(row -> row.size() > 1).count() >= Math.max(1, top.size());
    }

    /** The share of rows with the usual number of cells, and no cut through a quoted one. */
    double evenness() {
      int usual = Layout.usualSize(top.stream().filter(row -> row.size() > 1).toList());
      return (double) top.stream().filter(row -> row.size() == usual && !cuts(row)).count()
          / top.size();
    }

    private boolean cuts(Row row) {
      return !separator.quotesStrictly()
          && row.cells().stream().anyMatch(cell -> cell.matches("[^\"]*[,;]\"[^\"]*"));
    }

    /** Text has no tabs or {@code ::}; of the others, the first on a line is likelier. */
    int firstCellLength() {
      return separator == Separator.TAB || separator == Separator.COLONS
          ? 0
          : top.stream().mapToInt(row -> row.cell(0).length()).sum();
    }
  }

  /** A layout for each separator. The first is the best for a file whose header is not known. */
  static List<Layout> layouts(Source source, List<String> start, Lines rest) {
    Source quiet = source.onNotes(note -> {});
    List<Trial> trials =
        Stream.of(Separator.values())
            .map(by -> new Trial(by, Layout.top(new DelimitedRows(quiet, by, start, () -> null))))
            .toList();
    Trial best =
        trials.stream()
            .filter(trial -> trial.dividesMostRows() || trial.separator == Separator.NONE)
            .min(
                Comparator.comparing((Trial trial) -> trial.separator == Separator.NONE)
                    .thenComparing(trial -> trial.separator == Separator.SPACE)
                    .thenComparingDouble(trial -> -trial.evenness())
                    .thenComparingInt(Trial::firstCellLength))
            .orElseThrow();
    return Stream.concat(
            Stream.of(best),
            trials.stream()
                .filter(trial -> trial.separator != best.separator)
                .filter(trial -> trial.separator != Separator.SPACE))
        .map(
            trial ->
                new Layout(
                    trial.separator.description,
                    trial.top,
                    () -> new DelimitedRows(source, trial.separator, start, rest::next)))
        .toList();
  }

  @Override
  public @Nullable Row next() {
    for (String text = nextLine(); text != null; text = nextLine()) {
      Row row =
          text.indexOf('"') < 0
              ? new Row(source.name(), line, separator.split(text))
              : quoted(text);
      if (row.width() > 0) {
        lastSize = row.size();
        return row;
      }
    }
    return null;
  }

  private Row quoted(String text) {
    long first = line;
    List<String> lines = new ArrayList<>(List.of(text));
    boolean open = separator.leavesQuoteOpen(text, false);
    for (int length = 0; open && length <= Limits.LINE_CHARACTERS; ) {
      String more = nextLine();
      if (more == null) {
        break;
      }
      lines.add(more);
      length += more.length() + 1;
      open = separator.leavesQuoteOpen(more, true);
    }
    if (open && separator.quotesStrictly()) {
      throw InputException.at(source.name(), first, "a quote is opened and never closed");
    }
    Optional<String[]> cells = separator.splitQuoted(String.join("\n", lines));
    if (cells.isPresent() && !areRows(lines, first)) {
      return new Row(source.name(), first, cells.get());
    }
    while (lines.size() > 1) {
      ahead.push(lines.remove(lines.size() - 1));
    }
    line = first;
    return new Row(
        source.name(),
        first,
        separator.split(text),
        separator.quotesStrictly()
            ? "text follows a closing quote; inside a quoted cell, write a quote twice"
            : null);
  }

  /** Whether these are whole rows, over which a quotation happens to run. */
  private boolean areRows(List<String> lines, long first) {
    int size = lastSize > 0 ? lastSize : separator.split(lines.get(0)).length;
    boolean rows =
        !separator.quotesStrictly()
            && lines.size() > 1
            && size > 1
            && lines.stream().allMatch(each -> separator.split(each).length == size);
    if (rows) {
      source
          .notes()
          .accept(
              source.name()
                  + ", line "
                  + first
                  + ": a quotation runs over whole rows, so its quotes are taken as text");
    }
    return rows;
  }

  private @Nullable String nextLine() {
    line++;
    return ahead.isEmpty() ? rest.get() : ahead.poll();
  }
}
