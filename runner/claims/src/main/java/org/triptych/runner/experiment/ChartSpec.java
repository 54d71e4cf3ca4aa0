package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;

/**
 * A chart of a table.
 *
 * @param title one that starts like "Figure 3" makes it that figure of the paper
 * @param where keeps the rows with these values
 * @param x the column along which the figures are drawn
 * @param only the values of x to draw, in this order
 * @param across what x stands for
 * @param up what the figures measure
 * @param log whether the axes with numbers are logarithmic
 * @param categories whether x is drawn as names, even if its values are numbers
 * @param ratio with categories, a ratio to write above each, beside the paper's
 * @param notes for a figure of the paper, sentences like findings; the first that the run can fill
 *     is shown below it
 */
public record ChartSpec(
    @JsonProperty(required = true) String name,
    @JsonProperty(required = true) String title,
    @JsonProperty(required = true) String table,
    Map<String, Literal> where,
    @JsonProperty(required = true) String x,
    List<Literal> only,
    @JsonProperty(required = true) String across,
    @JsonProperty(required = true) String up,
    boolean log,
    boolean categories,
    List<Line> lines,
    @Nullable Line ratio,
    List<Finding> notes) {
  public ChartSpec {
    InputException.require(ratio == null || categories, "a chart's ratio needs categories: true");
  }

  /**
   * One line of a chart, or one column of a layout.
   *
   * @param over a column to divide by
   * @param where keeps the rows with these values
   */
  public record Line(
      @JsonProperty(required = true) String label,
      @JsonProperty(required = true) String column,
      @Nullable String over,
      Map<String, Literal> where) {
    Stream<String> columns() {
      return Stream.of(Stream.of(column), Stream.ofNullable(over), where.keySet().stream())
          .flatMap(names -> names);
    }

    /** Its own choice of rows, within a wider one. */
    public Map<String, Literal> within(Map<String, Literal> wider) {
      Map<String, Literal> both = new LinkedHashMap<>(wider);
      both.putAll(where);
      return both;
    }
  }

  /** The columns that it reads. */
  public List<String> columns() {
    return Stream.of(
            Stream.of(x),
            where.keySet().stream(),
            Stream.concat(lines.stream(), Stream.ofNullable(ratio)).flatMap(Line::columns))
        .flatMap(names -> names)
        .toList();
  }
}
