package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;

/**
 * One figure drawn from a table. It applies alike to a run's table and to the paper's.
 *
 * @param kind how the chosen rows become one figure
 * @param table the name of one of the tables
 * @param column the column that holds the figure
 * @param over a column to divide by
 * @param where keeps the rows with these values
 * @param along the column that orders the rows
 * @param from leaves out the rows below this value of along
 */
public record Measure(
    @JsonProperty(required = true) Reduction kind,
    @JsonProperty(required = true) String table,
    @JsonProperty(required = true) String column,
    @Nullable String over,
    Map<String, Literal> where,
    @Nullable String along,
    @Nullable BigDecimal from) {

  public Measure {
    InputException.require(
        along != null || from == null,
        "from leaves out the rows below a value of along, so it needs along: the column that orders"
            + " the rows");
    InputException.require(
        along != null || (kind != Reduction.EXPONENT && kind != Reduction.FIRST_ABOVE_ONE),
        "this kind of measure needs along: the column that orders the rows");
  }

  /** The column, and any that divides it. */
  public List<String> figures() {
    return Stream.concat(Stream.of(column), Stream.ofNullable(over)).toList();
  }

  /** The same measure, of the rows that also have this value. */
  public Measure and(String key, Literal value) {
    Map<String, Literal> narrower = new LinkedHashMap<>(where);
    narrower.put(key, value);
    return new Measure(kind, table, column, over, narrower, along, from);
  }

  /** The columns that it reads. */
  public List<String> columns() {
    return Stream.concat(
            Stream.of(column, over, along).filter(Objects::nonNull), where.keySet().stream())
        .toList();
  }
}
