package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.triptych.formats.InputException;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.report.Report;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Hardware;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.results.RunResults;
import org.triptych.runner.results.Software;
import org.triptych.runner.reuse.StepStore;
import org.triptych.runner.workflow.Workflow;
import org.triptych.system.Installation;
import org.triptych.system.ServiceException;

/** Takes a run from its settled experiments to its folder of results. */
public final class Reproduction {
  private static final int MOST_NAMED = 5;

  private final Installation installation;
  private final ResolvedRun run;
  private final Means means;
  private final Progress progress;
  private final List<SweepPoint> points;
  private final List<StepRecords> records;

  private final List<String> failures = new ArrayList<>();

  private List<ExperimentRecord> experiments = List.of();

  /**
   * How the run may use this machine.
   *
   * @param jobs the most commands that run at once
   * @param offline whether it may install only the packages that are here
   */
  public record Means(int jobs, boolean offline) {
    public Means {
      InputException.require(jobs >= 1, "--jobs is at least 1");
    }
  }

  public Reproduction(Installation installation, ResolvedRun run, Means means, Progress progress)
      throws IOException {
    this.means = means;
    this.installation = installation;
    this.run = run;
    this.progress = progress;
    points = SweepPoint.all(installation, run);
    records = points.stream().map(StepRecords::new).toList();
  }

  /** Ids sort by the time at which they were made. */
  public static String newId() {
    return DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-", Locale.ROOT)
            .withZone(ZoneOffset.UTC)
            .format(Instant.now())
        + UUID.randomUUID().toString().substring(0, 4);
  }

  /** The run as it is about to start. One that is resumed keeps its start and its jobs. */
  public Provenance describe(String id, Optional<Provenance> resumed)
      throws IOException, InterruptedException {
    Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    Map<String, ExperimentRecord> byName = new LinkedHashMap<>();
    for (SweepPoint point : points) {
      if (!byName.containsKey(point.resolved().name())) {
        byName.put(point.resolved().name(), point.experimentRecord());
      }
    }
    Software software = Software.of(installation);
    return new Provenance(
        Provenance.FORMAT,
        id,
        resumed.map(Provenance::started).orElse(now.toString()),
        null,
        Provenance.Status.UNFINISHED,
        null,
        run.profile(),
        run.force(),
        run.stepMemoryMb(),
        software,
        Provenance.Judging.by(software, null),
        Hardware.current(),
        run.topology(),
        run.papersClusters(),
        resumed.map(Provenance::oozieJobs).orElse(List.of()),
        List.copyOf(byName.values()),
        steps());
  }

  private List<Provenance.StepRecord> steps() {
    return records.stream().flatMap(point -> point.all().stream()).toList();
  }

  /** Runs the steps. A failure leaves the logs, a report and what was finished in the folder. */
  public void run(Provenance start, RunFolder folder) throws IOException, InterruptedException {
    Recorder recorder = new Recorder(run, start, folder, this::steps, progress);
    experiments = start.experiments();
    try (RunLock lock = RunLock.take(installation, progress::stage);
        Interruption interruption = new Interruption(!start.clusters().isEmpty())) {
      folder.begin(start);
      Provenance.Status status = Provenance.Status.FAILED;
      String failure = null;
      try {
        runPoints(start, folder, recorder);
        requireNoFailure();
        status = Provenance.Status.DONE;
      } catch (IOException | RuntimeException e) {
        interruption.check();
        // What a command printed stays in its log: this record may be passed on.
        failure = String.valueOf(e.getMessage()).replaceFirst("(?s)\nLog: .*", "");
        throw e;
      } finally {
        progress.done();
        folder.write(
            withVersions(
                recorder.at(
                    interruption.happened() ? Provenance.Status.UNFINISHED : status, failure)));
        Report.write(Run.open(folder.path()));
      }
    }
  }

  private Provenance withVersions(Provenance start) {
    return start.with(
        experiments.stream()
            .map(experiment -> StepRecords.withVersions(experiment, records))
            .toList());
  }

  private void runPoints(Provenance start, RunFolder folder, Recorder recorder)
      throws IOException, InterruptedException {
    Map<String, ExperimentCode> kept = new HashMap<>();
    for (SweepPoint point : points) {
      if (!kept.containsKey(point.resolved().name())) {
        ExperimentCode code =
            new Installing(installation, folder, progress, means.offline())
                .withEnvironment(
                    point.code().keptIn(folder, point.experiment()), point.experiment());
        kept.put(point.resolved().name(), code);
        Experiment locked =
            point
                .experiment()
                .locked(code.conda().map(installed -> installed.lock().lines()).orElse(List.of()));
        experiments =
            experiments.stream()
                .map(each -> each.name().equals(locked.name()) ? each.with(locked) : each)
                .toList();
        folder.writeLock(locked);
      }
    }
    RunResults results = new RunResults();
    try (Workspace workspace = new Workspace(installation);
        Sites sites = new Sites(installation, workspace, folder, progress, means.offline())) {
      recorder.update(experiments);
      try {
        for (int i = 0; i < points.size(); i++) {
          SweepPoint planned = points.get(i);
          SweepPoint point =
              new SweepPoint(
                  run,
                  planned.resolved(),
                  requireNonNull(kept.get(planned.resolved().name())),
                  planned.swept());
          Site site = sites.of(point);
          runAndJudge(
              new PointRun.Context(
                  installation,
                  start.id(),
                  folder,
                  workspace,
                  site,
                  progress,
                  recorder.of(point.resolved().name(), site),
                  means.jobs()),
              point,
              i,
              results,
              start);
        }
      } finally {
        experiments = results.write(folder, experiments);
        StepStore.of(installation).discard(recorder.doubtfulSteps(), start.id());
      }
    }
  }

  /**
   * A failed step is a finding, so its claims are judged too. After a workflow's, the engines are
   * not trusted with another.
   */
  private void runAndJudge(
      PointRun.Context context, SweepPoint point, int index, RunResults results, Provenance start)
      throws IOException, InterruptedException {
    Optional<Workflow> workflow = point.code().workflow();
    PointRun steps =
        new PointRun(
            context,
            point,
            records.get(index),
            workflow.isPresent()
                ? context.workspace().resolve("job" + (index + 1))
                : context.workspace().forCommands());
    int known = failures.size();
    try {
      if (workflow.isPresent()) {
        new WorkflowRun(steps, workflow.get()).run();
      } else {
        failures.addAll(new CommandRun(steps).run());
      }
    } catch (StepFailed failed) {
      failures.add(String.valueOf(failed.getMessage()));
    }
    try {
      steps.judge(results, start);
    } catch (ServiceException unjudged) {
      failures.add(String.valueOf(unjudged.getMessage()));
      requireNoFailure();
    }
    if (workflow.isPresent() && failures.size() > known) {
      requireNoFailure();
    }
  }

  private void requireNoFailure() {
    if (!failures.isEmpty()) {
      String others =
          failures.stream()
              .skip(1)
              .limit(MOST_NAMED)
              .map(other -> "\nAlso, " + other.lines().findFirst().orElse(""))
              .collect(Collectors.joining());
      throw new ServiceException(
          failures.get(0)
              + others
              + (failures.size() > MOST_NAMED + 1
                  ? "\nAnd " + (failures.size() - MOST_NAMED - 1) + " more."
                  : ""));
    }
  }
}
