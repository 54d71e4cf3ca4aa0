package org.triptych.runner.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.triptych.runner.Installation;
import org.triptych.stack.HbaseServer;
import org.triptych.stack.OozieServer;
import org.triptych.stack.Secret;
import org.triptych.stack.ServerProcess;
import org.triptych.stack.ServiceException;

/** The servers of one run: those that it starts for itself, and an Oozie that already runs. */
final class RunServices implements Closeable {
  private final OozieServer oozie;
  private final boolean ownsOozie;
  private final Optional<HbaseServer> hbase;
  private final String secret;

  /** Starts them side by side, without waiting. */
  RunServices(Installation installation, Workspace workspace, boolean needsHbase)
      throws IOException {
    secret = Secret.in(installation.secretFile());
    Optional<OozieServer> running = new StandingServices(installation).oozie();
    ownsOozie = running.isEmpty();
    oozie =
        ownsOozie
            ? OozieServer.start(
                installation.build(), workspace.resolve("oozie"), installation.secretFile(), true)
            : running.get();
    hbase =
        needsHbase
            ? Optional.of(HbaseServer.start(installation.build(), workspace.resolve("hbase"), true))
            : Optional.empty();
  }

  WorkflowJobs awaitReady() throws IOException, InterruptedException {
    String address = oozie.awaitAddress();
    if (hbase.isPresent()) {
      hbase.get().awaitReady();
    }
    return new WorkflowJobs(address, secret);
  }

  boolean ownsOozie() {
    return ownsOozie;
  }

  Optional<Path> hbaseSite() {
    return hbase.map(HbaseServer::siteFile);
  }

  Path launcherFolder(String application) {
    return oozie.launcherFolder(application);
  }

  /** The run's tables are not kept, so there is nothing to flush. */
  void stopHbase() {
    hbase
        .map(HbaseServer::process)
        .filter(ServerProcess::isAlive)
        .ifPresent(process -> process.stop(Duration.ZERO));
  }

  /** HBase's clients would retry for many minutes before they gave up. */
  void requireHbase() {
    if (hbase.isPresent() && !hbase.get().process().isAlive()) {
      throw new ServiceException("HBase stopped while it was needed");
    }
  }

  void keepLogs(RunFolder run) throws IOException {
    run.keepLog(
        ownsOozie ? oozie.folder().resolve("logs/oozie.log") : oozie.process().log(), "oozie");
    if (ownsOozie) {
      run.keepLog(oozie.process().log(), "oozie-console");
    }
    if (hbase.isPresent()) {
      run.keepLog(hbase.get().process().log(), "hbase");
    }
  }

  @Override
  public void close() {
    stopHbase();
    if (ownsOozie) {
      oozie.process().stop(Duration.ZERO);
    }
  }
}
