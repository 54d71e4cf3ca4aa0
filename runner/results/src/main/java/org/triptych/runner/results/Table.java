package org.triptych.runner.results;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Figures;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Spelling;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.experiment.ChartSpec;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.TableSpec;

/** Rows of text under named columns. Every method leaves this table as it is. */
public final class Table {
  private final List<String> columns;
  private final List<Map<String, String>> rows;

  public Table(ResultTable table) {
    this(table.columns(), table.records());
  }

  private Table(List<String> columns, List<Map<String, String>> rows) {
    this.columns = columns;
    this.rows = rows;
  }

  public List<String> columns() {
    return columns;
  }

  /** Each row by column name. */
  public List<Map<String, String>> rows() {
    return rows;
  }

  /** The rows with this value; none if there is no such column. */
  public Table where(String column, Object value) {
    return new Table(
        columns, rows.stream().filter(row -> value.toString().equals(row.get(column))).toList());
  }

  public Table first(int count) {
    return new Table(columns, rows.stream().limit(count).toList());
  }

  /** These columns, in this order. A name that the table lacks is refused. */
  public Table select(String... names) {
    for (String name : names) {
      InputException.require(columns.contains(name), Spelling.unknown("column", name, columns));
    }
    return keep(List.of(names));
  }

  public Table without(Collection<String> names) {
    return keep(columns.stream().filter(column -> !names.contains(column)).toList());
  }

  private Table keep(List<String> kept) {
    return new Table(
        kept,
        rows.stream()
            .map(
                row -> {
                  Map<String, String> cells = new LinkedHashMap<>();
                  kept.forEach(column -> cells.put(column, row.getOrDefault(column, "")));
                  return cells;
                })
            .toList());
  }

  /** The column's distinct values that are not empty, in the order of the rows. */
  public List<String> values(String column) {
    return rows.stream()
        .map(row -> row.getOrDefault(column, ""))
        .filter(value -> !value.isEmpty())
        .distinct()
        .toList();
  }

  /** The data and topology that made the rows, and the date of any that were reused. */
  public String source() {
    return Stream.of(
            values("data"),
            values("topology"),
            values(RunFolder.REUSED_FROM).stream()
                .map(date -> "timings reused from " + date)
                .toList())
        .flatMap(List::stream)
        .collect(Collectors.joining("; "));
  }

  /** For people: figures rounded, each spread beside its figure, and empty columns left out. */
  public Table brief() {
    List<String> shown =
        columns.stream()
            .filter(column -> !Set.of("data", "topology", RunFolder.REUSED_FROM).contains(column))
            .filter(
                column ->
                    !column.endsWith("_sd") || !columns.contains(column.replaceFirst("_sd$", "")))
            .filter(column -> rows.isEmpty() || !values(column).isEmpty())
            .toList();
    ResultTable brief = new ResultTable(shown);
    rows.forEach(
        row ->
            brief.addRow(
                shown.stream()
                    .map(
                        column ->
                            Figures.withSpread(
                                row.getOrDefault(column, ""), row.getOrDefault(column + "_sd", "")))
                    .toList()));
    return new Table(brief);
  }

  /** Whether a column holds nothing but figures. */
  public boolean isNumeric(String column) {
    return values(column).stream()
        .allMatch(cell -> Figures.isNumber(cell.replaceFirst(" ± .*", "")));
  }

  /** An HTML table of {@link #brief}, with its source below. */
  public String html() {
    return HtmlTable.of(this, Figures::heading, (column, cell) -> cell);
  }

  /** The same with the experiment's own words for the columns, and for the values of the keys. */
  public String html(Experiment experiment, TableSpec spec) {
    return HtmlTable.of(
        this,
        experiment::heading,
        (column, cell) ->
            spec.keys().contains(column) && !Figures.isNumber(cell)
                ? spec.equals(TableSpec.FACTS) ? experiment.heading(cell) : experiment.label(cell)
                : cell);
  }

  /** A chart with one line for each of these columns, against the column {@code x}. */
  public Chart chart(String title, String x, String... lines) {
    select(x);
    select(lines);
    return TableChart.of(
        new ChartSpec(
            "",
            title,
            "",
            Map.of(),
            x,
            Figures.heading(x),
            lines.length == 1 ? Figures.heading(lines[0]) : "",
            false,
            Stream.of(lines)
                .map(column -> new ChartSpec.Line(Figures.heading(column), column, null, Map.of()))
                .toList()),
        this,
        false);
  }

  public ResultTable toResultTable() {
    ResultTable table = new ResultTable(columns);
    rows.forEach(row -> table.addRow(List.copyOf(row.values())));
    return table;
  }

  /** Writes a CSV file. */
  public void write(Path file) throws IOException {
    toResultTable().write(file);
  }
}
