package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.triptych.formats.Figures;
import org.triptych.formats.ResultTable;
import org.triptych.runner.claims.JudgedTables;
import org.triptych.runner.claims.Plan;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.RunFolder;

/** Gathers the judged sweep points' tables and verdicts into a run's folder. */
final class Collected {
  private final RunFolder run;
  private final boolean sweeps;
  private final Map<Path, List<Map<String, String>>> rows = new LinkedHashMap<>();
  private final Map<Path, Set<String>> columns = new HashMap<>();

  /** {@code sweeps} says whether any experiment of the run has a sweep. */
  Collected(RunFolder run, boolean sweeps) {
    this.run = run;
    this.sweeps = sweeps;
  }

  void add(SweepPoint point, StepRecords records, JudgedTables judged) {
    Experiment experiment = point.experiment();
    Map<String, String> swept = new LinkedHashMap<>();
    point.swept().forEach((name, value) -> swept.put(RunFolder.SWEPT + name, value));
    for (TableSpec spec :
        Stream.concat(Stream.of(TableSpec.FACTS), experiment.tables().stream()).toList()) {
      ResultTable table = judged.tables().get(spec.name());
      if (table != null) {
        append(
            run.tableFile(experiment.name(), spec.name()),
            swept,
            table,
            row ->
                spec.timed() ? Map.of(RunFolder.REUSED_FROM, records.reusedFrom(spec)) : Map.of());
        if (!swept.isEmpty()
            && !spec.keys().isEmpty()
            && !experiment.holdsSamples(spec)
            && !spec.equals(TableSpec.FACTS)) {
          Plan plan = point.forTheJudge();
          append(
              run.tableFile(experiment.name(), "sweep"),
              swept,
              tidy(spec, table),
              row -> Map.of("data", plan.dataOf(spec.data()), "topology", plan.topology()));
        }
      }
    }
    append(
        run.path().resolve(RunFolder.CLAIMS),
        Map.of(),
        judged.verdicts().claims(),
        claim ->
            Map.of(
                "setting",
                point.setting(),
                RunFolder.REUSED_FROM,
                claim.isEmpty()
                    ? ""
                    : records.reusedFrom(experiment.table(claim.getOrDefault("table", "")))));
    append(
        run.path().resolve(RunFolder.HEADLINES),
        Map.of(),
        judged.verdicts().headlines(),
        headline -> sweeps ? Map.of("setting", point.setting()) : Map.of());
  }

  /** One row for each measured figure. */
  private static ResultTable tidy(TableSpec spec, ResultTable table) {
    ResultTable tidy = new ResultTable("table", "row", "measure", "value");
    for (Map<String, String> row : table.records()) {
      row.forEach(
          (column, value) -> {
            if (Figures.isNumber(value)
                && !spec.rowKeys().contains(column)
                && !column.startsWith("paper_")) {
              tidy.add(spec.name(), Figures.naming(row, spec.rowKeys()), column, value);
            }
          });
    }
    return tidy;
  }

  /** The points of a sweep may write different columns; the file gets them all. */
  private void append(
      Path file,
      Map<String, String> leading,
      ResultTable table,
      UnaryOperator<Map<String, String>> added) {
    Set<String> names = columns.computeIfAbsent(file, any -> new LinkedHashSet<>());
    Stream.of(leading.keySet(), table.columns(), new TreeSet<>(added.apply(Map.of()).keySet()))
        .forEach(names::addAll);
    List<Map<String, String>> all = rows.computeIfAbsent(file, any -> new ArrayList<>());
    for (Map<String, String> row : table.records()) {
      row.putAll(leading);
      row.putAll(added.apply(row));
      all.add(row);
    }
  }

  void write() throws IOException {
    for (Map.Entry<Path, List<Map<String, String>>> file : rows.entrySet()) {
      ResultTable table = new ResultTable(List.copyOf(requireNonNull(columns.get(file.getKey()))));
      file.getValue()
          .forEach(
              row ->
                  table.addRow(
                      table.columns().stream()
                          .map(column -> row.getOrDefault(column, ""))
                          .toList()));
      table.write(file.getKey());
    }
  }
}
