package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Literal;

/**
 * A line chart of a table.
 *
 * @param where keeps the rows with these values
 * @param log whether both axes are logarithmic
 */
public record ChartSpec(
    @JsonProperty(required = true) String name,
    @JsonProperty(required = true) String title,
    @JsonProperty(required = true) String table,
    Map<String, Literal> where,
    @JsonProperty(required = true) String x,
    @JsonProperty(required = true) String across,
    @JsonProperty(required = true) String up,
    boolean log,
    List<Line> lines) {
  /**
   * One line. The paper's figures and predictions are drawn as such.
   *
   * @param over a column to divide by
   */
  public record Line(
      @JsonProperty(required = true) String label,
      @JsonProperty(required = true) String column,
      @Nullable String over,
      Map<String, Literal> where) {}

  /** The columns that it reads. */
  public List<String> columns() {
    return Stream.of(
            Stream.of(x),
            where.keySet().stream(),
            lines.stream()
                .flatMap(
                    line ->
                        Stream.concat(
                            Stream.concat(Stream.of(line.column()), Stream.ofNullable(line.over())),
                            line.where().keySet().stream())))
        .flatMap(names -> names)
        .toList();
  }
}
