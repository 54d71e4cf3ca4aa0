package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;

/**
 * A table of a run's results.
 *
 * @param name what claims and charts call it
 * @param title what people read above it
 * @param from the file that holds it: a step's name, a slash and the file's name
 * @param timed whether it holds timings, which differ from run to run
 * @param keys the columns that say which row this is
 * @param repeats a column: rows that differ only in it are samples of one measurement
 * @param samples for a table of means, the table that holds their samples under the same keys and
 *     columns
 * @param quoted the columns that hold text from the data, which an export leaves out
 * @param data the parameters whose data made it; if none are named, all that are not optional
 * @param approximate the rows whose last digits depend on the processor
 * @param published the paper's own figures
 * @param optional whether only some runs make it, such as those on a cluster
 */
public record TableSpec(
    @JsonProperty(required = true) String name,
    @JsonProperty(required = true) String title,
    @JsonProperty(required = true) String from,
    boolean timed,
    List<String> keys,
    @Nullable String repeats,
    @Nullable String samples,
    List<String> quoted,
    List<String> data,
    @Nullable Approximate approximate,
    @Nullable Published published,
    boolean optional) {
  /** Every experiment's table of the facts that its steps recorded. */
  public static final TableSpec FACTS =
      new TableSpec(
          "data",
          "Facts about the data",
          "",
          false,
          List.of("fact"),
          null,
          null,
          List.of(),
          List.of(),
          null,
          null,
          false);

  TableSpec unpublished() {
    return new TableSpec(
        name,
        title,
        from,
        timed,
        keys,
        repeats,
        samples,
        quoted,
        data,
        approximate,
        null,
        optional);
  }

  /** The step that writes it. */
  public String step() {
    return from.split("/")[0];
  }

  /** The columns that tell its rows apart: the keys, and the repeats. */
  public List<String> rowKeys() {
    return Stream.concat(keys.stream(), Stream.ofNullable(repeats)).distinct().toList();
  }

  /**
   * Rows that two runs need not give exactly alike.
   *
   * @param column a key column
   * @param values those of its values that mark the rows
   * @param within the largest difference between two numbers that is not drift
   */
  public record Approximate(
      @JsonProperty(required = true) String column,
      @JsonProperty(required = true) List<String> values,
      @JsonProperty(required = true) double within) {}

  /**
   * The paper's own figures.
   *
   * @param keys how many leading columns say which row this is; 1 if not given
   * @param columns the names that the same columns have in the measured table
   * @param rows the figures
   */
  public record Published(int keys, List<String> columns, List<List<String>> rows) {
    public Published {
      keys = Math.max(1, keys);
      InputException.require(
          keys < columns.size() && rows.stream().allMatch(row -> row.size() == columns.size()),
          "a published table needs a column besides its keys, and one value a column in each row");
    }

    public ResultTable toTable() {
      ResultTable table = new ResultTable(columns);
      rows.forEach(table::addRow);
      return table;
    }
  }
}
