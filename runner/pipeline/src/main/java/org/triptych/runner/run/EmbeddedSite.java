package org.triptych.runner.run;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.triptych.runner.results.RunFolder;
import org.triptych.stack.HbaseServer;
import org.triptych.stack.OozieServer;
import org.triptych.stack.Secret;
import org.triptych.stack.ServerProcess;
import org.triptych.stack.StandingServices;
import org.triptych.system.Folders;
import org.triptych.system.Installation;
import org.triptych.system.ServiceException;

/** The servers of a run on one machine: those that it starts, or an Oozie that already runs. */
final class EmbeddedSite implements Site {
  private final Installation installation;
  private final Workspace workspace;
  private final RunFolder run;
  private final Optional<OozieServer> standing;
  private Optional<OozieServer> oozie;
  private Optional<HbaseServer> hbase = Optional.empty();

  EmbeddedSite(Installation installation, Workspace workspace, RunFolder run) throws IOException {
    this.installation = installation;
    this.workspace = workspace;
    this.run = run;
    standing = new StandingServices(installation).oozie();
    oozie = standing;
  }

  @Override
  public WorkflowJobs open(boolean needsHbase, Consumer<String> say)
      throws IOException, InterruptedException {
    if (oozie.isEmpty() || needsHbase) {
      say.accept(
          "readying " + (oozie.isPresent() ? "HBase" : needsHbase ? "Oozie and HBase" : "Oozie"));
    }
    String secret = Secret.in(installation.secretFile());
    if (oozie.isEmpty()) {
      oozie =
          Optional.of(
              OozieServer.start(
                  installation.build(),
                  workspace.resolve("oozie"),
                  installation.secretFile(),
                  true));
    }
    if (needsHbase) {
      stopHbase();
      Folders.delete(workspace.resolve("hbase"));
      hbase =
          Optional.of(HbaseServer.start(installation.build(), workspace.resolve("hbase"), true));
    }
    return new WorkflowJobs(oozie.get().awaitAddress(), secret, System.getProperty("user.name"));
  }

  @Override
  public void awaitHbase() throws IOException, InterruptedException {
    if (hbase.isPresent()) {
      hbase.get().awaitReady();
    }
  }

  @Override
  public Optional<String> hbaseSite() {
    return hbase.map(server -> publish(server.siteFile()));
  }

  @Override
  public boolean mayAnswerAgain() {
    return oozie.filter(server -> server.process().isAlive()).isPresent();
  }

  @Override
  public String publish(Path local) {
    return "file://" + local;
  }

  @Override
  public String workFolder(Path local) {
    return publish(local);
  }

  @Override
  public void fetch(Path local) {
    // Steps write straight into the workspace.
  }

  @Override
  public void keepLog(String application, RunFolder folder, Path kept) throws IOException {
    Path launcher = oozie.orElseThrow().launcherFolder(application);
    folder.keepLog(launcher.resolve("launcher.log"), kept);
  }

  @Override
  public void tend(boolean needsHbase) {
    if (!needsHbase) {
      stopHbase();
    } else if (hbase.isPresent() && !hbase.get().process().isAlive()) {
      // Its clients would retry for many minutes before they gave up.
      throw new ServiceException("HBase stopped while it was needed");
    }
  }

  /** The run's tables are not kept, so there is nothing to flush. */
  private void stopHbase() {
    hbase
        .map(HbaseServer::process)
        .filter(ServerProcess::isAlive)
        .ifPresent(process -> process.stop(Duration.ZERO));
  }

  @Override
  public boolean isOurs() {
    return standing.isEmpty();
  }

  @Override
  public void close() throws IOException {
    stopHbase();
    if (isOurs() && oozie.isPresent()) {
      oozie.get().process().stop(Duration.ZERO);
      run.keepLog(oozie.get().folder().resolve("logs/oozie.log"), run.logs().resolve("oozie.log"));
      run.keepLog(oozie.get().process().log(), run.logs().resolve("oozie-console.log"));
    }
    if (hbase.isPresent()) {
      run.keepLog(hbase.get().process().log(), run.logs().resolve("hbase.log"));
    }
  }
}
