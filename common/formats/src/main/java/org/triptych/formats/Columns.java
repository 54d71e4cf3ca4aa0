package org.triptych.formats;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the column of each field: the one that the user named, or else one with a usual name. */
public final class Columns {
  private static final Pattern ROW_NUMBER =
      Pattern.compile("|unnamed:\\d+|index|idx|row|rowid|rownum(ber)?|no|序号|行号|番号|連番");
  private static final int MOST_TO_LIST = 20;

  /** What the first row is, if its names are not the usual ones. */
  public enum FirstRow {
    HEADER,
    DATA,
    /** A header if it differs in kind from the rows below. */
    EITHER
  }

  private final TableReader table;
  private final List<Field> fields;
  private final Map<Integer, String> named = new HashMap<>();
  private final Optional<Header> header;
  private final int[] columns;

  /** Takes the table's header, if it has one. */
  public Columns(TableReader table, List<Field> fields, FirstRow firstRow) {
    this.table = table;
    this.fields = fields;
    List<String> given = table.source().columns();
    List<String> fieldNames = fields.stream().map(Field::name).toList();
    for (int i = 0; i < given.size(); i++) {
      String[] parts = given.get(i).split("=", 2);
      int field = parts.length == 2 ? fieldNames.indexOf(Header.key(parts[0])) : -1;
      InputException.require(
          field >= 0 || i < fields.size(), "--columns takes " + String.join(",", fieldNames));
      named.put(field >= 0 ? field : i, (field >= 0 ? parts[1] : given.get(i)).strip());
    }
    header = HeaderSearch.in(table, firstRow, this::namesIn);
    columns = IntStream.range(0, fields.size()).map(this::find).toArray();
  }

  /** How many fields a row names. */
  private long namesIn(Header row) {
    return IntStream.range(0, fields.size())
        .mapToObj(
            field ->
                isPlace(field) || !named.containsKey(field)
                    ? fields.get(field).usualNames()
                    : List.of(named.getOrDefault(field, "")))
        .filter(names -> !names.equals(List.of("")) && row.has(names))
        .count();
  }

  /** Columns are counted from 1, so a 0 shows that the numbers are names. */
  private boolean isPlace(int field) {
    return named.getOrDefault(field, "").matches("[1-9]\\d{0,4}") && !named.containsValue("0");
  }

  private int find(int field) {
    String name = named.get(field);
    if (name == null) {
      int column = header.map(found -> found.column(fields.get(field).usualNames())).orElse(-1);
      boolean taken = named.keySet().stream().anyMatch(other -> find(other) == column);
      if (column >= 0 && !taken) {
        List<String> keys = header.orElseThrow().keys();
        if (Collections.frequency(keys, keys.get(column)) > 1) {
          throw refusal(
              "two columns are named " + label(column) + "; give the number of one", field);
        }
      }
      return taken ? -1 : column;
    }
    if (name.isEmpty()) {
      return -1;
    }
    int column = header.map(found -> found.row().cells().indexOf(name)).orElse(-1);
    column = column >= 0 ? column : header.map(found -> found.column(List.of(name))).orElse(-1);
    column = column < 0 && isPlace(field) ? Integer.parseInt(name) - 1 : column;
    if (column < 0 || column >= size()) {
      throw refusal("there is no column " + name, field);
    }
    return column;
  }

  /** The column of the field at this place in the list, or -1. */
  public int of(int field) {
    return columns[field];
  }

  public Optional<Header> header() {
    return header;
  }

  /** Whether there is no header, or only the 0, 1, 2 that pandas writes for none. */
  public boolean areUnnamed() {
    return header.map(found -> HeaderSearch.isNumbered(found.row())).orElse(true);
  }

  public boolean isComplete() {
    return IntStream.range(0, fields.size())
        .noneMatch(field -> fields.get(field).isRequired() && columns[field] < 0);
  }

  /** The columns that no field has and that are neither empty, nor an index or a row number. */
  public List<Integer> free() {
    return IntStream.range(0, size())
        .filter(column -> Arrays.stream(columns).noneMatch(taken -> taken == column))
        .filter(column -> !isRowNumber(column) && !all(column, String::isEmpty))
        .boxed()
        .toList();
  }

  private boolean isRowNumber(int column) {
    return header.isPresent()
        && ROW_NUMBER.matcher(header.get().keys().get(column)).matches()
        && all(column, cell -> cell.matches("\\d*"));
  }

  /** Whether the column's cells in the first rows all pass the test. */
  public boolean all(int column, Predicate<String> test) {
    return table.peek().stream().allMatch(row -> test.test(row.cell(column)));
  }

  /** Gives a field a column by its place, unless it has one or the user has said otherwise. */
  public void assume(int field, int column) {
    if (columns[field] < 0 && !named.containsKey(field)) {
      columns[field] = column;
    }
  }

  /** Refuses the table if a required field has no column, and otherwise says what was taken. */
  public void confirm() {
    if (!isComplete()) {
      throw refusal(
          IntStream.range(0, fields.size())
              .filter(field -> fields.get(field).isRequired() && columns[field] < 0)
              .mapToObj(field -> fields.get(field).name())
              .collect(joining(" or the ", "cannot tell which column is the ", "")));
    }
    String taken =
        IntStream.range(0, fields.size())
            .mapToObj(
                field ->
                    columns[field] < 0
                        ? "no " + fields.get(field).name()
                        : fields.get(field).name() + " = " + label(columns[field]))
            .collect(joining(", "));
    String unused = list(free());
    String where =
        header
            .map(found -> table.isJson() ? "" : ", header on line " + found.row().line())
            .orElse(", no header");
    Consumer<String> notes = table.source().notes();
    notes.accept(
        "%s (%s%s): %s%s"
            .formatted(
                table.source().name(),
                table.form(),
                where,
                taken,
                unused.isEmpty() ? "" : "; not used: " + unused));
  }

  /**
   * An error that lists the columns, and gives the option that names the required fields, or these.
   */
  public InputException refusal(String problem, int... wanted) {
    Optional<Row> first = header.map(Header::row).or(() -> table.peek().stream().findFirst());
    if (first.isEmpty()) {
      return new InputException(table.source().name() + " is empty");
    }
    Row row = first.get();
    List<Field> asked =
        wanted.length > 0
            ? Arrays.stream(wanted).mapToObj(fields::get).toList()
            : fields.stream().filter(Field::isRequired).toList();
    String others =
        fields.stream()
            .filter(field -> !asked.contains(field))
            .map(Field::name)
            .collect(joining(", "));
    List<String> cells = row.cells().stream().limit(MOST_TO_LIST).map(Columns::quoted).toList();
    return row.error(
        "%s. The %s has %s. Add --columns %s, with a name or a number from 1 for COLUMN%s"
            .formatted(
                problem,
                header.isPresent() ? "header" : "first row",
                String.join(", ", cells) + (row.size() > cells.size() ? " and more" : ""),
                asked.stream()
                    .map(field -> table.source().columnPrefix() + field.name() + "=COLUMN")
                    .collect(joining(",")),
                others.isEmpty() ? "" : "; it also takes " + others));
  }

  private int size() {
    return header.map(found -> found.row().size()).orElseGet(() -> Layout.usualSize(table.peek()));
  }

  private String list(List<Integer> some) {
    return some.stream().limit(MOST_TO_LIST).map(this::label).collect(joining(", "));
  }

  private String label(int column) {
    String name = header.map(found -> found.row().cell(column)).orElse("");
    return name.isEmpty() ? "column " + (column + 1) : quoted(name);
  }

  private static String quoted(String cell) {
    String line = cell.replaceAll("\\p{Cc}", " ");
    return "\"" + (line.length() > 40 ? line.substring(0, 40) + "..." : line) + "\"";
  }
}
