package org.triptych.runner.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Figures;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.TableSpec;

/** Adds to a measured table the paper's figures, and the data and topology that made it. */
final class PaperBeside {
  private PaperBeside() {}

  static ResultTable join(
      ResultTable measured, TableSpec.@Nullable Published published, String data, String topology) {
    List<String> keys =
        published == null ? List.of() : published.columns().subList(0, published.keys());
    List<String> figures =
        published == null
            ? List.of()
            : published.columns().subList(published.keys(), published.columns().size());
    List<Map<String, String>> paperRows =
        published == null ? List.of() : published.toTable().records();

    List<String> columns = new ArrayList<>(measured.columns());
    for (String figure : figures) {
      columns.add(
          columns.contains(figure) ? columns.indexOf(figure) : columns.size(), "paper_" + figure);
    }
    // A table of the user's may have its own column of either name.
    Stream.of("data", "topology").filter(name -> !columns.contains(name)).forEach(columns::add);

    ResultTable joined = new ResultTable(columns);
    for (Map<String, String> row : measured.records()) {
      paperRows.stream()
          .filter(
              paper ->
                  keys.stream()
                      .allMatch(
                          key ->
                              Figures.same(paper.getOrDefault(key, ""), row.getOrDefault(key, ""))))
          .findFirst()
          .ifPresent(
              paper ->
                  figures.forEach(
                      figure -> row.put("paper_" + figure, paper.getOrDefault(figure, ""))));
      row.putIfAbsent("data", data);
      row.putIfAbsent("topology", topology);
      joined.addRow(columns.stream().map(column -> row.getOrDefault(column, "")).toList());
    }
    return joined;
  }
}
