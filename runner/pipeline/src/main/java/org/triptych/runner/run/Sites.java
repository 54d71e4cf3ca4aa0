package org.triptych.runner.run;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.triptych.runner.results.RunFolder;
import org.triptych.system.Installation;

/**
 * The site of each experiment in turn. One is closed before the next is used, so one cluster runs
 * at a time.
 */
final class Sites implements Closeable {
  private final Installation installation;
  private final Workspace workspace;
  private final RunFolder folder;
  private final Progress progress;
  private final boolean offline;
  private Optional<RunCluster> cluster = Optional.empty();
  private Optional<Site> site = Optional.empty();

  Sites(
      Installation installation,
      Workspace workspace,
      RunFolder folder,
      Progress progress,
      boolean offline) {
    this.installation = installation;
    this.workspace = workspace;
    this.folder = folder;
    this.progress = progress;
    this.offline = offline;
  }

  Site of(SweepPoint point) throws IOException {
    String experiment = point.resolved().name();
    Optional<RunCluster> wanted = point.run().clusterOf(experiment);
    if (site.isEmpty() || !wanted.equals(cluster)) {
      close();
      cluster = wanted;
      site =
          Optional.of(
              wanted.isEmpty()
                  ? new EmbeddedSite(installation, workspace, folder)
                  : new ClusterSite(
                      wanted.get(),
                      workspace.resolve(""),
                      wanted
                          .get()
                          .machines()
                          .map(
                              machines ->
                                  new ClusterLease(machines, folder, experiment, progress::stage)),
                      offline));
    }
    return site.get();
  }

  @Override
  public void close() throws IOException {
    Optional<Site> last = site;
    site = Optional.empty();
    if (last.isPresent()) {
      last.get().close();
    }
  }
}
