package org.triptych.runner.results;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.Digits;
import org.triptych.formats.Figure;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.claims.ShownTable;
import org.triptych.runner.display.Display;
import org.triptych.runner.display.Html;
import org.triptych.runner.display.Markdown;
import org.triptych.runner.experiment.ChartSpec;

/**
 * Results as a notebook or a report uses them: to pick from and to show. Every method leaves them
 * as they are.
 */
public final class Table {
  private final ResultTable results;

  /** That of the table whose columns these are, which may have had the ones that say it. */
  private final String inherited;

  public Table(ResultTable results) {
    this(results, "");
  }

  /** {@code source} says what made the rows, unless their own columns do. */
  public Table(ResultTable results, String source) {
    this.results = results;
    inherited = source;
  }

  public ResultTable toResultTable() {
    return results;
  }

  public List<String> columns() {
    return results.columns();
  }

  /** Each row by column name. */
  public List<Map<String, String>> rows() {
    return Collections.unmodifiableList(results.records());
  }

  /** Whether it has no rows, as when the run never made it. */
  public boolean isEmpty() {
    return results.records().isEmpty();
  }

  /** A table that the run never made has no columns to hold a name against. */
  private boolean wasNeverMade() {
    return columns().isEmpty();
  }

  /** The rows with this text or number. A column that the table lacks is refused. */
  public Table where(String column, Object value) {
    Literal wanted =
        value instanceof Number
            ? Literal.unquoted(value.toString())
            : Literal.text(value.toString());
    return wasNeverMade() ? this : new Table(results.where(Map.of(column, wanted)), inherited);
  }

  public Table first(int count) {
    return new Table(results.with(results.records().stream().limit(count).toList()), inherited);
  }

  /** These columns, in this order. A name that the table lacks is refused. */
  public Table select(String... names) {
    return wasNeverMade() ? this : new Table(results.select(List.of(names)), source());
  }

  /** The same after the settings of any sweep, without which its rows would look alike. */
  public Table keep(String... names) {
    return select(
        Stream.concat(
                results.columns(column -> column.role() == Column.Role.SETTING).stream()
                    .filter(setting -> !values(setting).isEmpty()),
                Stream.of(names))
            .distinct()
            .toArray(String[]::new));
  }

  public Table without(Collection<String> names) {
    return new Table(results.without(names), source());
  }

  /** The column's distinct values that are not empty, in the order of the rows. */
  public List<String> values(String column) {
    return wasNeverMade()
        ? List.of()
        : new RowIndex(results).values(column).stream().filter(value -> !value.isEmpty()).toList();
  }

  /** The data and topology that made the rows, and the date of any that were reused. */
  public String source() {
    if (!inherited.isEmpty() && results.column(Column.Role.PROVENANCE, Column.DATA).isEmpty()) {
      return inherited;
    }
    Function<String, Stream<String>> said =
        which ->
            results.column(Column.Role.PROVENANCE, which).stream()
                .flatMap(column -> values(column).stream());
    return Stream.of(
            said.apply(Column.DATA),
            said.apply(Column.TOPOLOGY),
            said.apply(Column.REUSED_FROM).map(date -> "timings reused from " + date))
        .flatMap(parts -> parts)
        .collect(Collectors.joining("; "));
  }

  /** For people: figures rounded, each spread beside its figure, and empty columns left out. */
  public Table brief() {
    List<Column> shown =
        results.schema().stream()
            .filter(
                column ->
                    column.role() != Column.Role.PROVENANCE
                        && !(column.role() == Column.Role.SPREAD && results.has(column.of())))
            .filter(column -> rows().isEmpty() || !values(column.name()).isEmpty())
            .toList();
    List<Function<ResultRow, String>> cells = shown.stream().map(this::inBrief).toList();
    ResultTable brief = new ResultTable(results.name(), shown);
    results
        .records()
        .forEach(row -> brief.addRow(cells.stream().map(cell -> cell.apply(row)).toList()));
    return new Table(brief, source());
  }

  /** Keys are text, and the paper's figures keep their printed digits. */
  private Function<ResultRow, String> inBrief(Column column) {
    Optional<String> spread = results.column(Column.Role.SPREAD, column.name());
    return row ->
        column.namesRows() || column.role() == Column.Role.PUBLISHED
            ? row.text(column.name())
            : Digits.withSpread(row.text(column.name()), spread.map(row::text).orElse(""));
  }

  /** Whether a column holds nothing but figures. */
  public boolean isNumeric(String column) {
    return values(column).stream()
        .allMatch(cell -> Figure.parse(cell.replaceFirst(" ± .*", "")).isPresent());
  }

  /** An HTML table of {@link #brief}, with its source below. */
  public String html() {
    return Html.table(display(column -> Column.heading(column.name())).noting(source()));
  }

  /**
   * Every column under its own name, and every cell with all its digits. What made the rows stands
   * below, and in columns too where the rows differ in it.
   */
  public Display asStored() {
    List<String> shown =
        results.columns(
            column ->
                column.role() != Column.Role.PROVENANCE
                    || !inherited.isEmpty()
                    || rows().stream().map(row -> row.get(column.name())).distinct().count() > 1);
    return new Display(
            shown.stream()
                .map(name -> new Display.Heading(List.of(name), isNumeric(name)))
                .toList(),
            0,
            List.of(),
            results.records().stream()
                .map(
                    row ->
                        new Display.Row(
                            "", row.texts(shown).stream().map(Display.Cell::new).toList()))
                .toList(),
            List.of())
        .noting(source());
  }

  /** The {@link #brief} form under these headings. */
  public Display display(Function<Column, String> headings) {
    return display(headings, (row, column, text) -> new Display.Cell(text));
  }

  /** Makes a cell of its text in brief. */
  public interface Cells {
    Display.Cell of(ResultRow row, Column column, String text);
  }

  public Display display(Function<Column, String> headings, Cells cells) {
    Table brief = brief();
    List<Column> shown = brief.results.schema();
    return new Display(
        shown.stream()
            .map(
                column ->
                    new Display.Heading(
                        List.of(headings.apply(column)), brief.isNumeric(column.name())))
            .toList(),
        0,
        List.of(),
        IntStream.range(0, rows().size())
            .mapToObj(
                at ->
                    new Display.Row(
                        "",
                        shown.stream()
                            .map(
                                column ->
                                    cells.of(
                                        results.records().get(at),
                                        column,
                                        brief.results.records().get(at).text(column.name())))
                            .toList()))
            .toList(),
        List.of());
  }

  /**
   * A chart with one line for each of these columns, against the column {@code x}; with bars where
   * that holds text. Rows that share an x get a line for each value of the columns that they were
   * grouped by.
   */
  public Chart chart(String title, String x, String... lines) {
    if (wasNeverMade()) {
      return new Chart(title, "", "", false, List.of(), List.of(), "");
    }
    InputException.require(lines.length > 0, "a chart needs a column to draw, after " + x);
    Stream.concat(Stream.of(x), Stream.of(lines)).forEach(results::requireColumn);
    // Grouping puts its columns first.
    List<Column> groups =
        results.columns(Column::namesRows).isEmpty()
            ? columns().stream()
                .takeWhile(column -> !List.of(lines).contains(column))
                .map(column -> new Column(column, Column.Role.KEY))
                .toList()
            : List.of();
    return TableChart.of(
        new ChartSpec(
            "",
            title,
            "",
            Map.of(),
            x,
            List.of(),
            Column.heading(x),
            lines.length == 1 ? Column.heading(lines[0]) : "",
            false,
            false,
            Stream.of(lines)
                .map(column -> new ChartSpec.Line(Column.heading(column), column, null, Map.of()))
                .toList(),
            null,
            List.of()),
        new ShownTable(results.withRoles(groups)),
        Column::heading,
        source());
  }

  /** Writes a CSV file. */
  public void write(Path file) throws IOException {
    results.write(file);
  }

  @Override
  public String toString() {
    return isEmpty() ? "No rows." : Markdown.table(asStored());
  }
}
