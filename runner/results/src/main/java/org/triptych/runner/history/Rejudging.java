package org.triptych.runner.history;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.runner.claims.RunTable;
import org.triptych.runner.claims.StepTables;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Papers;
import org.triptych.runner.experiment.Settings;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.report.Report;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.results.RunResults;
import org.triptych.runner.results.Software;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/** Judges and reports a stored run again from its tables. It measures nothing. */
public record Rejudging(Installation installation, Run run) {

  public Rejudging {
    Path folder = run.folder().path();
    InputException.require(
        folder.getFileSystem().equals(FileSystems.getDefault())
            && !Files.exists(folder.resolve(RunFolder.CRATE_METADATA)),
        "a crate stays as it was packed; judge a copy, which 'triptych runs export CRATE --as run"
            + " --out DIR' makes");
    InputException.require(
        run.provenance().hasEndedItsSteps(),
        "run "
            + run.id()
            + " has steps that did not finish; go on with 'triptych runs resume "
            + run.id()
            + "'");
    InputException.require(
        Files.isWritable(folder),
        folder
            + " is read-only; judge a copy, which 'triptych runs export RUN --as run --out DIR'"
            + " makes");
  }

  /**
   * Where an experiment's file now is: a bundled paper's in this Triptych, and the user's where it
   * was.
   */
  public Optional<Path> fileOf(ExperimentRecord experiment) {
    return experiment.bundled()
        ? new Papers(installation).file(experiment.name())
        : Optional.ofNullable(experiment.definition().file())
            .map(Path::of)
            .filter(file -> file.isAbsolute() && Files.exists(file));
  }

  /**
   * By these experiments, and any other as the run recorded it. Nothing changes unless all can be
   * judged.
   */
  public Run by(Map<String, Experiment> today) throws IOException, InterruptedException {
    Provenance made = run.provenance();
    RunResults results = new RunResults();
    List<ExperimentRecord> experiments = new ArrayList<>();
    for (ExperimentRecord stored : made.experiments()) {
      ExperimentRecord experiment =
          stored.with(
              stored.definition().judgedAs(today.getOrDefault(stored.name(), stored.definition())));
      experiments.add(experiment);
      for (Settings point : stored.parameters().points(stored.definition())) {
        try {
          results.add(
              experiment.plan(point, made, made.steps()),
              StepTables.stored(experiment.definition(), spec -> tableOf(stored, spec, point)),
              made.steps());
        } catch (InputException e) {
          throw new InputException(
              (stored.name() + " " + point.label()).strip()
                  + " cannot be judged from run "
                  + run.id()
                  + ", which is unchanged: "
                  + e.getMessage(),
              e);
        }
      }
    }
    Provenance.Judging judging =
        Provenance.Judging.by(
            Software.of(installation), Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    replaceResults(results, judging, experiments);
    return Run.open(run.folder().path());
  }

  private Optional<ResultTable> tableOf(ExperimentRecord stored, TableSpec spec, Settings point) {
    Optional<TableSpec> measured =
        stored.tables().stream().filter(old -> old.name().equals(spec.name())).findFirst();
    Optional<ResultTable> kept = measured.flatMap(old -> run.results(stored.name(), old.name()));
    boolean failed =
        stored.plan(point, run.provenance(), run.provenance().steps()).failures().touch(spec);
    // A run whose judging failed lacks the tables that it could not read.
    InputException.require(
        measured
                .filter(old -> kept.isPresent() || !spec.optional())
                .map(
                    old ->
                        old.from().equals(spec.from())
                            && Objects.equals(old.pattern(), spec.pattern()))
                .orElse(spec.optional())
            && (kept.isPresent()
                || spec.optional()
                || failed
                || run.provenance().status() == Provenance.Status.DONE),
        "the run did not keep "
            + spec.from()
            + " as that table; 'triptych reproduce' does, and reuses the steps that have not"
            + " changed");
    return kept.map(table -> RunTable.partOf(table, point))
        .filter(part -> !(spec.optional() || failed) || !part.records().isEmpty())
        .map(
            table ->
                table.named(
                    "tables/" + run.folder().tableFile(stored.name(), spec.name()).getFileName()));
  }

  /** All is written beside the run first, so a full disk leaves the run as it was. */
  private void replaceResults(
      RunResults results, Provenance.Judging judging, List<ExperimentRecord> experiments)
      throws IOException {
    Path folder = run.folder().path();
    RunFolder next = new RunFolder(folder.resolve("." + UUID.randomUUID() + ".partial"));
    try {
      next.write(run.provenance().judgedAgain(judging, results.write(next, experiments)));
      InputException.require(
          run.provenance().checksCells()
              || !Files.exists(next.path().resolve(RunFolder.CELLS))
              || !Files.exists(folder.resolve(RunFolder.CELLS)),
          folder.resolve(RunFolder.CELLS)
              + " is not from the run, and would be lost; move it away first");
      Run judged = Combination.of(Run.open(next.path()), run.others());
      if (!judged.others().isEmpty()) {
        next.write(judged.verdicts());
      }
      Report.write(judged, run.folder());
      List<Path> files = new ArrayList<>(Folders.files(next.path()));
      files.sort(Comparator.comparing(file -> file.endsWith(RunFolder.PROVENANCE)));
      if (run.provenance().checksCells()) {
        Files.deleteIfExists(folder.resolve(RunFolder.CELLS));
      }
      for (Path file : files) {
        Path place = folder.resolve(next.path().relativize(file));
        Files.createDirectories(place.getParent());
        Files.move(file, place, StandardCopyOption.REPLACE_EXISTING);
      }
    } finally {
      Folders.delete(next.path());
    }
  }
}
