package org.triptych.sentences.mapreduce;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;
import org.triptych.steps.HeldNodes;
import org.triptych.steps.Location;
import org.triptych.steps.Timings;

/** Lays out the paper's Table 2 from the timings of each size. */
record Table2(List<Row> rows, boolean settled, int maps, HeldNodes nodes) {
  /** The paper's workers have two cores. */
  private static final int PAPERS_THREADS = 2;

  /** {@code more} are further cells, by column. */
  record Row(
      int size,
      long generated,
      double meanKeywords,
      Map<String, Samples> seconds,
      Map<String, Object> more) {
    static Row of(
        List<String> sentences, Map<String, Samples> timed, int nodes, Map<String, Object> more) {
      Map<String, Samples> seconds = new HashMap<>(timed);
      // On a cluster of 3 or 5 nodes, MapReduce is that column of the paper's.
      seconds.putIfAbsent("nodes" + nodes + "_s", seconds.get("mapreduce_s"));
      return new Row(
          sentences.size(),
          sentences.stream().filter(line -> line.startsWith(Prepared.GENERATED)).count(),
          sentences.stream()
              .mapToInt(line -> Records.keywords(line).size())
              .average()
              .orElseThrow(),
          seconds,
          more);
    }

    double mean(String column) {
      return requireNonNull(seconds.get(column)).mean();
    }
  }

  void write(Location out) throws IOException {
    Timings timings =
        new Timings(
            List.of("sentences"),
            List.of("one_process_s", "mapreduce_s", "nodes3_s", "nodes5_s", "fast_kernel_s"),
            nodes.areHeld());
    ResultTable table =
        new ResultTable(
            Stream.of(
                    List.of("sentences", "generated_sentences", "mean_keywords"),
                    timings.meanColumns(),
                    List.of("predicted_nodes3_s", "predicted_nodes5_s", "settled"),
                    List.copyOf(rows.get(0).more().keySet()))
                .flatMap(List::stream)
                .toList());
    for (Row row : rows) {
      List<Object> cells =
          new ArrayList<>(List.of(row.size(), row.generated(), row.meanKeywords()));
      cells.addAll(timings.add(List.of(row.size()), row.seconds()));
      cells.addAll(List.of(predicted(row, 3), predicted(row, 5), settled ? "yes" : "no"));
      cells.addAll(row.more().values());
      table.addRow(cells);
    }
    out.resolve("table2.csv").write(table);
    out.resolve("rounds.csv").write(timings.rounds());
  }

  /** The smallest row gives the fixed cost: that of so many nodes, where it was measured. */
  private double predicted(Row row, int nodeCount) {
    Row largest = rows.get(rows.size() - 1);
    String own = "nodes" + nodeCount + "_s";
    return new CostModel(
            largest.mean("one_process_s") / largest.size(),
            maps,
            nodes.areHeld() ? nodes.fullSpeedThreads() : PAPERS_THREADS)
        .seconds(
            rows.get(0).mean(rows.get(0).seconds().containsKey(own) ? own : "mapreduce_s"),
            row.size(),
            nodeCount);
  }

  ResultTable turningPoints() {
    ResultTable table = new ResultTable("nodes", "work_s");
    for (int count : List.of(3, 5)) {
      String column = "nodes" + count + "_s";
      if (rows.get(0).seconds().containsKey(column)) {
        table.add(
            count,
            ResultTable.cell(
                turningPoint(
                    rows.stream().mapToDouble(row -> row.mean("one_process_s")).toArray(),
                    rows.stream().mapToDouble(row -> row.mean(column)).toArray())));
      }
    }
    return table;
  }

  /**
   * The seconds of work at which both take as long, on a straight line from the last loss to the
   * first win.
   */
  static OptionalDouble turningPoint(double[] alone, double[] cluster) {
    return IntStream.range(1, alone.length)
        .filter(i -> cluster[i] < alone[i] && cluster[i - 1] >= alone[i - 1])
        .mapToDouble(
            i -> {
              double loss = cluster[i - 1] - alone[i - 1];
              return alone[i - 1]
                  + (alone[i] - alone[i - 1]) * loss / (loss + alone[i] - cluster[i]);
            })
        .findFirst();
  }
}
