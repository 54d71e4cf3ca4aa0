package org.triptych.runner.results;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import org.triptych.documents.Documents;
import org.triptych.formats.AtomicFile;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.runner.claims.CheckedTable;
import org.triptych.runner.claims.VerdictTables;
import org.triptych.runner.claims.Verdicts;
import org.triptych.runner.experiment.Experiment;
import org.triptych.system.Folders;

/** The files of a run. */
public record RunFolder(Path path) {
  public static final String PROVENANCE = "run.json";
  public static final String CLAIMS = "claims.csv";
  public static final String HEADLINES = "headlines.csv";
  public static final String CELLS = "cells.csv";

  /** Names the log of the installation of an experiment's packages, as a step's name could not. */
  public static final String ENVIRONMENT = "conda-environment";

  public static final String REPORT = "report.html";

  public static final String CRATE_METADATA = "ro-crate-metadata.json";

  /** The folder with the files that steps wrote for their {@code makes}. */
  public static final String MADE = "made";

  /** The folder with each experiment's files and workflow as they were when it ran. */
  public static final String AS_RUN = "as-run";

  private static final String OTHER_RUNS = "other-runs";

  /** Refuses a folder in which a run's files would take the place of anyone else's. */
  public RunFolder requireUsable() {
    InputException.require(
        !Files.exists(path) || Files.isDirectory(path), path + " is a file; --out needs a folder");
    InputException.require(
        !Files.exists(path) || Files.isWritable(path),
        path + " is read-only; choose another --out");
    if (exists()) {
      provenance();
    } else {
      for (String name : RunContents.NAMES) {
        InputException.require(
            !Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS),
            path.resolve(name) + " exists and is not from a run; choose another --out");
      }
    }
    return this;
  }

  /** Starts a run's record. The results that are in this folder give way. */
  public void begin(Provenance start) throws IOException {
    if (exists()) {
      new RunContents(this).makeRoomFor(start);
    }
    InputException.require(
        !start.checksCells() || !Files.exists(path.resolve(CELLS), LinkOption.NOFOLLOW_LINKS),
        path.resolve(CELLS) + " exists and is not from a run; choose another --out");
    write(start);
  }

  public boolean exists() {
    return Files.isRegularFile(path.resolve(PROVENANCE));
  }

  public Path logs() {
    return path.resolve("logs");
  }

  public Path log(String experiment, String setting, String step) {
    return logs()
        .resolve(
            (experiment + "_" + step + (setting.isEmpty() ? "" : "_" + setting))
                    .replaceAll("[^\\w=.-]", "_")
                + ".log");
  }

  /** What Vagrant said while it built an experiment's cluster, and the ends of the nodes' logs. */
  public Path clusterLog(String experiment) {
    return log(experiment, "", "cluster-nodes");
  }

  /** The finished timings of a step that has not ended, from which {@code runs resume} goes on. */
  public Path timings() {
    return logs().resolve("timings");
  }

  /** The copy of an experiment's file and scripts. */
  public Path filesOf(String experiment) {
    return path.resolve(AS_RUN).resolve(experiment).resolve("files");
  }

  /** The copy of an experiment's workflow. */
  public Path workflowOf(String experiment) {
    return path.resolve(AS_RUN).resolve(experiment).resolve("workflow.xml");
  }

  /** The builds of the packages that an experiment's steps ran with. */
  public Path lockOf(String experiment) {
    return path.resolve(AS_RUN).resolve(experiment).resolve("conda-lock.txt");
  }

  /** Writes that file, if the experiment has a lock. */
  public void writeLock(Experiment experiment) throws IOException {
    if (!experiment.setup().lock().isEmpty()) {
      AtomicFile.write(
          lockOf(experiment.name()), partial -> Files.write(partial, experiment.setup().lock()));
    }
  }

  /** The copy of a file that a step made. */
  public Path made(Provenance.StepRecord step, String file) {
    return path.resolve(MADE)
        .resolve(
            (step.experiment() + " " + step.setting()).strip().replaceAll("[^\\w=.-]|^\\.", "_"))
        .resolve(step.step())
        .resolve(file);
  }

  /** The copy of a run that this one was combined with. */
  public RunFolder otherRun(String id) {
    return new RunFolder(path.resolve(otherRunPath(id)));
  }

  /** From the run's folder on. The id may come from anyone's record. */
  public static String otherRunPath(String id) {
    return OTHER_RUNS + "/" + id.replaceAll("[^\\w-]", "_");
  }

  List<RunFolder> otherRuns() {
    try {
      return Folders.list(path.resolve(OTHER_RUNS)).stream()
          .map(RunFolder::new)
          .filter(RunFolder::exists)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path report() {
    return path.resolve(REPORT);
  }

  public Path tableFile(String experiment, String table) {
    return path.resolve(tablePath(experiment, table));
  }

  /** From the run's folder on. */
  public String tablePath(String experiment, String table) {
    return "tables/" + experiment + "_" + table + ".csv";
  }

  /** Nothing, if the run did not get that far. */
  static Optional<ResultTable> read(Path file) {
    return Optional.of(file).filter(Files::exists).map(Source::of).map(ResultTable::read);
  }

  public void write(Verdicts verdicts) throws IOException {
    VerdictTables.claims(verdicts.claims()).write(path.resolve(CLAIMS));
    VerdictTables.headlines(verdicts.headlines()).write(path.resolve(HEADLINES));
    if (!verdicts.tables().isEmpty()) {
      CheckedTable.rows(verdicts.tables()).write(path.resolve(CELLS));
    }
  }

  public Provenance provenance() {
    Path file = path.resolve(PROVENANCE);
    return Documents.formatOf(file, Provenance.FORMAT) < Provenance.FORMAT
        ? OldRuns.read(file)
        : Documents.read(Source.of(file), Provenance.class);
  }

  public void write(Provenance provenance) throws IOException {
    Documents.write(path.resolve(PROVENANCE), provenance);
  }

  /** Makes an empty log that only its owner can read. */
  public Path newLog(Path log) throws IOException {
    Folders.createPrivate(logs());
    Files.deleteIfExists(log);
    return Files.createFile(
        log, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
  }

  /** Keeps a copy of a log, if it exists, that only its owner can read. */
  public void keepLog(Path log, Path kept) throws IOException {
    Folders.createPrivate(logs());
    if (Files.exists(log)) {
      Files.setPosixFilePermissions(
          Files.copy(log, kept, StandardCopyOption.REPLACE_EXISTING),
          PosixFilePermissions.fromString("rw-------"));
    }
  }
}
