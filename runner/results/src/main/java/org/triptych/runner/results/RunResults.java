package org.triptych.runner.results;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.runner.claims.Judge;
import org.triptych.runner.claims.Plan;
import org.triptych.runner.claims.RunTable;
import org.triptych.runner.claims.StepTables;
import org.triptych.runner.claims.Verdicts;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Settings;
import org.triptych.runner.experiment.TableSpec;

/** Judges a run's sweep points one by one, and writes their tables and verdicts into its folder. */
public final class RunResults {
  private final Map<String, Map<TableSpec, List<RunTable.Part>>> parts = new LinkedHashMap<>();
  private final List<Verdicts> verdicts = new ArrayList<>();

  /**
   * Adds one point. If it cannot be judged, its tables are kept all the same, so that {@code runs
   * judge} can try again once the experiment's file is mended.
   *
   * @param steps the run's steps, which say whether a timing was reused
   */
  public void add(Plan plan, StepTables tables, List<Provenance.StepRecord> steps) {
    Experiment experiment = plan.experiment();
    Map<String, String> dates =
        steps.stream()
            .filter(
                step ->
                    step.reusedFrom() != null
                        && step.experiment().equals(experiment.name())
                        && step.setting().equals(plan.swept().label()))
            .collect(
                Collectors.toMap(
                    Provenance.StepRecord::step, step -> requireNonNull(step.reusedFrom())));
    Function<TableSpec, String> reusedFrom =
        spec -> spec.timed() ? dates.getOrDefault(spec.step(), "") : "";
    // The judge knows whether a claim could do without its table.
    Set<String> judged =
        experiment.claims().stream()
            .map(claim -> experiment.table(claim.measure().table()))
            .flatMap(
                spec -> Stream.concat(Stream.of(spec.name()), Stream.ofNullable(spec.samples())))
            .collect(Collectors.toSet());
    List<InputException> faults = new ArrayList<>();
    for (TableSpec spec :
        Stream.concat(Stream.of(TableSpec.FACTS), experiment.tables().stream()).toList()) {
      try {
        (spec.optional() || judged.contains(spec.name()) || plan.failures().touch(spec)
                ? tables.ifMade(spec)
                : Optional.of(tables.table(spec)))
            .ifPresent(
                table ->
                    parts
                        .computeIfAbsent(experiment.name(), any -> new LinkedHashMap<>())
                        .computeIfAbsent(spec, any -> new ArrayList<>())
                        .add(new RunTable.Part(plan, table, reusedFrom.apply(spec))));
      } catch (InputException e) {
        faults.add(e);
      }
    }
    Verdicts found = Judge.judge(plan, tables, reusedFrom);
    if (!faults.isEmpty()) {
      throw faults.get(0);
    }
    verdicts.add(found);
  }

  /** Returns the experiments' records with the roles of the columns that were written. */
  public List<ExperimentRecord> write(RunFolder folder, List<ExperimentRecord> experiments)
      throws IOException {
    List<ExperimentRecord> written = new ArrayList<>();
    for (ExperimentRecord experiment : experiments) {
      Map<TableSpec, List<RunTable.Part>> own = parts.getOrDefault(experiment.name(), Map.of());
      Map<String, ResultTable> tables = new LinkedHashMap<>();
      own.forEach((spec, points) -> tables.put(spec.name(), RunTable.of(spec, points)));
      sweep(experiment, own).ifPresent(table -> tables.put(TableSpec.SWEEP.name(), table));
      Map<String, List<Column>> roles = new LinkedHashMap<>();
      for (Map.Entry<String, ResultTable> table : tables.entrySet()) {
        table.getValue().write(folder.tableFile(experiment.name(), table.getKey()));
        roles.put(
            table.getKey(),
            table.getValue().schema().stream()
                .filter(column -> column.role() != Column.Role.MEASURED)
                .toList());
      }
      written.add(experiment.withRoles(roles));
    }
    if (!verdicts.isEmpty()) {
      folder.write(Verdicts.joined(verdicts));
    }
    return written;
  }

  /** One row for each measured figure of the tables that have keys. */
  private static Optional<ResultTable> sweep(
      ExperimentRecord experiment, Map<TableSpec, List<RunTable.Part>> tables) {
    ResultTable sweep =
        new ResultTable(
            "the sweep",
            Stream.of(
                    experiment.swept().stream()
                        .map(name -> new Column("set_" + name, Column.Role.SETTING, name)),
                    TableSpec.SWEEP.rolesOf(List.of("table", "row", "measure", "value")).stream(),
                    Stream.of(Column.DATA, Column.TOPOLOGY).map(Column::provenance))
                .flatMap(columns -> columns)
                .toList());
    for (Settings point :
        experiment.swept().isEmpty()
            ? List.<Settings>of()
            : experiment.parameters().points(experiment.definition())) {
      tables.forEach(
          (spec, points) -> {
            if (!spec.keys().isEmpty()
                && !experiment.definition().holdsSamples(spec)
                && !spec.equals(TableSpec.FACTS)) {
              points.stream()
                  .filter(part -> part.plan().swept().equals(point))
                  .forEach(part -> addFigures(spec, part, sweep));
            }
          });
    }
    return Optional.of(sweep).filter(table -> !table.records().isEmpty());
  }

  private static void addFigures(TableSpec spec, RunTable.Part part, ResultTable sweep) {
    List<String> figures = part.table().columns(column -> !column.namesRows());
    for (ResultRow row : part.table().records()) {
      figures.stream()
          .filter(column -> row.number(column).isPresent())
          .forEach(
              column ->
                  sweep.addRow(
                      Stream.concat(
                              part.plan().swept().values().values().stream(),
                              Stream.of(
                                  spec.name(),
                                  row.name(spec.rowKeys()),
                                  column,
                                  row.text(column),
                                  part.plan().dataOf(spec),
                                  part.plan().nodes().label()))
                          .toList()));
    }
  }
}
