package org.triptych.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/**
 * Results under named columns, each with a role. A cell is text, a number, or empty text. Only
 * {@link #add} and {@link #addRow} change a table.
 */
public final class ResultTable {
  public static final CSVFormat CSV = CSVFormat.RFC4180.builder().setRecordSeparator('\n').build();

  private final String name;
  private final List<Column> schema;
  private final List<String> columns;
  private final Map<String, Integer> places = new LinkedHashMap<>();
  private final List<ResultRow> rows = new ArrayList<>();

  /** {@code name} is what messages call it. */
  public ResultTable(String name, List<Column> schema) {
    this.name = name;
    this.schema = List.copyOf(schema);
    columns = schema.stream().map(Column::name).toList();
    IntStream.range(0, columns.size()).forEach(place -> places.put(columns.get(place), place));
  }

  /** Of measured columns alone. */
  public ResultTable(List<String> columns) {
    this(
        "the table",
        columns.stream().map(column -> new Column(column, Column.Role.MEASURED)).toList());
  }

  public ResultTable(String... columns) {
    this(List.of(columns));
  }

  /** Reads a table that {@link #write} wrote; every cell comes back as text. */
  public static ResultTable read(Source source) {
    try (CSVParser parser = CSV.parse(new InputStreamReader(source.bytes(), UTF_8))) {
      Iterator<CSVRecord> records = parser.iterator();
      InputException.require(records.hasNext(), source.name() + " is empty");
      ResultTable table = new ResultTable(records.next().toList()).named(source.name());
      records.forEachRemaining(
          record -> {
            if (record.size() != table.columns.size()) {
              throw new InputException(
                  source.name() + " is cut off or damaged: its rows differ in length");
            }
            table.addRow(List.of(record.values()));
          });
      return table;
    } catch (UncheckedIOException e) {
      throw source.failure(requireNonNull(e.getCause()));
    } catch (IOException e) {
      throw source.failure(e);
    }
  }

  /** A cell as written. A {@code double} is rounded as {@link Digits#stored} says. */
  public static String text(Object cell) {
    return cell instanceof Double value
        ? Digits.of(Digits.stored(BigDecimal.valueOf(value), List.of()))
        : cell instanceof BigDecimal value ? Digits.of(value) : cell.toString();
  }

  /** A cell for a figure that may be undefined. */
  public static Object cell(OptionalDouble value) {
    return value.isPresent() ? value.getAsDouble() : "";
  }

  public void add(Object... cells) {
    addRow(List.of(cells));
  }

  public void addRow(List<?> cells) {
    addRow(cells, rows.size() + 2);
  }

  /** {@code line} is the row's in the file that it came from. */
  public void addRow(List<?> cells, long line) {
    if (cells.size() != columns.size()) {
      throw new IllegalArgumentException(
          "the row " + cells + " does not fit the columns " + columns);
    }
    rows.add(new ResultRow(places, List.copyOf(cells), line));
  }

  public String name() {
    return name;
  }

  public List<Column> schema() {
    return schema;
  }

  /** The columns' names. */
  public List<String> columns() {
    return columns;
  }

  /** The names of the columns that pass a test. */
  public List<String> columns(Predicate<Column> test) {
    return schema.stream().filter(test).map(Column::name).toList();
  }

  public boolean has(String column) {
    return places.containsKey(column);
  }

  /** The column of this name, which must be there. */
  public Column requireColumn(String column) {
    Integer place = places.get(column);
    if (place == null) {
      throw new InputException(name + ": " + Spelling.unknown("column", column, columns));
    }
    return schema.get(place);
  }

  /** The name of the column that has this role for another, such as its spread. */
  public Optional<String> column(Column.Role role, String of) {
    return columns(column -> column.role() == role && column.of().equals(of)).stream().findFirst();
  }

  /** Each row's cells. */
  public List<List<Object>> rows() {
    return rows.stream().map(ResultRow::cells).toList();
  }

  public List<ResultRow> records() {
    return Collections.unmodifiableList(rows);
  }

  public InputException fault(ResultRow row, String problem) {
    return InputException.at(name, row.line(), problem);
  }

  /** The rows with these values. A column that the table lacks is refused. */
  public ResultTable where(Map<String, Literal> wanted) {
    return with(new RowIndex(this).matching(wanted));
  }

  /** The same columns with these rows, which may come from other tables. */
  public ResultTable with(List<ResultRow> others) {
    return copy(name, schema, others);
  }

  /** These columns, in this order. A name that the table lacks is refused. */
  public ResultTable select(List<String> names) {
    return copy(name, names.stream().map(this::requireColumn).toList(), rows);
  }

  public ResultTable without(Collection<String> names) {
    return select(columns(column -> !names.contains(column.name())));
  }

  /** The same, where a column takes the name of a wanted one that differs in letter case alone. */
  public ResultTable spelledAs(Collection<String> wanted) {
    ResultTable copy =
        new ResultTable(
            name,
            schema.stream()
                .map(
                    column ->
                        new Column(
                            Spelling.asWanted(column.name(), wanted, columns),
                            column.role(),
                            column.of()))
                .toList());
    rows.forEach(row -> copy.addRow(row.cells(), row.line()));
    return copy;
  }

  public ResultTable named(String other) {
    return copy(other, schema, rows);
  }

  /** The same, where the columns of these names have these roles. */
  public ResultTable withRoles(List<Column> roles) {
    Map<String, Column> byName = new HashMap<>();
    roles.forEach(column -> byName.put(column.name(), column));
    return copy(
        name,
        schema.stream().map(column -> byName.getOrDefault(column.name(), column)).toList(),
        rows);
  }

  private ResultTable copy(String itsName, List<Column> itsSchema, List<ResultRow> itsRows) {
    ResultTable copy = new ResultTable(itsName, itsSchema);
    for (ResultRow row : itsRows) {
      copy.addRow(
          row.isOf(places) && copy.columns.equals(columns)
              ? row.cells()
              : copy.columns.stream().map(row::cell).toList(),
          row.line());
    }
    return copy;
  }

  /** Writes a CSV file, atomically. */
  public void write(Path file) throws IOException {
    AtomicFile.write(
        file,
        partial -> {
          try (Writer out = Files.newBufferedWriter(partial)) {
            write(out);
          }
        });
  }

  /** Writes CSV and flushes. */
  public void write(Writer out) throws IOException {
    write(out, UnaryOperator.identity());
  }

  /** Writes CSV for a spreadsheet: with a byte order mark, and no text that it would calculate. */
  public void writeForSpreadsheet(Writer out) throws IOException {
    out.write('\uFEFF');
    write(
        out,
        cell ->
            cell.matches("(?s)\\s*[=+@-].*|[\t\r].*")
                    && !(cell.startsWith("-") && Figure.isNumber(cell))
                ? "'" + cell
                : cell);
  }

  private void write(Writer out, UnaryOperator<String> guard) throws IOException {
    CSVPrinter printer = new CSVPrinter(out, CSV);
    printer.printRecord(columns.stream().map(guard).toList());
    for (ResultRow row : rows) {
      printer.printRecord(row.cells().stream().map(ResultTable::text).map(guard).toList());
    }
    printer.flush();
  }
}
