package org.triptych.runner.run;

import com.google.common.io.Closer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.triptych.runner.cluster.Access;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.cluster.Hdfs;
import org.triptych.runner.cluster.Health;
import org.triptych.runner.cluster.JavaHome;
import org.triptych.runner.cluster.YarnLogs;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.vagrant.Machines;
import org.triptych.system.Folders;
import org.triptych.system.ServiceException;

/** A cluster, which is brought up first if it is a paper's. Steps work in a folder on its HDFS. */
final class ClusterSite implements Site {
  private final RunCluster planned;
  private final Path workspace;
  private final Optional<ClusterLease> lease;
  private final boolean offline;
  private Cluster cluster;
  private Optional<Access> access = Optional.empty();
  private Optional<Hdfs> hdfs = Optional.empty();

  ClusterSite(RunCluster planned, Path workspace, Optional<ClusterLease> lease, boolean offline) {
    this.planned = planned;
    this.workspace = workspace;
    this.lease = lease;
    this.offline = offline;
    cluster = planned.description();
  }

  @Override
  public WorkflowJobs open(boolean needsHbase, Consumer<String> say)
      throws IOException, InterruptedException {
    if (hdfs.isEmpty()) {
      if (lease.isPresent()) {
        cluster = lease.get().take(offline);
      }
      say.accept("checking the cluster");
      access = Optional.of(new Access(cluster));
      List<String> faults = faults();
      if (!faults.isEmpty()) {
        throw new ServiceException("the cluster is not ready; " + faults.get(0));
      }
      hdfs = Optional.of(new Hdfs(access.get()));
      // A run that was killed leaves the nodes held.
      hold(false);
    }
    return WorkflowJobs.of(access.orElseThrow());
  }

  @Override
  public Optional<String> hbaseSite() throws IOException {
    return cluster.hbaseSite() == null
        ? Optional.empty()
        : Optional.of(
            publish(
                Files.copy(
                    Path.of(cluster.hbaseSite()),
                    workspace.resolve("hbase-site.xml"),
                    StandardCopyOption.REPLACE_EXISTING)));
  }

  @Override
  public boolean mayAnswerAgain() {
    return true;
  }

  @Override
  public String publish(Path local) throws IOException {
    return Files.exists(local)
        ? hdfs.orElseThrow().publish(local)
        : hdfs.orElseThrow().address("absent");
  }

  private String counterpart(Path local) {
    return hdfs.orElseThrow()
        .address("runs/" + workspace.resolve("..").normalize().relativize(local));
  }

  @Override
  public String workFolder(Path local) throws IOException {
    hdfs.orElseThrow().upload(local, counterpart(local));
    return counterpart(local);
  }

  @Override
  public void fetch(Path local) throws IOException {
    hdfs.orElseThrow().download(counterpart(local), local);
  }

  @Override
  public void keepLog(String application, RunFolder run, Path kept)
      throws IOException, InterruptedException {
    run.keepLog(
        Files.writeString(
            workspace.resolve("step.log"),
            new YarnLogs(hdfs.orElseThrow(), cluster).of(application)),
        kept);
  }

  @Override
  public void tend(boolean needsHbase) {
    // The cluster's services are not this run's to stop.
  }

  @Override
  public void adapt(Path workflows) throws IOException {
    for (Path workflow : Folders.list(workflows)) {
      JavaHome.addTo(workflow, cluster);
    }
  }

  @Override
  public boolean holdsNodes() {
    return cluster.cpusPerNode() != null;
  }

  @Override
  public void hold(boolean held) throws IOException, InterruptedException {
    cluster.hold(held);
  }

  @Override
  public Optional<String> openJournal(Path kept) throws IOException {
    if (Files.exists(kept)) {
      hdfs.orElseThrow().upload(kept, journal(kept));
    }
    return Optional.of(journal(kept));
  }

  private String journal(Path kept) {
    return counterpart(workspace.resolve("journals").resolve(kept.getFileName()));
  }

  @Override
  public boolean keepJournal(Path kept) {
    try {
      return hdfs.orElseThrow().downloadNew(journal(kept), kept);
    } catch (IOException linkIsDown) {
      // The next look brings the rest. Some may have come.
      return true;
    }
  }

  @Override
  public List<String> losses() {
    // One slow answer from a busy node must not cost a run its timings.
    return hdfs.isEmpty() || faults().isEmpty() ? List.of() : faults();
  }

  /** The services take a while to miss a worker, so a paper's machines are asked too. */
  private List<String> faults() {
    Health health = new Health(access.orElseThrow());
    return Stream.concat(
            health.states().stream(),
            planned.machines().stream().flatMap(machines -> machines.states(health).stream()))
        .filter(state -> !state.ok())
        .map(state -> state.service() + ": " + state.detail())
        .toList();
  }

  @Override
  public boolean isOurs() {
    return false;
  }

  @Override
  public void close() throws IOException {
    Closer closer = Closer.create();
    lease.ifPresent(closer::register);
    access.ifPresent(closer::register);
    hdfs.ifPresent(closer::register);
    try (closer) {
      if (hdfs.isPresent() && planned.machines().map(Machines::areTheUsers).orElse(true)) {
        hdfs.get().delete(counterpart(workspace));
      }
    }
  }
}
