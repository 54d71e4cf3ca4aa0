package org.triptych.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;

/** Lays timings out as two tables: their means, and the rounds behind each mean. */
public final class Timings {
  private final List<String> columns;
  private final ResultTable rounds;
  private final boolean intervals;

  /** {@code keys} say what was timed, and {@code columns} are the contenders. */
  public Timings(List<String> keys, List<String> columns) {
    this(keys, columns, false);
  }

  /** With {@code intervals}, each mean also gets the distance to the ends of its 95% interval. */
  public Timings(List<String> keys, List<String> columns, boolean intervals) {
    this.columns = columns;
    this.intervals = intervals;
    rounds =
        new ResultTable(Stream.of(keys, List.of("repeat"), columns).flatMap(List::stream).toList());
  }

  /** Each contender's column, followed by that of its standard deviation. */
  public List<String> meanColumns() {
    return columns.stream()
        .flatMap(
            column -> Stream.of(column, column + "_sd", column + "_ci").limit(intervals ? 3 : 2))
        .toList();
  }

  /**
   * Adds the rounds of one race, and returns its cells for {@link #meanColumns}.
   *
   * @param times by column; a contender that did not run gets empty cells
   */
  public List<Object> add(List<?> key, Map<String, Samples> times) {
    List<Optional<Samples>> contenders =
        columns.stream().map(times::get).map(Optional::ofNullable).toList();
    int most = times.values().stream().mapToInt(samples -> samples.values().length).max().orElse(0);
    for (int i = 0; i < most; i++) {
      int round = i;
      List<Object> row = new ArrayList<>(key);
      row.add(round + 1);
      contenders.forEach(
          samples ->
              row.add(
                  samples
                      .filter(each -> round < each.values().length)
                      .<Object>map(each -> each.values()[round])
                      .orElse("")));
      rounds.addRow(row);
    }
    return contenders.stream()
        .flatMap(
            samples ->
                samples
                    .map(
                        each ->
                            Stream.of(
                                each.mean(),
                                ResultTable.cell(each.spread()),
                                ResultTable.cell(Stopwatch.reach(each))))
                    .orElse(Stream.of("", "", ""))
                    .limit(intervals ? 3 : 2))
        .toList();
  }

  public ResultTable rounds() {
    return rounds;
  }
}
