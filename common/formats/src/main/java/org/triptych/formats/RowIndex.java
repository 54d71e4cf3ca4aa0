package org.triptych.formats;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds a table's rows by their keys, in a time that does not grow with the table. */
public final class RowIndex {
  private final ResultTable table;
  private final Function<String, Set<String>> reserved;
  private final Map<List<String>, Map<List<String>, List<ResultRow>>> rows = new HashMap<>();
  private final Map<String, Set<String>> values = new HashMap<>();
  private final Map<String, Map<String, List<String>>> spellings = new HashMap<>();

  public RowIndex(ResultTable table) {
    this(table, column -> Set.of());
  }

  /**
   * {@code reserved} gives a column's values that are keys in their own right, and no other's
   * spelling.
   */
  public RowIndex(ResultTable table, Function<String, Set<String>> reserved) {
    this.table = table;
    this.reserved = reserved;
  }

  public ResultTable table() {
    return table;
  }

  /** The column's distinct values, in the order of the rows. */
  public Set<String> values(String column) {
    table.requireColumn(column);
    return values.computeIfAbsent(
        column,
        any ->
            table.records().stream()
                .map(row -> row.text(column))
                .collect(Collectors.toCollection(LinkedHashSet::new)));
  }

  /** The value of the column that is meant, if there is just one. */
  public Optional<String> spelling(String column, Literal wanted) {
    if (values(column).contains(wanted.text())) {
      return Optional.of(wanted.text());
    }
    if (!wanted.isNumber()) {
      return Optional.empty();
    }
    List<String> others =
        spellings
            .computeIfAbsent(
                column,
                any -> values(column).stream().collect(Collectors.groupingBy(Figure::canonical)))
            .getOrDefault(Figure.canonical(wanted.text()), List.of());
    return others.size() == 1 && !reserved.apply(column).contains(others.get(0))
        ? Optional.of(others.get(0))
        : Optional.empty();
  }

  /** The rows with these values. A column that the table lacks is refused. */
  public List<ResultRow> matching(Map<String, Literal> wanted) {
    List<String> columns = List.copyOf(wanted.keySet());
    List<String> key =
        wanted.entrySet().stream()
            .flatMap(cell -> spelling(cell.getKey(), cell.getValue()).stream())
            .toList();
    return rows.computeIfAbsent(
            columns,
            any ->
                table.records().stream().collect(Collectors.groupingBy(row -> row.texts(columns))))
        .getOrDefault(key, List.of());
  }
}
