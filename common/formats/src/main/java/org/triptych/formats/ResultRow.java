package org.triptych.formats;

import java.math.BigDecimal;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A row of a {@link ResultTable}. As a map, it has each cell's text by column. */
public final class ResultRow extends AbstractMap<String, String> {
  private final Map<String, Integer> places;
  private final List<Object> cells;
  private final long line;

  ResultRow(Map<String, Integer> places, List<Object> cells, long line) {
    this.places = places;
    this.cells = cells;
    this.line = line;
  }

  /** Its line in the file. */
  public long line() {
    return line;
  }

  /** Whether it is a row of the table whose columns have these places. */
  @SuppressWarnings("ReferenceEquality")
  boolean isOf(Map<String, Integer> columns) {
    return places == columns;
  }

  List<Object> cells() {
    return cells;
  }

  /** The cell as it was added; empty text if the table has no such column. */
  public Object cell(String column) {
    Integer place = places.get(column);
    return place == null ? "" : cells.get(place);
  }

  public String text(String column) {
    return ResultTable.text(cell(column));
  }

  /** These columns' text. */
  public List<String> texts(List<String> columns) {
    return columns.stream().map(this::text).toList();
  }

  /** Nothing unless the cell is a plain number. */
  public Optional<BigDecimal> number(String column) {
    return Figure.number(text(column));
  }

  /** For arithmetic that decides nothing: NaN unless the cell is a plain number. */
  public double approximately(String column) {
    return number(column).map(BigDecimal::doubleValue).orElse(Double.NaN);
  }

  /** Names it by those of these columns that it has, as in {@code method=tree size=10}. */
  public String name(List<String> keys) {
    return keys.stream()
        .filter(places::containsKey)
        .map(key -> (key.isEmpty() ? "" : key + "=") + text(key))
        .collect(Collectors.joining(" "));
  }

  @Override
  public Set<Entry<String, String>> entrySet() {
    Map<String, String> all = new LinkedHashMap<>();
    places.keySet().forEach(column -> all.put(column, text(column)));
    return Collections.unmodifiableMap(all).entrySet();
  }
}
