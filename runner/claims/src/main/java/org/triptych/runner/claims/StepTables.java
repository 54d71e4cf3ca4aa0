package org.triptych.runner.claims;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultReader;
import org.triptych.formats.ResultTable;
import org.triptych.formats.RowIndex;
import org.triptych.formats.Source;
import org.triptych.runner.comparison.Comparison;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Published;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.experiment.Unit;
import org.triptych.runner.printed.OurTable;
import org.triptych.runner.printed.PatternTable;
import org.triptych.runner.printed.TableFile;

/** The tables and facts of one sweep point, as its steps wrote them. Each is read once. */
public final class StepTables {
  private final Experiment experiment;
  private final Function<TableSpec, Optional<ResultTable>> reader;
  private final boolean stored;
  private final Map<String, Optional<ResultTable>> read = new HashMap<>();
  private final Map<String, InputException> faults = new HashMap<>();
  private final Map<String, Measurements> measurements = new HashMap<>();

  /** {@code reader} gives a table if it was made; {@link TableSpec#FACTS} is one of them. */
  public StepTables(Experiment experiment, Function<TableSpec, Optional<ResultTable>> reader) {
    this(experiment, reader, false);
  }

  private StepTables(
      Experiment experiment, Function<TableSpec, Optional<ResultTable>> reader, boolean stored) {
    this.experiment = experiment;
    this.reader = reader;
    this.stored = stored;
  }

  /** Whether an earlier run measured them. */
  boolean areStored() {
    return stored;
  }

  /**
   * From the folder in which each table's {@code from} counts. Messages name a file by that alone.
   */
  public static StepTables in(Path folder, Plan plan) {
    return of(
        plan,
        from ->
            Optional.of(folder.resolve(from))
                .filter(Files::exists)
                .map(file -> new Source(from, Source.of(file).opener(), UTF_8)));
  }

  static StepTables of(Plan plan, Function<String, Optional<Source>> files) {
    Experiment experiment = plan.experiment();
    Failures failures = plan.failures();
    return new StepTables(
        experiment,
        spec ->
            spec.equals(TableSpec.FACTS)
                ? Optional.of(facts(experiment, failures, files))
                : experiment
                    .command(spec.step())
                    .filter(step -> !step.forEach().isEmpty())
                    .map(step -> ofUnits(Unit.of(step, plan.settings()), spec, plan, files))
                    .orElseGet(
                        () ->
                            files
                                .apply(spec.file())
                                .filter(any -> !failures.lost(spec.step()))
                                .map(file -> read(file, spec, experiment))));
  }

  /** Tables that were made elsewhere may be joined already. */
  private static Optional<ResultTable> ofUnits(
      List<Unit> units, TableSpec spec, Plan plan, Function<String, Optional<Source>> files) {
    Failures failures = plan.failures();
    Function<Unit, String> path =
        unit -> unit.name() + unit.expand(spec.file().substring(spec.step().length()));
    List<Unit> done = units.stream().filter(unit -> !failures.lost(unit.name())).toList();
    if (done.stream().map(path).map(files).allMatch(Optional::isEmpty)) {
      return files.apply(spec.file()).map(file -> read(file, spec, plan.experiment()));
    }
    Map<Unit, ResultTable> tables = new LinkedHashMap<>();
    done.forEach(
        unit ->
            tables.put(
                unit,
                read(
                    files
                        .apply(path.apply(unit))
                        .orElseThrow(
                            () -> new InputException(path.apply(unit) + " does not exist")),
                    spec,
                    plan.experiment())));
    ResultTable joined = UnitTables.joined(spec.file(), tables);
    UnitTables.addGaps(
        joined, spec, units.stream().filter(unit -> failures.lost(unit.name())).toList());
    return Optional.of(joined);
  }

  /** From a run's stored tables, whose columns may now be named in another letter case. */
  public static StepTables stored(
      Experiment experiment, Function<TableSpec, Optional<ResultTable>> tables) {
    return new StepTables(
        experiment,
        spec ->
            tables.apply(spec).map(table -> table.spelledAs(Wanted.of(spec, experiment).columns)),
        true);
  }

  private static ResultTable read(Source file, TableSpec spec, Experiment experiment) {
    Wanted wanted = Wanted.of(spec, experiment);
    experiment.command(spec.step()).ifPresent(step -> wanted.columns.removeAll(step.forEach()));
    if (spec.pattern() != null) {
      return new PatternTable(spec.pattern()).read(file).spelledAs(wanted.columns);
    }
    OurTable ours =
        new OurTable(
            new TableFile(file, TableFile.choiceOf(spec.from())), wanted.columns, wanted.keys);
    Published paper = spec.published();
    return paper != null && paper.file() != null
        ? ours.readToCompare(table -> Comparison.fits(paper.layout(), table, paper.pairing(spec)))
        : ours.read(table -> table.columns().containsAll(wanted.columns));
  }

  /** The columns of a table that its experiment names, and those of them that pick rows. */
  private record Wanted(Set<String> columns, Set<String> keys) {
    static Wanted of(TableSpec spec, Experiment experiment) {
      Set<String> keys = new LinkedHashSet<>(spec.rowKeys());
      Stream.ofNullable(spec.published()).forEach(paper -> keys.addAll(paper.keyColumns()));
      Set<String> wanted = new LinkedHashSet<>();
      for (Claim claim : experiment.claims()) {
        TableSpec measured = experiment.table(claim.measure().table());
        if (measured.name().equals(spec.name()) || spec.name().equals(measured.samples())) {
          wanted.addAll(claim.columns());
          keys.addAll(claim.measure().keys());
          keys.addAll(claim.each());
          Stream.ofNullable(claim.slowed()).forEach(slowed -> wanted.add(slowed.by()));
        }
      }
      wanted.addAll(keys);
      Stream.ofNullable(spec.published()).forEach(paper -> wanted.addAll(paper.columns()));
      if (spec.timed()) {
        wanted.add(Settling.COLUMN);
      }
      return new Wanted(wanted, keys);
    }
  }

  private static ResultTable facts(
      Experiment experiment, Failures failures, Function<String, Optional<Source>> files) {
    ResultTable facts = new ResultTable("fact", "value");
    for (String file :
        experiment.facts().stream().filter(name -> !failures.lost(Unit.stepOf(name))).toList()) {
      ResultTable table =
          ResultReader.read(
              files.apply(file).orElseThrow(() -> new InputException(file + " does not exist")),
              facts.columns(),
              facts.columns());
      InputException.require(
          table.columns().size() == 2, file + " needs the two columns fact and value");
      (table.columns().containsAll(facts.columns()) ? table.select(facts.columns()) : table)
          .rows()
          .forEach(facts::addRow);
    }
    return facts;
  }

  /**
   * The table with its columns' roles, if it was made. One that cannot be read is an error that
   * names it.
   */
  public Optional<ResultTable> ifMade(TableSpec spec) {
    String name = "the table " + spec.name();
    try {
      if (!faults.containsKey(name)) {
        return read.computeIfAbsent(
            name,
            any ->
                reader
                    .apply(spec)
                    .map(
                        table ->
                            table
                                .withRoles(spec.rolesOf(table.columns()))
                                .named(name + " (" + table.name() + ")")));
      }
    } catch (InputException e) {
      faults.put(name, new InputException(name + " cannot be used: " + e.getMessage(), e));
    }
    throw requireNonNull(faults.get(name));
  }

  /** The same, where a missing table is an error too. */
  public ResultTable table(TableSpec spec) {
    return ifMade(spec)
        .orElseThrow(
            () ->
                new InputException(
                    "the table "
                        + spec.name()
                        + " cannot be used: "
                        + spec.file()
                        + " does not exist"
                        + (experiment.steps().isEmpty()
                            ? ""
                            : "; a step writes it into $OUT, or lists it under makes:")));
  }

  Measurements measurements(TableSpec spec, PaperRows paper) {
    return measurements.computeIfAbsent(
        spec.name(),
        any -> {
          ResultTable table = table(spec);
          InputException.require(!table.records().isEmpty(), table.name() + " has no rows");
          Optional<TableSpec> samples = Optional.ofNullable(spec.samples()).map(experiment::table);
          TableSpec named =
              spec.published() != null && spec.published().file() != null
                  ? spec.withKeys(paper.keys())
                  : spec;
          return new Measurements(
              named,
              new RowIndex(table, paper::keys),
              new Estimates(
                  named, table, samples.map(this::table), samples.orElse(spec).repeats()));
        });
  }
}
