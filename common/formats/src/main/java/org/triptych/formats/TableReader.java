package org.triptych.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table: CSV or a relative, JSON Lines, or a workbook. The header decides the separator or
 * the sheet. Empty rows are skipped. docs/files.md has the rules.
 */
public final class TableReader implements AutoCloseable {
  private static final int START_LINES = 2000;
  private static final int HEADER_WITHIN_ROWS = 10;
  private static final Pattern JSON =
      Pattern.compile("(?s)\\{\\s*([\"'].*)?|\\[\\s*(\\{.*|\\[.*|(\"|\\d++\\s*,).*],?)?");

  private final Source source;
  private final List<Layout> layouts = new ArrayList<>();
  private @Nullable Lines lines;
  private boolean json;
  private Layout layout;
  private @Nullable Header header;
  private int aboveData;
  private final boolean comments;

  /** The lines at the start of a text file, less any comments. */
  private final List<String> start = new ArrayList<>();

  private long lastComment;

  public TableReader(Source source) {
    this(source, false);
  }

  /** For a program's output, in which lines that start with # may be comments. */
  static TableReader withComments(Source source) {
    return new TableReader(source, true);
  }

  private TableReader(Source source, boolean comments) {
    this.source = source;
    this.comments = comments;
    try {
      layouts.addAll(source.isWorkbook() ? SheetRows.layouts(source) : ofText());
    } catch (InputException e) {
      close();
      throw e;
    }
    layout = layouts.get(0);
  }

  private List<Layout> ofText() {
    Lines text = new Lines(source);
    lines = text;
    int length = 0;
    int filled = 0;
    for (String line = text.next(); line != null; line = text.next()) {
      // Excel's hint above the header is no row.
      start.add(start.isEmpty() && line.matches("sep=.") ? "" : line);
      length += line.length() + 1;
      if (comments && filled == 0 && line.startsWith("#")) {
        // Only the last comment at the top can be the header, as NumPy writes it.
        if (lastComment > 0) {
          start.set((int) lastComment - 1, "");
        }
        lastComment = start.size();
        start.set(start.size() - 1, line.replaceFirst("^#+\\s+|^#+(?=\\p{L})", ""));
      } else {
        filled += line.isBlank() ? 0 : 1;
      }
      if (filled >= START_LINES || length > 2 * Limits.LINE_CHARACTERS) {
        break;
      }
    }
    String first =
        start.stream()
            .skip(lastComment)
            .filter(line -> !line.isBlank())
            .findFirst()
            .orElse("")
            .strip();
    json =
        JSON.matcher(first).matches()
            || (filled > 0
                && Stream.of(".jsonl", ".ndjson", ".json").anyMatch(source::hasExtension));
    if (!json) {
      return DelimitedRows.layouts(source, start, text);
    }
    text.close();
    Lines again = new Lines(source);
    lines = again;
    return List.of(JsonRows.layout(source, again));
  }

  public Source source() {
    return source;
  }

  /** Whether the file's form or name says that it is a table, and not lines of plain text. */
  public boolean isTable() {
    return json || lines == null || Stream.of(".csv", ".tsv").anyMatch(source::hasExtension);
  }

  public boolean isJson() {
    return json;
  }

  boolean isDelimited() {
    return lines != null && !json;
  }

  /** The line of the last comment at the top; 0 if there is none. */
  long lastComment() {
    return lastComment;
  }

  boolean startsWithAQuote(Row row) {
    return row.line() <= start.size() && start.get((int) row.line() - 1).startsWith("\"");
  }

  /** The ways to divide the file, the likeliest first. */
  List<Layout> layouts() {
    return layouts;
  }

  /** Takes this row as the header, under these names. */
  Header takeHeader(Layout of, int row, Row names) {
    layout = of;
    aboveData = row + 1;
    Header taken = new Header(names);
    header = taken;
    return taken;
  }

  /**
   * How the rows below the header lie in a file of UTF-8 text.
   *
   * @param firstLine counted from 1
   */
  public record Delimited(String separator, int width, long firstLine) {}

  /** For a reader that takes plain rows straight from the bytes; nothing for any other form. */
  public Optional<Delimited> delimited() {
    return Stream.of(Separator.TAB, Separator.COLONS, Separator.COMMA, Separator.SEMICOLON)
        .filter(
            separator ->
                lines != null
                    && !json
                    && separator.description.equals(form())
                    && source.charset().equals(UTF_8))
        .findFirst()
        .map(
            separator ->
                new Delimited(
                    separator.text,
                    header != null ? header.row().size() : Layout.usualSize(peek()),
                    peek().get(0).line()));
  }

  /** How the rows are divided, or which sheet they are on. */
  String form() {
    return layout.name();
  }

  /** Takes each line whole if nothing but spaces would divide it: in sentences, those are text. */
  void keepSpaces() {
    if (form().equals(Separator.SPACE.description)) {
      layouts.remove(0);
      layout = layouts.get(layouts.size() - 1);
    }
  }

  /** The first few rows below any header that was taken. They stay to be read. */
  public List<Row> peek() {
    if (layout.top().size() == aboveData) {
      // Either there is no row, or the first has a fault, which reading it reports.
      Row first = rowsBelowHeader().next();
      if (first != null) {
        throw first.error("the first row is too long");
      }
    }
    return layout.top().subList(aboveData, layout.top().size());
  }

  /** Takes the first row near the top that looks like the header, and any title above it. */
  public Optional<Header> header(Predicate<Header> recognised) {
    return headerBelow((candidate, above) -> recognised.test(candidate));
  }

  /** The same, where the test also sees the rows above. No row may have been read yet. */
  Optional<Header> headerBelow(BiPredicate<Header, List<Row>> recognised) {
    for (int at = 0; at < (json ? 1 : HEADER_WITHIN_ROWS); at++) {
      for (Layout each : layouts) {
        List<Row> top = each.top();
        // A line that a separator does not divide says nothing for that separator.
        if (at < top.size() && (top.get(at).size() > 1 || !divides(each))) {
          Header candidate = new Header(top.get(at));
          if (recognised.test(candidate, top.subList(0, at))) {
            return Optional.of(takeHeader(each, at, top.get(at)));
          }
        }
      }
    }
    return Optional.empty();
  }

  boolean divides(Layout each) {
    return isDelimited() && !each.name().equals(Separator.NONE.description);
  }

  /** Takes this one of the first rows as the header. */
  Header takeHeader(int row) {
    return takeHeader(layout, row, layout.top().get(row));
  }

  /** The decimal mark of a column, as far as the first rows show it. */
  public DecimalMark decimalMark(int column) {
    DecimalMark mark = new DecimalMark();
    peek().forEach(row -> mark.learn(row.cell(column)));
    return mark;
  }

  /** Hands over every row below the header, once, and returns how many were good. */
  public long forEach(Consumer<Row> action) {
    return forEachWhile(() -> true, action);
  }

  /** The same, for as long as more rows are wanted. */
  public long forEachWhile(BooleanSupplier wanted, Consumer<Row> action) {
    int width = header != null ? header.row().size() : Layout.usualSize(peek());
    Layout.Rows rows = rowsBelowHeader();
    long good = 0;
    for (Row row = rows.next(); row != null && wanted.getAsBoolean(); row = rows.next()) {
      Row current = row;
      boolean isComment =
          comments && isDelimited() && row.size() != width && row.cell(0).startsWith("# ");
      if (!isComment && !repeatsTheHeader(row)) {
        good += source.takeRow(() -> action.accept(checked(current, width))) ? 1 : 0;
      }
    }
    return good;
  }

  private Layout.Rows rowsBelowHeader() {
    Layout.Rows rows = layout.rows().get();
    for (int skipped = 0; skipped < aboveData; skipped++) {
      rows.next();
    }
    return rows;
  }

  private Row checked(Row row, int width) {
    String fault = row.fault();
    if (fault != null) {
      throw row.error(fault);
    }
    if (row.width() > width) {
      throw row.error(
          "the row has %d cells and %s %d; a cell that holds the separator needs quotes"
              .formatted(row.width(), header != null ? "the header" : "the first rows", width));
    }
    return row;
  }

  @Override
  public void close() {
    if (lines != null) {
      lines.close();
    }
  }

  /**
   * Files that were joined end to end have their header again. With its columns in another order,
   * the rows below would be misread.
   */
  private boolean repeatsTheHeader(Row row) {
    if (header == null
        || row.size() != header.row().size()
        || header.row().filled() < 2
        || row.isNumber(0)
        || row.isNumber(1)) {
      return false;
    }
    List<String> names = header.row().cells();
    Predicate<String> isName =
        cell -> names.stream().anyMatch(cell.replace("\uFEFF", "")::equalsIgnoreCase);
    if (!isName.test(row.cell(0))
        || !row.cells().stream().allMatch(isName)
        || Set.copyOf(row.cells()).size() < Set.copyOf(names).size()) {
      return false;
    }
    if (IntStream.range(0, names.size())
        .anyMatch(at -> !names.get(at).equalsIgnoreCase(row.cell(at).replace("\uFEFF", "")))) {
      throw row.error(HeaderSearch.SECOND_HEADER.formatted(header.row().line()));
    }
    return true;
  }
}
