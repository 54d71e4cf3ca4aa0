package org.triptych.runner.results;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.claims.Failure;
import org.triptych.runner.claims.Judge;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.experiment.Reduction;

/**
 * What a run was: the content of its {@code run.json}.
 *
 * @param failure why it ended early
 * @param forced whether it was told to reuse nothing
 * @param software the code that measured
 * @param topology where the steps ran, but for those of an experiment in {@code clusters}
 * @param clusters by experiment, its paper's cluster if the run brought that up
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
    Judging judged,
    Hardware hardware,
    Topology topology,
    Map<String, Topology> clusters,
    List<String> oozieJobs,
    List<ExperimentRecord> experiments,
    List<StepRecord> steps) {
  public static final int FORMAT = 3;

  /** How far a run or a step came. */
  public enum Status {
    UNFINISHED,
    FAILED,
    /** Of a step that comes after one that failed. */
    SKIPPED,
    DONE;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * The code that gave the verdicts.
   *
   * @param rules the version of the judge's rules
   * @param again when {@code runs judge} last gave them, if it did
   */
  public record Judging(
      int rules, @Nullable String commit, @Nullable Boolean clean, @Nullable String again) {
    public static Judging by(Software software, @Nullable String again) {
      return new Judging(Judge.RULES, software.commit(), software.clean(), again);
    }
  }

  /**
   * One step of the run.
   *
   * @param setting the swept parameters' values
   * @param after the steps whose output it reads
   * @param key under which its output is stored
   * @param reusedFrom when its output was made, if that was not in this run
   * @param made the files that it wrote for its {@code makes}, which the run keeps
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
      @Nullable String reusedFrom,
      @Nullable Failure failure,
      List<String> made) {
    public StepRecord {
      // They become paths, and the record may come from anyone.
      made =
          made.stream()
              .filter(name -> !("/" + step + "/" + name + "/").matches("(?s).*/(\\.\\.)?/.*"))
              .toList();
    }

    /** As it may be passed on, with only these of its files. */
    public StepRecord shareable(List<String> kept) {
      return new StepRecord(
          experiment,
          setting,
          step,
          after,
          status,
          key,
          oozieJob,
          seconds,
          reusedFrom,
          failure == null ? null : failure.unquoted(),
          kept);
    }

    /** Its time, or how far it came. */
    public String outcome() {
      return seconds == null
          ? status.label()
          : Math.round(seconds)
              + " s"
              + (reusedFrom == null ? "" : ", reused from " + reusedFrom.substring(0, 10));
    }
  }

  String describeStatus() {
    return status.label() + (failure == null ? "" : ": " + failure);
  }

  /** The main facts by name, for people. */
  public List<Map.Entry<String, String>> facts() {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("id", id);
    facts.put("status", describeStatus());
    facts.put("started", started);
    facts.put("ended", Objects.requireNonNullElse(ended, "-"));
    facts.put("profile", profile.name().toLowerCase(Locale.ROOT));
    facts.put("version", software.version());
    facts.put("commit", software.describeCommit());
    if (judged.again != null) {
      facts.put(
          "judged again",
          judged.again + ", by commit " + Software.describe(judged.commit, judged.clean));
    }
    facts.put("jdk", software.jdk());
    facts.put("hardware", hardware.describe());
    facts.put("topology", where());
    facts.put("oozie jobs", oozieJobs.isEmpty() ? "none" : String.join(" ", oozieJobs));
    return List.copyOf(facts.entrySet());
  }

  /** Where an experiment's steps ran. */
  public Topology topologyOf(String experiment) {
    return clusters.getOrDefault(experiment, topology);
  }

  private Stream<Topology> topologies() {
    return clusters.isEmpty() ? Stream.of(topology) : clusters.values().stream();
  }

  /** Where all the steps ran, in words. */
  public String where() {
    return topologies().map(Topology::label).distinct().collect(Collectors.joining("; "));
  }

  /** The option that puts a repeat on such nodes, after a space; empty for one machine. */
  public String placement() {
    return !clusters.isEmpty() ? " --clusters" : topology.name().isEmpty() ? "" : " --cluster FILE";
  }

  /** How the nodes differed from the papers'. With several clusters, each line names its own. */
  public List<String> differences() {
    return topologies()
        .flatMap(
            nodes ->
                nodes.differences().stream()
                    .map(line -> clusters.size() > 1 ? nodes.name() + ": " + line : line))
        .distinct()
        .toList();
  }

  /** The same run, in which this befell an experiment's nodes. */
  public Provenance withMishap(String experiment, String mishap) {
    Map<String, Topology> changed = new LinkedHashMap<>(clusters);
    changed.computeIfPresent(experiment, (name, nodes) -> nodes.with(mishap));
    return new Provenance(
        format,
        id,
        started,
        ended,
        status,
        failure,
        profile,
        forced,
        stepMemoryMb,
        software,
        judged,
        hardware,
        clusters.containsKey(experiment) ? topology : topology.with(mishap),
        changed,
        oozieJobs,
        experiments,
        steps);
  }

  /** The same run as it now stands. */
  public Provenance at(
      Status now, @Nullable String why, List<String> jobs, List<StepRecord> allSteps) {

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
        judged,
        hardware,
        topology,
        clusters,
        jobs,
        experiments,
        allSteps);
  }

  public Provenance with(List<ExperimentRecord> others) {
    return with(failure, others, steps);
  }

  /** The same run with new verdicts. It is whole unless a step failed. */
  public Provenance judgedAgain(Judging by, List<ExperimentRecord> others) {
    return new Provenance(
        format,
        id,
        started,
        ended,
        hasFinishedItsSteps() ? Status.DONE : status,
        hasFinishedItsSteps() ? null : failure,
        profile,
        forced,
        stepMemoryMb,
        software,
        by,
        hardware,
        topology,
        clusters,
        oozieJobs,
        others,
        steps);
  }

  /** Whether a claim is about a whole table, so that it writes {@code cells.csv}. */
  public boolean checksCells() {
    return experiments.stream()
        .flatMap(experiment -> experiment.definition().claims().stream())
        .anyMatch(claim -> claim.measure().kind() == Reduction.CELLS);
  }

  /** Whether only its judging can have failed. */
  public boolean hasFinishedItsSteps() {
    return status != Status.UNFINISHED
        && steps.stream().allMatch(step -> step.status() == Status.DONE);
  }

  /**
   * Whether every step has either an output or a recorded failure, so that its claims can be
   * judged.
   */
  public boolean hasEndedItsSteps() {
    return status != Status.UNFINISHED
        && steps.stream().allMatch(step -> step.status() == Status.DONE || step.failure() != null);
  }

  public Provenance with(
      @Nullable String why, List<ExperimentRecord> others, List<StepRecord> itsSteps) {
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
        judged,
        hardware,
        topology,
        clusters,
        oozieJobs,
        others,
        itsSteps);
  }

  public Optional<ExperimentRecord> experiment(String name) {
    return experiments.stream().filter(experiment -> experiment.name().equals(name)).findFirst();
  }
}
