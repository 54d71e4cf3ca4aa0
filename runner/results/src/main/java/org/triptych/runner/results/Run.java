package org.triptych.runner.results;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.data.DataChoice;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Spelling;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.claims.CheckedTable;
import org.triptych.runner.claims.ProseFigures;
import org.triptych.runner.claims.Robustness;
import org.triptych.runner.claims.ShownTable;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.claims.VerdictTables;
import org.triptych.runner.claims.Verdicts;
import org.triptych.runner.experiment.ChartSpec;
import org.triptych.runner.experiment.Finding;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.system.Programs;

/** A run's results, as the report and the notebooks read them. Each file is read once. */
public final class Run {
  private final RunFolder folder;
  private final Provenance provenance;
  private final Map<Path, Optional<ResultTable>> tables = new HashMap<>();
  private final Map<List<String>, ShownTable> shown = new HashMap<>();
  private @Nullable Verdicts verdicts;
  private @Nullable List<Run> others;

  private Run(RunFolder folder) {
    this.folder = folder;
    provenance = folder.provenance();
  }

  /** The run in this folder. */
  public static Run open(Path folder) {
    return new Run(new RunFolder(folder.toAbsolutePath().normalize()));
  }

  public String id() {
    return provenance.id();
  }

  public RunFolder folder() {
    return folder;
  }

  public Provenance provenance() {
    return provenance;
  }

  /** The names of its experiments. */
  public List<String> experiments() {
    return provenance.experiments().stream().map(ExperimentRecord::name).toList();
  }

  /** The names of the tables that an experiment's file declares. */
  public List<String> tables(String experiment) {
    return record(experiment).tables().stream().map(TableSpec::name).toList();
  }

  /** Whether it is done, unfinished or failed, and why. */
  public String status() {
    return provenance.describeStatus();
  }

  /** Its verdicts; none if it did not get that far. */
  public Verdicts verdicts() {
    if (verdicts == null) {
      Function<String, ResultTable> rows =
          name -> RunFolder.read(folder.path().resolve(name)).orElse(new ResultTable());
      verdicts =
          VerdictTables.read(
              rows.apply(RunFolder.CLAIMS),
              rows.apply(RunFolder.HEADLINES),
              provenance.checksCells() ? rows.apply(RunFolder.CELLS) : new ResultTable(),
              provenance.experiments().stream().map(ExperimentRecord::definition).toList());
    }
    return verdicts;
  }

  /** The runs that it was combined with, whose verdicts may fill in its own. */
  public List<Run> others() {
    if (others == null) {
      others =
          verdicts().claims().stream().allMatch(claim -> claim.origin().run().isEmpty())
              ? List.of()
              : folder.otherRuns().stream().map(Run::new).toList();
    }
    return others;
  }

  /** The same run with the verdicts that it has together with these. */
  public Run with(List<Run> otherRuns, Verdicts combined) {
    Run run = new Run(folder);
    run.others = otherRuns;
    run.verdicts = combined;
    return run;
  }

  /** All rows of {@code claims.csv}. */
  public Table claims() {
    return new Table(VerdictTables.claims(verdicts().claims()));
  }

  public Table claims(String experiment) {
    return claims().where("experiment", experiment);
  }

  /** All rows of {@code headlines.csv}; none where no experiment has headlines. */
  public Table headlines() {
    return new Table(VerdictTables.headlines(verdicts().headlines()));
  }

  /** All rows of {@code cells.csv}; none where no claim is about a whole table. */
  public Table cells() {
    return new Table(CheckedTable.rows(verdicts().tables()));
  }

  /** How each of an experiment's claims fares over its sweep; none without one. */
  public List<Robustness> robustness(String experiment) {
    return Robustness.of(
        record(experiment).definition(),
        record(experiment).parameters(),
        verdicts().of(experiment));
  }

  /** How many claims got this verdict. */
  public int count(Verdict verdict) {
    return (int) verdicts().claims().stream().filter(claim -> claim.verdict() == verdict).count();
  }

  /** A table by the name that the experiment's file gives it; empty if the run never made it. */
  public Table table(String experiment, String name) {
    return new Table(results(experiment, name).orElse(new ResultTable()));
  }

  /** The same with its columns' roles, if the run made it. */
  public Optional<ResultTable> results(String experiment, String name) {
    ExperimentRecord record = record(experiment);
    List<TableSpec> known =
        Stream.concat(record.tables().stream(), Stream.of(TableSpec.SWEEP)).toList();
    TableSpec spec =
        known.stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        Spelling.unknown(
                            "table", name, known.stream().map(TableSpec::name).toList())));
    return tables.computeIfAbsent(
        folder.tableFile(experiment, name),
        file ->
            RunFolder.read(file)
                .map(
                    table ->
                        table.withRoles(
                            Optional.ofNullable(record.roles().get(name))
                                .orElseGet(() -> OldRuns.roles(table, spec, record.swept())))));
  }

  /** A chart by the name that the experiment's file gives it. */
  public Chart chart(String experiment, String name) {
    List<ChartSpec> charts = record(experiment).definition().charts();
    ChartSpec spec =
        charts.stream()
            .filter(chart -> chart.name().equals(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        Spelling.unknown(
                            "chart", name, charts.stream().map(ChartSpec::name).toList())));
    return TableChart.of(
        spec,
        shown(experiment, record(experiment).definition().table(spec.table())),
        record(experiment).definition()::label,
        table(experiment, spec.table()).source());
  }

  /** A table with the paper's rows and the claims on its figures. */
  public ShownTable shown(String experiment, TableSpec spec) {
    return shown.computeIfAbsent(
        List.of(experiment, spec.name()),
        any ->
            new ShownTable(
                spec,
                table(experiment, spec.name()).toResultTable(),
                record(experiment).definition().claims(),
                verdicts().of(experiment).claims().stream()
                    .filter(claim -> !claim.isFromOtherThan(id()))
                    .toList()));
  }

  /** The charts that have something to show, by name. */
  public Map<String, Chart> charts(String experiment) {
    Map<String, Chart> charts = new LinkedHashMap<>();
    record(experiment)
        .definition()
        .charts()
        .forEach(spec -> charts.put(spec.name(), chart(experiment, spec.name())));
    charts.values().removeIf(chart -> chart.series().isEmpty());
    return charts;
  }

  /**
   * For each of an experiment's verdicts that rests on figures, a chart of them beside what the
   * claim allows.
   */
  public List<Chart> samples(String experiment) {
    return SampleChart.all(this, record(experiment).name());
  }

  /** The experiment's main finding, in this run's figures; empty if the run lacks them. */
  public String finding(String experiment) {
    return firstFilled(experiment, record(experiment).definition().findings());
  }

  /** The first of these sentences for which the run has the figures; else empty. */
  public String firstFilled(String experiment, List<Finding> sentences) {
    ProseFigures figures =
        new ProseFigures(record(experiment).definition(), spec -> results(experiment, spec.name()));
    return Finding.first(sentences, figures::value).orElse("");
  }

  /** The command that repeats the run. */
  public String command() {
    return command(provenance.experiments());
  }

  /** The command that repeats one of its experiments. */
  public String command(String experiment) {
    return command(List.of(record(experiment)));
  }

  private String command(List<ExperimentRecord> chosen) {
    if (chosen.stream().anyMatch(experiment -> !experiment.bundled())) {
      return "triptych reproduce --from " + id() + provenance.placement();
    }
    List<String> words = new ArrayList<>(List.of("triptych", "reproduce"));
    chosen.forEach(experiment -> words.add(experiment.name()));
    words.addAll(List.of("--profile", provenance.profile().name().toLowerCase(Locale.ROOT)));
    for (ExperimentRecord experiment : chosen) {
      experiment
          .parameters()
          .values()
          .forEach(
              (name, value) -> {
                if (!value.equals(experiment.definition().valueFor(name, provenance.profile()))
                    || Optional.ofNullable(experiment.data().get(name))
                        .filter(data -> data.name().equals(DataChoice.OWN))
                        .isPresent()) {
                  words.addAll(
                      List.of(
                          "--set", Programs.quoted(experiment.name() + "." + name + "=" + value)));
                }
              });
    }
    return String.join(" ", words) + provenance.placement();
  }

  private ExperimentRecord record(String experiment) {
    return provenance
        .experiment(experiment)
        .orElseThrow(
            () ->
                new InputException(
                    "run "
                        + id()
                        + " has no "
                        + experiment
                        + ", only "
                        + String.join(", ", experiments())));
  }

  @Override
  public String toString() {
    return "Run " + id() + ": " + status();
  }
}
