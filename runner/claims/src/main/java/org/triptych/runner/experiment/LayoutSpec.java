package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;

/**
 * A table set out as the paper prints it, with our figure beside each of the paper's.
 *
 * @param title one that starts like "Table 2" makes it that table of the paper
 * @param table the name of one of the tables
 * @param where keeps the rows with these values
 * @param rows the key column that names the rows, or a list of them
 * @param only the values of the first of those to show, in this order
 * @param columns each gets one column for the paper's figures, if there are any, and one for ours
 * @param percent whether shares are shown as percentages
 * @param decimals of our figures; by default as many as their deviation calls for
 * @param notes sentences like findings; the first that the run can fill is shown below it
 */
public record LayoutSpec(
    @JsonProperty(required = true) String name,
    @JsonProperty(required = true) String title,
    @JsonProperty(required = true) String table,
    Map<String, Literal> where,
    @JsonProperty(required = true)
        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        List<String> rows,
    List<Literal> only,
    @JsonProperty(required = true) List<ChartSpec.Line> columns,
    boolean percent,
    @Nullable Integer decimals,
    List<Finding> notes) {
  private static final int MOST_DECIMALS = 20;

  public LayoutSpec {
    InputException.require(
        only.isEmpty() || !rows.isEmpty(), "only lists values of the column that rows names");
    InputException.require(
        decimals == null || (decimals >= 0 && decimals <= MOST_DECIMALS),
        "decimals is from 0 to " + MOST_DECIMALS);
  }

  /** The columns of its table that it reads. */
  public List<String> read() {
    return Stream.of(
            rows.stream(),
            where.keySet().stream(),
            columns.stream().flatMap(ChartSpec.Line::columns))
        .flatMap(names -> names)
        .toList();
  }
}
