package org.triptych.runner.results;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.data.FileChecksum;
import org.triptych.documents.Documents;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.system.Folders;

/** Tells the files that a run made in its folder from those that somebody added or changed. */
public final class RunContents {
  /** The folder beside an experiment's copy in which that copy is made. */
  public static final String PARTIAL = ".files.partial";

  static final List<String> NAMES =
      List.of(
          RunFolder.CLAIMS,
          RunFolder.HEADLINES,
          RunFolder.REPORT,
          "tables",
          "logs",
          RunFolder.MADE,
          RunFolder.AS_RUN);

  /** What a killed run or a file manager leaves. */
  private static final Pattern LITTER =
      Pattern.compile("(?s)(.*/)?(\\.DS_Store|\\.[^/]*\\.partial(/.*)?)");

  private final RunFolder folder;
  private final Provenance run;

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Mark(
      @JsonProperty(required = true) int format,
      @JsonProperty(required = true) String id,
      @JsonProperty(required = true) int stepMemoryMb) {}

  public RunContents(RunFolder folder) {
    this.folder = folder;
    run = folder.provenance();
  }

  /** Whether this is a run's folder or one of the things that a run puts there. */
  public static boolean isOfARun(Path path) {
    String name = String.valueOf(path.getFileName());
    return isRun(path)
        || ((NAMES.contains(name)
                || name.equals(RunFolder.PROVENANCE)
                || name.equals(RunFolder.CELLS))
            && isRun(path.resolveSibling("")));
  }

  /** Other programs write a {@code run.json} too. */
  private static boolean isRun(Path folder) {
    try {
      return new RunFolder(folder).exists()
          && Documents.read(Source.of(folder.resolve(RunFolder.PROVENANCE)), Mark.class).format()
              > 0;
    } catch (InputException notOurs) {
      return false;
    }
  }

  /** The files that this run writes into the folder, but for its record and its copies. */
  static Set<Path> results(RunFolder folder, Provenance run) {
    Set<Path> files = new HashSet<>();
    Stream.of(RunFolder.CLAIMS, RunFolder.HEADLINES, RunFolder.REPORT)
        .forEach(name -> files.add(folder.path().resolve(name)));
    if (run.checksCells()) {
      files.add(folder.path().resolve(RunFolder.CELLS));
    }
    Stream.of("oozie.log", "oozie-console.log", "hbase.log")
        .forEach(name -> files.add(folder.logs().resolve(name)));
    run.steps()
        .forEach(step -> files.add(folder.log(step.experiment(), step.setting(), step.step())));
    run.steps().forEach(step -> step.made().forEach(file -> files.add(folder.made(step, file))));
    for (ExperimentRecord experiment : run.experiments()) {
      files.add(folder.lockOf(experiment.name()));
      files.add(folder.clusterLog(experiment.name()));
      files.add(folder.log(experiment.name(), "", RunFolder.ENVIRONMENT));
      experiment
          .tables()
          .forEach(table -> files.add(folder.tableFile(experiment.name(), table.name())));
      files.add(folder.tableFile(experiment.name(), TableSpec.SWEEP.name()));
      files.add(folder.workflowOf(experiment.name()));
    }
    return files;
  }

  /** The files and links that the run did not make, or not as they are now. */
  public List<Path> foreign() throws IOException {
    Set<Path> own = results(folder, run);
    own.add(folder.path().resolve(RunFolder.PROVENANCE));
    for (ExperimentRecord experiment : run.experiments()) {
      for (String name : experiment.keptFiles()) {
        Path copy = folder.filesOf(experiment.name()).resolve(name);
        if (Files.isRegularFile(copy) && isAsKept(copy, experiment.files().get(name))) {
          own.add(copy);
        }
      }
    }
    List<Path> foreign = new ArrayList<>();
    for (Path entry : Folders.list(folder.path())) {
      // With --out ., all the user's folders lie beside the run's.
      try (Stream<Path> tree =
          NAMES.contains(entry.getFileName().toString()) ? Files.walk(entry) : Stream.of(entry)) {
        tree.filter(
                path ->
                    path.equals(entry)
                        ? !isOwnFolder(path)
                        : !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
            .filter(
                path ->
                    !own.contains(path)
                        && !path.startsWith(folder.timings())
                        && !LITTER.matcher(folder.path().relativize(path).toString()).matches())
            .forEach(foreign::add);
      }
    }
    return foreign;
  }

  private static boolean isOwnFolder(Path entry) {
    return NAMES.contains(entry.getFileName().toString())
        && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS);
  }

  /** The experiment's file and its workflow have no checksum in the record, so their dates tell. */
  private boolean isAsKept(Path copy, @Nullable String checksum) throws IOException {
    if (checksum != null) {
      return checksum.startsWith(FileChecksum.of(copy));
    }
    Instant changed = Files.getLastModifiedTime(copy).toInstant();
    Instant recorded =
        Files.getLastModifiedTime(folder.path().resolve(RunFolder.PROVENANCE)).toInstant();
    return !changed.isAfter(recorded) || changed.isAfter(Instant.now());
  }

  /**
   * Deletes the run's results to make room for the next, unless anything of the user's would be
   * lost.
   */
  void makeRoomFor(Provenance next) throws IOException {
    boolean resumed = next.id().equals(run.id());
    String advice = resumed ? "; move it away first" : "; choose another --out";
    InputException.require(
        resumed || !Files.exists(folder.path().resolve(RunFolder.CRATE_METADATA)),
        folder.path() + " is a crate, which a run would replace" + advice);
    Path copies = folder.path().resolve(RunFolder.AS_RUN);
    Set<Path> replaced = results(folder, run);
    List<Path> inUse = new ArrayList<>();
    for (ExperimentRecord experiment : next.experiments()) {
      List<Path> sources = new ArrayList<>(experiment.ownData().values());
      Stream.ofNullable(experiment.definition().file()).map(Path::of).forEach(sources::add);
      for (Path source : sources) {
        Path real =
            folder
                .path()
                .resolve(folder.path().toRealPath().relativize(source.toRealPath()))
                .normalize();
        if (real.startsWith(copies) || replaced.contains(real)) {
          InputException.require(
              resumed, source + " is part of the run that --out would replace" + advice);
          inUse.add(copies.resolve(experiment.name()));
        }
      }
    }
    Set<Path> written = results(folder, next);
    for (Path file : foreign()) {
      InputException.require(
          !(file.startsWith(copies)
                  || (file.startsWith(folder.path().resolve(RunFolder.MADE))
                      && run.status() != Provenance.Status.UNFINISHED)
                  || written.contains(file))
              || inUse.stream().anyMatch(file::startsWith),
          file + " was added or changed after run " + run.id() + ", and would be lost" + advice);
    }
    for (Path result : replaced) {
      Files.deleteIfExists(result);
    }
    Folders.delete(folder.path().resolve(RunFolder.MADE));
    if (!resumed) {
      Folders.delete(folder.timings());
    }
    for (Path copy : Folders.list(copies)) {
      if (!inUse.contains(copy)) {
        Folders.delete(copy);
      }
    }
  }
}
