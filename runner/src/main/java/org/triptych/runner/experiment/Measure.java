package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.ResultTable;

/**
 * One figure drawn from a table. It applies alike to a run's table and to the paper's.
 *
 * @param over a column to divide by
 * @param where keeps the rows with these values; a column that the table lacks is no obstacle
 * @param along the column that orders the rows
 * @param from leaves out the rows below this value of {@code along}
 */
public record Measure(
    @JsonProperty(required = true) Reduction kind,
    @JsonProperty(required = true) String table,
    @JsonProperty(required = true) String column,
    @Nullable String over,
    Map<String, String> where,
    @Nullable String along,
    @Nullable Double from) {
  /** The same measure, of the rows that also have this value. */
  public Measure and(String key, String value) {
    Map<String, String> narrower = new HashMap<>(where);
    narrower.put(key, value);
    return new Measure(kind, table, column, over, narrower, along, from);
  }

  /** The figure, unless the table lacks the rows or columns for it. */
  public OptionalDouble of(ResultTable rows) {
    List<Reduction.Point> points = new ArrayList<>();
    for (Map<String, String> row : rows.records()) {
      if (where.entrySet().stream()
          .allMatch(
              wanted ->
                  wanted.getValue().equals(row.getOrDefault(wanted.getKey(), wanted.getValue())))) {
        double x = along == null ? 0 : number(row, along);
        double y = number(row, column) / (over == null ? 1 : number(row, over));
        if (Double.isFinite(x + y) && (from == null || x >= from)) {
          points.add(new Reduction.Point(x, y));
        }
      }
    }
    points.sort(Comparator.comparingDouble(Reduction.Point::x));
    return kind.of(points);
  }

  private static double number(Map<String, String> row, String name) {
    String cell = row.getOrDefault(name, "");
    return cell.isEmpty() ? Double.NaN : Double.parseDouble(cell);
  }
}
