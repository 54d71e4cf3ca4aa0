package org.triptych.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;

/** Rows that Triptych produces, under named columns. A cell is text, a number, or empty text. */
public final class ResultTable {
  public static final CSVFormat CSV = CSVFormat.RFC4180.builder().setRecordSeparator('\n').build();

  private final List<String> columns;
  private final List<List<Object>> rows = new ArrayList<>();

  public ResultTable(List<String> columns) {
    this.columns = List.copyOf(columns);
  }

  public ResultTable(String... columns) {
    this(List.of(columns));
  }

  /** Reads a table that {@link #write} wrote; every cell comes back as text. */
  public static ResultTable read(Source source) {
    try (CSVParser parser = CSV.parse(new InputStreamReader(source.bytes(), UTF_8))) {
      List<List<String>> records = parser.stream().map(record -> record.toList()).toList();
      InputException.require(!records.isEmpty(), source.name() + " is empty");
      ResultTable table = new ResultTable(records.get(0));
      InputException.require(
          records.stream().allMatch(row -> row.size() == table.columns.size()),
          source.name() + " is cut off or damaged: its rows differ in length");
      records.subList(1, records.size()).forEach(table::addRow);
      return table;
    } catch (UncheckedIOException e) {
      throw source.failure(requireNonNull(e.getCause()));
    } catch (IOException e) {
      throw source.failure(e);
    }
  }

  /** A cell as written: fractions to six decimals, or six digits where that is finer. */
  public static String text(Object cell) {
    if (!(cell instanceof Double value)) {
      return cell.toString();
    }
    BigDecimal exact = BigDecimal.valueOf(value);
    BigDecimal rounded =
        Math.abs(value) < 0.001
            ? exact.round(new MathContext(6))
            : exact.setScale(6, RoundingMode.HALF_EVEN);
    return rounded.stripTrailingZeros().toPlainString();
  }

  /** A cell for a figure that may be undefined. */
  public static Object cell(OptionalDouble value) {
    return value.isPresent() ? value.getAsDouble() : "";
  }

  public void add(Object... cells) {
    addRow(List.of(cells));
  }

  public void addRow(List<?> cells) {
    if (cells.size() != columns.size()) {
      throw new IllegalArgumentException(
          "the row " + cells + " does not fit the columns " + columns);
    }
    rows.add(List.copyOf(cells));
  }

  public List<String> columns() {
    return columns;
  }

  public List<List<Object>> rows() {
    return Collections.unmodifiableList(rows);
  }

  /** Each row as text by column name. */
  public List<Map<String, String>> records() {
    List<Map<String, String>> records = new ArrayList<>();
    for (List<Object> row : rows) {
      Map<String, String> record = new LinkedHashMap<>();
      for (int i = 0; i < columns.size(); i++) {
        record.put(columns.get(i), text(row.get(i)));
      }
      records.add(record);
    }
    return records;
  }

  /** The same table with the text of these columns as numbers, as it was before it was written. */
  public ResultTable withNumbers(Set<String> numeric) {
    ResultTable typed = new ResultTable(columns);
    for (Map<String, String> record : records()) {
      typed.addRow(
          record.entrySet().stream()
              .<Object>map(
                  cell ->
                      numeric.contains(cell.getKey()) && !cell.getValue().isEmpty()
                          ? (Object) Double.valueOf(cell.getValue())
                          : cell.getValue())
              .toList());
    }
    return typed;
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

  /** Writes CSV for a spreadsheet: with a byte order mark, and no text that it would calculate. */
  public void writeForSpreadsheet(Writer out) throws IOException {
    ResultTable guarded = new ResultTable(columns.stream().map(ResultTable::guard).toList());
    rows.forEach(
        row ->
            guarded.addRow(row.stream().map(ResultTable::text).map(ResultTable::guard).toList()));
    out.write('\uFEFF');
    guarded.write(out);
  }

  private static String guard(String cell) {
    return cell.matches("(?s)\\s*[=+@-].*|[\t\r].*") && !cell.matches("-\\d+(\\.\\d+)?")
        ? "'" + cell
        : cell;
  }

  /** Writes CSV and flushes. */
  public void write(Writer out) throws IOException {
    CSVPrinter printer = new CSVPrinter(out, CSV);
    printer.printRecord(columns);
    for (List<Object> row : rows) {
      printer.printRecord(row.stream().map(ResultTable::text));
    }
    printer.flush();
  }
}
