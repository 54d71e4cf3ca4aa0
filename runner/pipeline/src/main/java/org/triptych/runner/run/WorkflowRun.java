package org.triptych.runner.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.oozie.client.OozieClient;
import org.triptych.runner.claims.Failure;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.graph.Step;
import org.triptych.runner.reuse.StepPlan;
import org.triptych.runner.shell.Environment;
import org.triptych.runner.workflow.Workflow;
import org.triptych.system.Disk;
import org.triptych.system.Folders;
import org.triptych.system.ServiceException;

/** Runs a sweep point's workflow as an Oozie job, and follows its actions. */
final class WorkflowRun {
  private static final long POLL_MILLIS = 250;

  /** Oozie shares a held node with the work that is being timed. */
  private static final long HELD_POLL_MILLIS = 5000;

  private final PointRun run;
  private final SweepPoint point;
  private final Workflow workflow;
  private final Site site;
  private final Progress progress;
  private final NodeHold hold;
  private final Path journal;
  private final Set<String> started = new HashSet<>();
  private final List<String> waitingForHbase = new ArrayList<>();

  WorkflowRun(PointRun run, Workflow workflow) throws IOException {
    this.run = run;
    this.workflow = workflow;
    point = run.point;
    site = run.context.site();
    progress = run.context.progress();
    hold = new NodeHold(site, point);
    // Only a resumed run with the same settings finds the timings of an earlier attempt.
    journal =
        run.context
            .folder()
            .timings()
            .resolve(site.holdsNodes() ? point.checksum().substring(0, 16) : "none");
  }

  void run() throws IOException, InterruptedException, StepFailed {
    restore();
    if (point.steps().stream().noneMatch(run.records::isPending) && !workflow.callsOthers()) {
      return;
    }
    Workspace workspace = run.context.workspace();
    WorkflowJobs oozie = site.open(needsHbase(), progress::stage);
    if (needsHbase() && workflow.graph().sequential() && !workflow.callsOthers()) {
      // The steps before the first that needs HBase, or is timed, run while it starts.
      point.steps().stream()
          .filter(step -> run.records.isPending(step) && (step.usesHbase() || point.isTimed(step)))
          .forEach(step -> waitingForHbase.addAll(step.actions()));
    } else {
      site.awaitHbase();
    }
    workspace.lastJob().ifPresent(oozie::killIfRunning);
    String job = oozie.submit(properties());
    workspace.submitted(job);
    try (hold) {
      run.context.observer().submitted(job);
      follow(oozie, job);
      fetchOtherTables();
      Folders.delete(journal);
    } finally {
      if (!site.isOurs()) {
        oozie.killIfRunning(job);
      }
    }
  }

  /** Restores the steps that have turned out to be reused, and returns what it put in place. */
  private List<Path> restore() throws IOException, InterruptedException {
    run.plan.decide();
    List<Path> restored = new ArrayList<>();
    for (Step step : point.steps()) {
      if (run.restore(step)) {
        restored.add(run.output(step.name()));
        restored.add(
            Files.createFile(
                Files.createDirectories(run.outputs().resolveSibling(Workflow.REUSED))
                    .resolve(step.name())));
      }
    }
    run.context.observer().stepEnded();
    return restored;
  }

  /**
   * Keeps the finished timings with the run, as the cluster may not outlive it. None counts once a
   * worker is lost.
   */
  private void keepTimings() throws IOException {

    if (site.keepJournal(journal) && !run.context.observer().isSound()) {
      Folders.delete(journal);
    }
  }

  private boolean needsHbase() {
    return point.steps().stream().anyMatch(step -> step.usesHbase() && run.records.isPending(step));
  }

  private List<Step> planned(StepPlan.Action action) {
    return point.steps().stream()
        .filter(step -> run.plan.decision(step).action() == action)
        .toList();
  }

  private Map<String, String> properties() throws IOException, InterruptedException {
    Map<String, String> properties =
        new StepInputs(point).stage(run.folder.resolve("inputs"), site, run.context.workspace());
    Path app = run.folder.resolve("app");
    List<Step> undecided = planned(StepPlan.Action.MAY_RUN);
    point.code().stageIn(app, workflow.staged(planned(StepPlan.Action.REUSE), undecided));
    site.adapt(app);
    if (site.holdsNodes()) {
      site.openJournal(journal).ifPresent(address -> properties.put("journal_dir", address));
    }
    String apps = site.publish(app);
    properties.put("app_dir", apps);
    properties.put("oozie.wf.application.path", apps + "/" + point.code().name());
    properties.put("oozie.use.system.libpath", "true");
    // This check walks every path, of which each decision doubles the number. Only forks need it.
    properties.put("oozie.wf.validate.ForkJoin", String.valueOf(!workflow.graph().sequential()));
    properties.put(
        "work_dir",
        site.workFolder(requireNonNull(Files.createDirectories(run.outputs()).getParent())));
    // A workflow may ask for it even when no step that is left will use it.
    properties.put(Step.HBASE_SITE, site.hbaseSite().orElse("none"));
    List<String> stops =
        Stream.of(
                undecided.stream()
                    .flatMap(step -> Workflow.decisionsBefore(step).stream())
                    .toList(),
                hold.actions(),
                waitingForHbase)
            .flatMap(List::stream)
            .toList();
    if (!stops.isEmpty()) {
      properties.put(OozieClient.OOZIE_SUSPEND_ON_NODES, String.join(",", stops));
    }
    return properties;
  }

  private void follow(WorkflowJobs oozie, String job)
      throws IOException, InterruptedException, StepFailed {
    while (true) {
      Disk.requireRoom(run.context.installation().home());
      WorkflowJobs.State state =
          oozie.patiently(() -> oozie.state(job), site::mayAnswerAgain, progress::stage);
      if (hold.isOn()) {
        keepTimings();
      }
      hold.follow(state);
      for (WorkflowJobs.StepState action : state.steps()) {
        note(action);
      }
      if (state
          .heldAt()
          .filter(
              node ->
                  point.steps().stream()
                      .anyMatch(step -> Workflow.decisionsBefore(step).contains(node)))
          .isPresent()) {
        for (Path restored : restore()) {
          site.workFolder(restored);
        }
        oozie.patiently(() -> oozie.resume(job), site::mayAnswerAgain, progress::stage);
      } else if (state
          .heldAt()
          .filter(node -> hold.actions().contains(node) || waitingForHbase.contains(node))
          .isPresent()) {
        site.tend(needsHbase());
        if (needsHbase()) {
          site.awaitHbase();
        }
        oozie.patiently(() -> oozie.resume(job), site::mayAnswerAgain, progress::stage);
      } else if (state.ended()) {
        if (!state.succeeded()) {
          throw new ServiceException(
              "Oozie's job "
                  + job
                  + " ended between two steps\nLog: "
                  + run.context.folder().logs());
        }
        site.tend(false);
        return;
      }
      site.tend(needsHbase());
      progress.tick();
      Thread.sleep(hold.isOn() ? HELD_POLL_MILLIS : POLL_MILLIS);
    }
  }

  private void note(WorkflowJobs.StepState action)
      throws IOException, InterruptedException, StepFailed {
    Optional<Step> found =
        point.steps().stream()
            .filter(step -> step.actions().contains(action.name()) && action.caller().isEmpty())
            .findFirst();
    if (found.isEmpty() || !run.records.isPending(found.get())) {
      if (action.error().isPresent()) {
        throw new ServiceException(
            "the workflow %s failed at %s: %s\nLog: %s"
                .formatted(
                    point.code().name(),
                    action.name(),
                    action.error().get(),
                    run.context.folder().logs()));
      }
      return;
    }
    Step step = found.get();
    if (started.add(action.name())) {
      progress.stage(point.label(action.name()));
    }
    if (action.ended()) {
      site.keepLog(action.application(), run.context.folder(), run.log(step));
      if (action.error().isPresent()) {
        // A worker may have been missed only after the last timing was kept.
        if (site.holdsNodes() && !run.context.observer().isSound()) {
          Folders.delete(journal);
        }
        StepFailed failed =
            run.failure(step, action.name(), action.error().get(), Optional.empty());
        // Oozie ends the whole job.
        Failure failure = requireNonNull(run.records.of(step.name()).failure());
        point.steps().stream()
            .filter(run.records::isPending)
            .forEach(later -> run.records.failed(later, failure.stopping(later.name())));
        throw failed;
      }
      site.fetch(run.output(step.name()));
      run.keep(
          step,
          new PointRun.Ending(action.job(), action.seconds(), Map.of(), Environment.UNKNOWN, null));
    }
  }

  /** A sub-workflow may write tables into a folder that is no step's. */
  private void fetchOtherTables() throws IOException {
    Set<String> folders = new TreeSet<>();
    Stream.concat(
            point.experiment().facts().stream(),
            point.experiment().tables().stream().map(TableSpec::file))
        .forEach(file -> folders.add(file.split("/")[0]));
    point.steps().forEach(step -> folders.remove(step.name()));
    for (String folder : folders) {
      site.fetch(run.output(folder));
    }
  }
}
