package org.triptych.runner.experiment;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Column;
import org.triptych.formats.InputException;
import org.triptych.runner.printed.TableFile;

/**
 * A table of a run's results.
 *
 * @param name what claims and charts call it
 * @param title what people read above it
 * @param from the file that holds it: a step's name, a slash and the file's name. Of several tables
 *     in a file, #2 or #Table 4 at the end takes one
 * @param pattern a regular expression that makes the table of any text: each match is a row, and
 *     each named group a column
 * @param timed whether it holds timings, which differ from run to run
 * @param keys the columns that say which row this is
 * @param repeats a column: rows that differ only in it are samples of one measurement
 * @param samples for a table of means, the table that holds their samples under the same keys and
 *     columns
 * @param quoted the columns that hold text from the data, which an export leaves out
 * @param data the parameters whose data made it; if none are named, all that are not optional
 * @param approximate the rows whose last digits depend on the processor
 * @param published the paper's own figures, or the name of a file that has its table
 * @param roles how it names the columns that belong to a measured one
 * @param optional whether only some runs make it, such as those on a cluster
 */
public record TableSpec(
    @JsonProperty(required = true) String name,
    @JsonProperty(required = true) String title,
    @JsonProperty(required = true) String from,
    @Nullable String pattern,
    boolean timed,
    List<String> keys,
    @Nullable String repeats,
    @Nullable String samples,
    List<String> quoted,
    List<String> data,
    @Nullable Approximate approximate,
    @Nullable Published published,
    @Nullable Roles roles,
    boolean optional) {
  /** Every experiment's table of the facts that its steps recorded. */
  public static final TableSpec FACTS =
      new TableSpec(
          "data",
          "Facts about the data",
          "",
          null,
          false,
          List.of("fact"),
          null,
          null,
          List.of(),
          List.of(),
          null,
          null,
          null,
          false);

  /** The table that lists every figure of a sweep. */
  public static final TableSpec SWEEP =
      new TableSpec(
          "sweep",
          "The sweep",
          "",
          null,
          false,
          List.of("table", "row", "measure"),
          null,
          null,
          List.of(),
          List.of(),
          null,
          null,
          null,
          false);

  TableSpec withPublished(@Nullable Published other) {
    return with(keys, other);
  }

  /** The same, where these columns say which row this is too. */
  public TableSpec withKeys(List<String> more) {
    return with(Stream.concat(keys.stream(), more.stream()).distinct().toList(), published);
  }

  private TableSpec with(List<String> itsKeys, @Nullable Published itsPublished) {
    return new TableSpec(
        name,
        title,
        from,
        pattern,
        timed,
        itsKeys,
        repeats,
        samples,
        quoted,
        data,
        approximate,
        itsPublished,
        roles,
        optional);
  }

  /** The file that holds it, without the choice of a table. */
  public String file() {
    return TableFile.fileOf(from);
  }

  /** The step that writes it. */
  public String step() {
    return from.split("/")[0];
  }

  /** The columns that tell its rows apart: the keys, and the repeats. */
  public List<String> rowKeys() {
    return Stream.concat(keys.stream(), Stream.ofNullable(repeats)).distinct().toList();
  }

  /** The columns that say what a row measures: its own keys, and those of the paper's rows. */
  public List<String> naming() {
    return Stream.concat(
            keys.stream(),
            Stream.ofNullable(published).flatMap(paper -> paper.keyColumns().stream()))
        .distinct()
        .filter(key -> !key.equals(repeats))
        .toList();
  }

  /** The roles of a step's columns. */
  public List<Column> rolesOf(List<String> columns) {
    Map<String, Column> found = new HashMap<>();
    if (roles != null) {
      roles
          .byRole()
          .forEach(
              (role, pattern) ->
                  columns.forEach(
                      measured ->
                          found.put(
                              pattern.replace("{}", measured),
                              new Column(pattern.replace("{}", measured), role, measured))));
    }
    keys.forEach(key -> found.put(key, new Column(key, Column.Role.KEY)));
    Stream.ofNullable(repeats)
        .forEach(repeat -> found.put(repeat, new Column(repeat, Column.Role.REPEAT)));
    return columns.stream()
        .map(column -> found.getOrDefault(column, new Column(column, Column.Role.MEASURED)))
        .toList();
  }

  /**
   * Names of columns, each with {} for the measured column that it belongs to.
   *
   * @param spread of a standard deviation, such as "{}_sd"
   * @param halfInterval of the distance from a mean to the ends of its 95% interval
   * @param predicted of what a model expects
   */
  public record Roles(
      @Nullable String spread, @Nullable String halfInterval, @Nullable String predicted) {
    public Roles {
      InputException.require(
          Stream.of(spread, halfInterval, predicted)
              .allMatch(name -> name == null || (name.contains("{}") && !name.equals("{}"))),
          "each of roles is a column's name with {} for the measured column, as in \"{}_sd\"");
    }

    Map<Column.Role, String> byRole() {
      Map<Column.Role, String> names = new EnumMap<>(Column.Role.class);
      Optional.ofNullable(spread).ifPresent(name -> names.put(Column.Role.SPREAD, name));
      Optional.ofNullable(halfInterval)
          .ifPresent(name -> names.put(Column.Role.HALF_INTERVAL, name));
      Optional.ofNullable(predicted).ifPresent(name -> names.put(Column.Role.PREDICTED, name));
      return names;
    }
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
}
