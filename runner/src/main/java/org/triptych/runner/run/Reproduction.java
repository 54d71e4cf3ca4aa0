package org.triptych.runner.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.triptych.runner.Installation;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Profile;
import org.triptych.stack.Jvm;
import org.triptych.stack.ServiceException;

/** Takes a run from its settled experiments to its folder of results. Oozie orders the steps. */
public final class Reproduction {
  private static final long POLL_MILLIS = 400;

  private final Installation installation;
  private final List<Setup> setups;
  private final Progress progress;
  private final List<Provenance.StepRecord> ended = new ArrayList<>();
  private final Set<String> started = new HashSet<>();
  private Optional<Path> failedLog = Optional.empty();

  public Reproduction(Installation installation, List<Setup> setups, Progress progress) {
    this.installation = installation;
    this.setups = setups;
    this.progress = progress;
  }

  /** Runs the workflow. A failure leaves the logs and what was finished in the folder. */
  public RunFolder run(Optional<Path> out, Profile profile, String stepMemory)
      throws IOException, InterruptedException {
    Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    String id =
        DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-").withZone(ZoneOffset.UTC).format(now)
            + UUID.randomUUID().toString().substring(0, 4);
    RunFolder folder = RunFolder.create(out.orElse(installation.runs().resolve(id)));
    Provenance provenance =
        new Provenance(
            Provenance.FORMAT,
            id,
            now.toString(),
            Provenance.Status.UNFINISHED,
            profile,
            setups.stream().map(Setup::record).toList(),
            List.of());
    folder.write(provenance);

    Provenance.Status status = Provenance.Status.FAILED;
    progress.stage(
        setups.stream().anyMatch(Reproduction::needsHbase)
            ? "starting Oozie and HBase"
            : "starting Oozie");
    try (Interruption interruption = new Interruption();
        Workspace workspace = new Workspace(installation, id);
        RunServices services =
            new RunServices(
                installation, workspace, setups.stream().anyMatch(Reproduction::needsHbase))) {
      try {
        WorkflowJobs oozie = services.awaitReady();
        follow(
            oozie,
            oozie.submit(properties(workspace, services, stepMemory)),
            services,
            workspace,
            folder);
        status = Provenance.Status.DONE;
      } catch (ServiceException e) {
        interruption.check();
        throw new ServiceException(e.getMessage() + "\nLog: " + failedLog.orElse(folder.logs()), e);
      } finally {
        progress.done();
        services.keepLogs(folder);
        folder.collect(
            setups.stream()
                .map(setup -> workspace.resolve("steps/" + setup.name() + "/claims"))
                .toList());
        folder.write(
            provenance.ended(
                interruption.happened() ? Provenance.Status.UNFINISHED : status, ended));
      }
    }
    return folder;
  }

  private static boolean needsHbase(Setup setup) {
    return setup.experiment().services().contains("hbase");
  }

  private Map<String, String> properties(
      Workspace workspace, RunServices services, String stepMemory) throws IOException {
    Map<String, String> properties = new HashMap<>();
    properties.put("oozie.wf.application.path", Workspace.uri(workspace.resolve("app/all")));
    properties.put("oozie.use.system.libpath", "true");
    properties.put("app_dir", Workspace.uri(workspace.resolve("app")));
    properties.put("work_dir", Workspace.uri(workspace.resolve("steps")));
    properties.put("name_node", "file:///");
    // Oozie insists on an address, though nothing connects to it without YARN.
    properties.put("resource_manager", "127.0.0.1:8032");
    properties.put("spark_master", "local[*]");
    properties.put("step_memory_mb", stepMemory);
    String engineOptions = String.join(" ", Jvm.ENGINE_OPTIONS);
    properties.put("short_step_options", engineOptions + " " + String.join(" ", Jvm.SHORT_LIVED));
    properties.put("long_step_options", engineOptions + " -XX:+UseParallelGC");
    services.hbaseSite().ifPresent(site -> properties.put("hbase_site", Workspace.uri(site)));
    Experiment.PAPERS.forEach(paper -> properties.put("run_" + paper, "false"));
    for (Setup setup : setups) {
      properties.put("run_" + setup.name(), "true");
      properties.putAll(workspace.stage(setup));
    }
    return properties;
  }

  private void follow(
      WorkflowJobs oozie, String job, RunServices services, Workspace workspace, RunFolder folder)
      throws IOException, InterruptedException {
    WorkflowJobs.State state = oozie.state(job);
    try {
      while (true) {
        for (WorkflowJobs.StepState step : state.steps()) {
          note(step, services, workspace, folder);
        }
        if (state.ended()) {
          break;
        }
        if (setups.stream()
            .filter(Reproduction::needsHbase)
            .allMatch(setup -> started.contains(setup.name() + "/judge"))) {
          services.stopHbase();
        } else {
          services.requireHbase();
        }
        progress.tick();
        Thread.sleep(POLL_MILLIS);
        state = oozie.state(job);
      }
    } finally {
      if (!state.ended() && !services.ownsOozie()) {
        oozie.kill(job);
      }
    }
    if (!state.succeeded()) {
      throw new ServiceException("Oozie's job " + job + " failed between two steps");
    }
  }

  private void note(
      WorkflowJobs.StepState step, RunServices services, Workspace workspace, RunFolder folder)
      throws IOException {
    if (started.add(step.label())) {
      progress.stage(step.label());
    }
    if (step.ended()
        && ended.stream()
            .noneMatch(
                known ->
                    known.experiment().equals(step.experiment())
                        && known.step().equals(step.name()))) {
      ended.add(
          new Provenance.StepRecord(
              step.experiment(), step.name(), step.job(), step.error().isEmpty(), step.seconds()));
      Path launcher = services.launcherFolder(step.application());
      Path log =
          Files.exists(launcher)
              ? folder.keepLog(
                  launcher.resolve("launcher.log"), step.experiment() + "_" + step.name())
              : folder.logs().resolve("oozie.log");
      if (step.error().isPresent()) {
        failedLog = Optional.of(log);
        throw new ServiceException(
            "step " + step.label() + " failed: " + workspace.inUsersTerms(step.error().get()));
      }
    }
  }
}
