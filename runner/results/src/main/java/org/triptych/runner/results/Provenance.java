package org.triptych.runner.results;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.data.DataChoice;
import org.triptych.formats.InputException;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.experiment.TableSpec;

/**
 * What a run was: the content of its {@code run.json}.
 *
 * @param failure why it ended early
 * @param forced whether it was told to reuse nothing
 */
public record Provenance(
    int format,
    String id,
    String started,
    @Nullable String ended,
    Status status,
    @Nullable String failure,
    Profile profile,
    boolean forced,
    int stepMemoryMb,
    Software software,
    Hardware hardware,
    Topology topology,
    List<String> oozieJobs,
    List<ExperimentRecord> experiments,
    List<StepRecord> steps) {
  public static final int FORMAT = 3;

  /** How far a run or a step came. */
  public enum Status {
    UNFINISHED,
    FAILED,
    DONE;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * One experiment's settings, seeds among them, and its data by parameter.
   *
   * @param swept the parameters that took several values
   * @param code a checksum of the jars, files and commands that its steps ran
   * @param files a checksum of each file of the user's that its steps got
   * @param privateFiles those that an export leaves out, each with the reason; in an export, /1, /2
   *     and so on stand for their names
   * @param programs the version of each program that its commands start
   * @param packages the versions of the Python and R that they ran, and of all their packages
   * @param inputs by table, the parameters that it depends on
   */
  public record ExperimentRecord(
      String name,
      Map<String, String> parameters,
      List<String> swept,
      Map<String, DataChoice> data,
      String code,
      Map<String, String> files,
      Map<String, String> privateFiles,
      Map<String, String> programs,
      Map<String, String> packages,
      Map<String, List<String>> inputs,
      Experiment definition) {
    /** By parameter, the path of each data file that is the user's own. */
    public Map<String, Path> ownData() {
      return data.keySet().stream()
          .filter(key -> requireNonNull(data.get(key)).name().equals(DataChoice.OWN))
          .collect(Collectors.toMap(key -> key, key -> Path.of(parameters.getOrDefault(key, ""))));
    }

    /** A path from the experiment's folder on, or only the name of a file that lies elsewhere. */
    public String insideItsFolder(Path path) {
      Path folder = definition.file() == null ? null : Path.of(definition.file()).getParent();
      return (folder != null && path.startsWith(folder)
              ? folder.relativize(path)
              : path.isAbsolute() ? path.getFileName() : path)
          .toString();
    }

    public ExperimentRecord {
      // The name becomes a part of paths, and the record may come from anyone.
      InputException.require(
          name.equals(definition.name()),
          "the experiment " + name + " has the definition of " + definition.name());
    }

    /** The same record with other paths for some of its data, its file and its workflow. */
    public ExperimentRecord with(
        Map<String, String> paths, @Nullable String file, String workflow) {
      Map<String, String> values = new LinkedHashMap<>(parameters);
      values.putAll(paths);
      return new ExperimentRecord(
          name,
          values,
          swept,
          data,
          code,
          files,
          privateFiles,
          programs,
          packages,
          inputs,
          definition.with(paths).movedTo(file, workflow));
    }

    public ExperimentRecord with(Experiment other) {
      return new ExperimentRecord(
          name,
          parameters,
          swept,
          data,
          code,
          files,
          privateFiles,
          programs,
          packages,
          inputs,
          other);
    }

    public ExperimentRecord withFiles(Map<String, String> checksums, Map<String, String> leftOut) {
      return new ExperimentRecord(
          name,
          parameters,
          swept,
          data,
          code,
          checksums,
          leftOut,
          programs,
          packages,
          inputs,
          definition);
    }

    public ExperimentRecord withVersions(
        Map<String, String> ofPrograms, Map<String, String> ofPackages) {
      return new ExperimentRecord(
          name,
          parameters,
          swept,
          data,
          code,
          files,
          privateFiles,
          ofPrograms,
          ofPackages,
          inputs,
          definition);
    }

    /**
     * The names of the files in the run's copy: those that steps got, its own file and its
     * workflow.
     */
    public SortedSet<String> keptFiles() {
      SortedSet<String> names = new TreeSet<>(files.keySet());
      if (definition.file() != null) {
        names.add(String.valueOf(Path.of(definition.file()).getFileName()));
      }
      if (!definition.workflow().isEmpty()) {
        names.add(definition.workflowName() + "/workflow.xml");
      }
      // The record may come from anyone.
      names.removeIf(name -> name.startsWith("/") || ("/" + name + "/").contains("/../"));
      return names;
    }

    /** Whether its name alone finds it. Format 1 did not record a user's file. */
    public boolean bundled() {
      return definition.file() == null && definition.workflow().equals(name);
    }

    /** The experiment's tables, after the one of facts about its data. */
    public List<TableSpec> tables() {
      return Stream.concat(Stream.of(TableSpec.FACTS), definition.tables().stream()).toList();
    }

    /** The columns that say which row of a table this is. */
    public List<String> keysOf(TableSpec table) {
      return Stream.concat(
              swept.stream().map(name -> RunFolder.SWEPT + name), table.rowKeys().stream())
          .toList();
    }
  }

  /**
   * One step of the run.
   *
   * @param setting the swept parameters' values
   * @param after the steps whose output it reads
   * @param key under which its output is stored
   * @param reusedFrom when its output was made, if that was not in this run
   */
  public record StepRecord(
      String experiment,
      String setting,
      String step,
      List<String> after,
      Status status,
      @Nullable String key,
      @Nullable String oozieJob,
      @Nullable Double seconds,
      @Nullable String reusedFrom) {
    /** Its time, or how far it came. */
    public String outcome() {
      return seconds == null
          ? status.label()
          : Math.round(seconds)
              + " s"
              + (reusedFrom == null ? "" : ", reused from " + reusedFrom.substring(0, 10));
    }
  }

  /** The main facts by name, for people. */
  public List<Map.Entry<String, String>> facts() {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("id", id);
    facts.put("status", status.label() + (failure == null ? "" : ": " + failure));
    facts.put("started", started);
    facts.put("ended", Objects.requireNonNullElse(ended, "-"));
    facts.put("profile", profile.name().toLowerCase(Locale.ROOT));
    facts.put("version", software.version());
    facts.put("commit", software.describeCommit());
    facts.put("jdk", software.jdk());
    facts.put("hardware", hardware.describe());
    facts.put("topology", topology.label());
    facts.put("oozie jobs", oozieJobs.isEmpty() ? "none" : String.join(" ", oozieJobs));
    return List.copyOf(facts.entrySet());
  }

  /** The same run as it now stands. */
  public Provenance at(
      Status now, @Nullable String why, List<String> jobs, List<StepRecord> allSteps) {
    return at(now, why, jobs, allSteps, topology);
  }

  /** The same, on nodes that may have changed since its start. */
  public Provenance at(
      Status now,
      @Nullable String why,
      List<String> jobs,
      List<StepRecord> allSteps,
      Topology nodes) {
    String end =
        now == Status.UNFINISHED ? null : Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    return new Provenance(
        format,
        id,
        started,
        end,
        now,
        why,
        profile,
        forced,
        stepMemoryMb,
        software,
        hardware,
        nodes,
        jobs,
        experiments,
        allSteps);
  }

  public Provenance with(List<ExperimentRecord> others) {
    return with(failure, others);
  }

  public Provenance withFailure(@Nullable String why) {
    return with(why, experiments);
  }

  private Provenance with(@Nullable String why, List<ExperimentRecord> others) {
    return new Provenance(
        format,
        id,
        started,
        ended,
        status,
        why,
        profile,
        forced,
        stepMemoryMb,
        software,
        hardware,
        topology,
        oozieJobs,
        others,
        steps);
  }

  public Optional<ExperimentRecord> experiment(String name) {
    return experiments.stream().filter(experiment -> experiment.name().equals(name)).findFirst();
  }
}
