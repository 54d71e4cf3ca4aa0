package org.triptych.runner.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Column;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.comparison.Axis;
import org.triptych.runner.comparison.Pairing;
import org.triptych.runner.printed.PrintedTable;
import org.triptych.runner.printed.TableFile;

/**
 * The paper's own figures: typed in as rows, or in a file as the paper prints them.
 *
 * @param keys how many leading columns say which row this is; 1 if not given
 * @param columns the names that the same columns have in the measured table
 * @param rows the figures, with the digits that the paper prints
 * @param sameFor columns of the measured table that the paper lacks, and for whose every value its
 *     rows stand
 * @param file instead of columns and rows, a file with the table; of several in it, #2 or #Table 4
 *     at the end takes one
 * @param runs how many runs each figure is the mean of; 1 if not given
 * @param rename the paper's label for each of ours that differs
 * @param byPosition rows, columns or both, to pair them in their order whatever their labels
 * @param where keeps our rows with these values, where the paper prints only some
 * @param printed what the file held, which a run keeps
 */
public record Published(
    int keys,
    List<String> columns,
    List<List<Literal>> rows,
    List<String> sameFor,
    @Nullable String file,
    int runs,
    Map<String, String> rename,
    List<Axis> byPosition,
    Map<String, Literal> where,
    @Nullable PrintedTable printed) {
  public Published {
    InputException.require(runs >= 0, "runs is at least 1");
    runs = Math.max(1, runs);
    if (file == null) {
      keys = Math.max(1, keys);
      InputException.require(
          keys < columns.size() && rows.stream().allMatch(row -> row.size() == columns.size()),
          "a published table needs a column besides its keys, and one value a column in each row");
      InputException.require(
          Set.copyOf(columns).size() == columns.size(),
          "two columns of the published table have one name");
      InputException.require(
          rename.isEmpty() && byPosition.isEmpty() && where.isEmpty(),
          "rename, by_position and where are for a published table in a file; typed rows take our"
              + " own names");
    } else {
      InputException.require(
          keys == 0 && columns.isEmpty() && rows.isEmpty(),
          "give the published table either as a file, or as keys, columns and rows");
    }
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Published inFile(String file) {
    return new Published(
        0, List.of(), List.of(), List.of(), file, 1, Map.of(), List.of(), Map.of(), null);
  }

  /** With the content of its file, which counts from the experiment's. */
  Published readBeside(Path experiment) {
    if (file == null) {
      return this;
    }
    Path path = Path.of(TableFile.fileOf(file));
    Source source =
        new Source(path.toString(), Source.of(experiment.resolveSibling(path)).opener(), UTF_8);
    // A run may be passed on, so it keeps no path of this machine.
    return new Published(
        keys,
        columns,
        rows,
        sameFor,
        path.isAbsolute() ? String.valueOf(path.getFileName()) : file,
        runs,
        rename,
        byPosition,
        where,
        new TableFile(source, TableFile.choiceOf(file)).read().requireReadable(source.name()));
  }

  /** Of its typed rows, as is {@link #figureColumns}. */
  public List<String> keyColumns() {
    return columns.subList(0, keys);
  }

  public List<String> figureColumns() {
    return columns.subList(keys, columns.size());
  }

  /** Its typed rows, whose cells are {@link Literal}s. */
  public ResultTable toTable() {
    ResultTable table =
        new ResultTable(
            "the published table",
            columns.stream()
                .map(
                    column ->
                        new Column(
                            column,
                            keyColumns().contains(column)
                                ? Column.Role.KEY
                                : Column.Role.PUBLISHED))
                .toList());
    rows.forEach(table::addRow);
    return table;
  }

  /** In the paper's own layout. */
  public PrintedTable layout() {
    return printed != null
        ? printed
        : new PrintedTable(
            "",
            keys,
            columns.stream().map(List::of).toList(),
            List.of(),
            IntStream.range(0, rows.size())
                .mapToObj(
                    at ->
                        new PrintedTable.Row(
                            at + 1L, "", rows.get(at).stream().map(Literal::text).toList()))
                .toList(),
            List.of(),
            false);
  }

  /** How it belongs to the table of ours that {@code spec} describes. */
  public Pairing pairing(TableSpec spec) {
    return new Pairing(
        rename,
        Set.copyOf(byPosition),
        where,
        runs,
        spec.naming(),
        Optional.ofNullable(spec.repeats()));
  }
}
