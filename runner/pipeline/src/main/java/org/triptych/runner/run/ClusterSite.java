package org.triptych.runner.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.cluster.Hdfs;
import org.triptych.runner.cluster.Health;
import org.triptych.runner.cluster.JavaHome;
import org.triptych.runner.cluster.YarnLogs;
import org.triptych.runner.results.RunFolder;
import org.triptych.system.Folders;
import org.triptych.system.ServiceException;

/** A cluster whose services run already. Steps work in a folder on its HDFS. */
final class ClusterSite implements Site {
  private final Cluster cluster;
  private final Path workspace;
  private Optional<Hdfs> hdfs = Optional.empty();

  ClusterSite(Cluster cluster, Path workspace) {
    this.cluster = cluster;
    this.workspace = workspace;
  }

  @Override
  public WorkflowJobs open(boolean needsHbase, Consumer<String> say)
      throws IOException, InterruptedException {
    if (hdfs.isEmpty()) {
      say.accept("checking the cluster");
      List<String> faults = faults();
      if (!faults.isEmpty()) {
        throw new ServiceException("the cluster is not ready; " + faults.get(0));
      }
      hdfs = Optional.of(new Hdfs(cluster));
      // A run that was killed leaves the nodes held.
      hold(false);
    }
    return new WorkflowJobs(cluster.oozie(), cluster.secret(), cluster.user());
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
  public Optional<String> journal(String name) {
    return Optional.of(hdfs.orElseThrow().address("journals/" + name));
  }

  @Override
  public void discardJournal(String name) throws IOException {
    hdfs.orElseThrow().delete(journal(name).orElseThrow());
  }

  @Override
  public List<String> losses() {
    return hdfs.isEmpty() ? List.of() : faults();
  }

  private List<String> faults() {
    return new Health(cluster)
        .states().stream()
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
    if (hdfs.isPresent()) {
      try (Hdfs files = hdfs.get()) {
        files.delete(counterpart(workspace));
      }
    }
  }
}
