package org.triptych.runner.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.oozie.client.OozieClient;
import org.triptych.runner.base.Documents;
import org.triptych.runner.base.FolderChecksum;
import org.triptych.runner.base.Installation;
import org.triptych.runner.data.DataFinder;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.reuse.StepPlan;
import org.triptych.runner.reuse.StepStore;
import org.triptych.runner.workflow.Workflow;
import org.triptych.runner.workflow.WorkflowStep;
import org.triptych.stack.Folders;
import org.triptych.stack.ServiceException;

/** The Oozie job of one sweep point: its steps are reused, or followed and stored as they end. */
final class WorkflowRun {
  private static final long POLL_MILLIS = 250;

  /** Oozie shares a held node with the work that is being timed. */
  private static final long HELD_POLL_MILLIS = 5000;

  /** What the jobs of a run share. */
  record Context(
      Installation installation,
      String runId,
      RunFolder folder,
      Workspace workspace,
      Site site,
      Progress progress,
      Observer observer) {}

  /** Told of all that changes the run's record. */
  interface Observer {
    void submitted(String job) throws IOException;

    void stepEnded() throws IOException;

    /** Whether the engines have had all their workers so far. */
    boolean isSound();
  }

  private final Context run;
  private final SweepPoint point;
  private final StepRecords records;
  private final Path folder;
  private final StepStore store;
  private final StepPlan plan;
  private final StepLogs logs;
  private final NodeHold hold;
  private final Set<String> started = new HashSet<>();

  WorkflowRun(Context run, SweepPoint point, StepRecords records, Path folder) throws IOException {
    this.run = run;
    this.point = point;
    this.records = records;
    this.folder = folder;
    store = StepStore.of(run.installation());
    plan =
        point.plan(
            run.installation(), entry -> !point.run().force() || entry.run().equals(run.runId()));
    hold = new NodeHold(run.site(), point);
    logs = new StepLogs(run, point, folder.resolve("inputs"));
  }

  Path output(String step) {
    return folder.resolve("steps").resolve(point.app().name()).resolve(step);
  }

  void run() throws IOException, InterruptedException {
    point
        .steps()
        .forEach(step -> records.put(step, plan.after(step), Provenance.Status.UNFINISHED));
    restore();
    if (point.steps().stream().noneMatch(records::isPending)) {
      return;
    }
    WorkflowJobs oozie = run.site().open(needsHbase(), run.progress()::stage);
    run.workspace().lastJob().ifPresent(oozie::killIfRunning);
    String job = oozie.submit(properties());
    run.workspace().submitted(job);
    try (hold) {
      run.observer().submitted(job);
      follow(oozie, job);
      if (run.site().holdsNodes()) {
        run.site().discardJournal(journal());
      }
    } finally {
      if (!run.site().isOurs()) {
        oozie.killIfRunning(job);
      }
    }
  }

  /** Puts the stored output of each reused step in its place, and returns what it put there. */
  private List<Path> restore() throws IOException {
    List<Path> restored = new ArrayList<>();
    for (WorkflowStep step : point.steps()) {
      StepPlan.Decision decision = plan.decision(step);
      if (decision.entry().isPresent() && records.isPending(step)) {
        StepStore.Entry entry = decision.entry().get();
        Folders.link(store.output(entry), output(step.name()));
        restored.add(output(step.name()));
        restored.add(
            Files.createFile(
                Files.createDirectories(folder.resolve("steps").resolve(Workflow.REUSED))
                    .resolve(step.name())));
        run.folder().keepLog(store.log(entry), logs.of(step));
        records.done(step, plan.after(step), entry, !entry.run().equals(run.runId()));
        run.progress().stage(point.label(step.name()) + ": reused, " + decision.why());
      }
    }
    run.observer().stepEnded();
    return restored;
  }

  /** Only a resumed run with the same settings finds the timings of an earlier attempt. */
  private String journal() throws IOException {
    return run.runId() + "-" + point.checksum().substring(0, 16);
  }

  private boolean needsHbase() {
    return point.steps().stream().anyMatch(step -> step.usesHbase() && records.isPending(step));
  }

  private Map<String, String> properties() throws IOException {
    Map<String, String> properties =
        new StepInputs(point).stage(folder.resolve("inputs"), run.site(), run.workspace());
    point.app().stageIn(folder.resolve("app"), run.installation());
    Documents.write(output("plan.json"), point.forTheJudge());
    run.site().adapt(folder.resolve("app"));
    if (run.site().holdsNodes()) {
      run.site().journal(journal()).ifPresent(address -> properties.put("journal_dir", address));
    }
    String apps = run.site().publish(folder.resolve("app"));
    properties.put("app_dir", apps);
    properties.put("oozie.wf.application.path", apps + "/" + point.app().name());
    properties.put("oozie.use.system.libpath", "true");
    properties.put("work_dir", run.site().workFolder(folder.resolve("steps")));
    // A workflow may ask for it even when no step that is left will use it.
    properties.put(WorkflowStep.HBASE_SITE, run.site().hbaseSite().orElse("none"));
    // For workflows that have decisions of their own.
    point
        .steps()
        .forEach(
            step ->
                properties.put(
                    point.app().name() + "_" + step.name() + "_reused",
                    String.valueOf(!records.isPending(step))));
    List<String> stops =
        Stream.concat(
                point.steps().stream()
                    .filter(step -> plan.decision(step).action() == StepPlan.Action.MAY_RUN)
                    .flatMap(step -> Workflow.decisionsBefore(step).stream()),
                hold.actions().stream())
            .toList();
    if (!stops.isEmpty()) {
      properties.put(OozieClient.OOZIE_SUSPEND_ON_NODES, String.join(",", stops));
    }
    return properties;
  }

  private void follow(WorkflowJobs oozie, String job) throws IOException, InterruptedException {
    while (true) {
      WorkflowJobs.State state =
          oozie.patiently(
              () -> oozie.state(job), run.site()::mayAnswerAgain, run.progress()::stage);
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
        plan.decide();
        for (Path restored : restore()) {
          run.site().workFolder(restored);
        }
        oozie.patiently(() -> oozie.resume(job), run.site()::mayAnswerAgain, run.progress()::stage);
      } else if (state.heldAt().filter(hold.actions()::contains).isPresent()) {
        oozie.patiently(() -> oozie.resume(job), run.site()::mayAnswerAgain, run.progress()::stage);
      } else if (state.ended()) {
        if (!state.succeeded() || !records.isJudged()) {
          throw new ServiceException(
              "Oozie's job "
                  + job
                  + " ended between two steps, before its claims were judged\nLog: "
                  + run.folder().logs());
        }
        run.site().tend(false);
        return;
      }
      run.site().tend(needsHbase());
      run.progress().tick();
      Thread.sleep(hold.isOn() ? HELD_POLL_MILLIS : POLL_MILLIS);
    }
  }

  private void note(WorkflowJobs.StepState action) throws IOException, InterruptedException {
    Optional<WorkflowStep> step =
        point.steps().stream()
            .filter(
                each ->
                    each.actions().contains(action.name())
                        && action
                            .caller()
                            .equals(
                                each.name().equals(WorkflowStep.CLAIMS) ? Workflow.CLAIMS_APP : ""))
            .findFirst();
    if (step.isEmpty()) {
      if (action.error().isPresent()) {
        throw new ServiceException(
            "the workflow "
                + point.app().name()
                + " failed at "
                + action.name()
                + ": "
                + action.error().get()
                + "\nLog: "
                + run.folder().logs());
      }
      return;
    }
    if (started.add(action.caller() + action.name())) {
      run.progress().stage(point.label(action.name()));
    }
    if (action.ended() && records.isPending(step.get())) {
      logs.keep(step.get(), action);
      if (action.error().isPresent()) {
        records.put(step.get(), plan.after(step.get()), Provenance.Status.FAILED);
        if (run.site().holdsNodes() && !run.observer().isSound()) {
          run.site().discardJournal(journal());
        }
        throw logs.failure(step.get(), action);
      }
      keep(step.get(), action);
      run.observer().stepEnded();
    }
  }

  private void keep(WorkflowStep step, WorkflowJobs.StepState action) throws IOException {
    for (DataFinder.Found data : point.resolved().data().values()) {
      if (!data.isUntouched()) {
        throw new ServiceException(data.path() + " changed while the run was reading it");
      }
    }
    Path output = output(step.name());
    run.site().fetch(output);
    StepStore.Entry entry =
        new StepStore.Entry(
            point.app().name(),
            step.name(),
            plan.ingredients(step),
            FolderChecksum.of(Files.createDirectories(output)),
            run.runId(),
            action.job(),
            action.seconds());
    if (hasItsOutputs(step) && run.observer().isSound()) {
      store.save(entry, output, logs.of(step));
    }
    plan.finished(step, entry.checksum());
    records.done(step, plan.after(step), entry, false);
  }

  /** It wrote something, and every table that the experiment expects of it. */
  private boolean hasItsOutputs(WorkflowStep step) throws IOException {
    List<Path> expected =
        Stream.concat(
                point.experiment().facts().stream(),
                point.experiment().tables().stream()
                    .filter(table -> !table.optional())
                    .map(TableSpec::from))
            .filter(file -> file.startsWith(step.name() + "/"))
            .map(this::output)
            .toList();
    return !Folders.files(output(step.name())).isEmpty()
        && expected.stream().allMatch(file -> file.toFile().length() > 0);
  }
}
