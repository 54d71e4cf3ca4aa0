package org.triptych.runner.cli;

import static java.util.Objects.requireNonNull;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Action;
import org.triptych.commands.EngineProcess;
import org.triptych.commands.Output;
import org.triptych.data.Catalogue;
import org.triptych.data.DataSet;
import org.triptych.formats.ResultTable;
import org.triptych.runner.cli.runs.ClusterProcess;
import org.triptych.runner.cluster.Access;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.cluster.Hdfs;
import org.triptych.runner.cluster.Health;
import org.triptych.runner.conda.CondaStore;
import org.triptych.runner.conda.CondaTool;
import org.triptych.runner.conda.Lock;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.ExperimentFile;
import org.triptych.runner.experiment.Papers;
import org.triptych.runner.experiment.Parameter;
import org.triptych.runner.run.Probes;
import org.triptych.runner.vagrant.HostPrograms;
import org.triptych.runner.vagrant.Provider;
import org.triptych.system.Build;
import org.triptych.system.Installation;
import org.triptych.system.Jdk;
import org.triptych.system.Programs;
import org.triptych.system.ServiceException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "doctor",
    description = "Check that this machine can run the experiments.",
    footer = "%nExample:  triptych doctor --data ~/data")
final class DoctorCommand extends Action {
  private static final double GIGABYTE = 1 << 30;

  @Option(
      names = "--cluster",
      paramLabel = "FILE",
      description = "Also check each service of this cluster, and run a small job on each engine.")
  private @Nullable Path cluster;

  @Option(
      names = "--wait",
      paramLabel = "SECONDS",
      description = "How long each of those jobs may take (default: 240).")
  private int seconds = 240;

  @Parameters(paramLabel = "FILE", description = "Also check what these experiment files need.")
  private List<String> experiments = List.of();

  @Mixin private Output output;

  private final ResultTable table = new ResultTable("check", "status", "detail");
  private final List<String> failed = new ArrayList<>();

  /** Returns what it found, or throws what is wrong. */
  private interface Check {
    String run() throws IOException;
  }

  @Override
  protected Optional<EngineProcess> engine() {
    return Optional.ofNullable(cluster).map(any -> ClusterProcess.WITH_HADOOP);
  }

  @Override
  protected void run() throws IOException, InterruptedException {
    Installation installation = common.installation();
    check("jdk", () -> Jdk.current().version());
    check("jdk for the engines", () -> Jdk.forEngines(installation.root()).version());
    check(
        "memory",
        () ->
            gigabytes(
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                    .getTotalMemorySize(),
                4));
    check(
        "home",
        () -> {
          Files.delete(Files.createTempFile(installation.engineFolder("work"), "doctor", ""));
          return installation.home().toString();
        });
    check("disk", () -> gigabytes(Files.getFileStore(installation.home()).getUsableSpace(), 2));
    check(
        "localhost",
        () ->
            demand(
                InetAddress.getByName("localhost").isLoopbackAddress(),
                "resolves to " + InetAddress.getByName("localhost").getHostAddress(),
                "HBase needs a loopback address"));
    check("build", () -> jars(installation.build()));
    Catalogue catalogue = Catalogue.of(installation);
    for (String paper : new Papers(installation).names()) {
      ExperimentFile.read(installation, paper, Catalogue.of(installation).names())
          .parameters()
          .values()
          .stream()
          .filter(parameter -> parameter.type() == Parameter.Type.DATA)
          .forEach(parameter -> data(catalogue.get(parameter.value()), parameter));
    }
    checkSetups(installation);
    if (cluster != null) {
      try (Access access = new Access(Cluster.read(cluster))) {
        checkServices(access);
      }
    } else {
      adviseOnClusters();
    }
    output.print(table);
    if (!failed.isEmpty()) {
      throw new ServiceException("these checks failed: " + String.join(", ", failed));
    }
  }

  private void checkSetups(Installation installation) throws IOException {
    Optional<CondaTool> conda = CondaTool.find();
    table.add(
        "conda",
        conda.isPresent() ? "ok" : "absent",
        conda
            .map(tool -> tool.program().toString())
            .orElse("Only for an experiment with an environment: " + CondaTool.ABSENT));
    for (String file : experiments) {
      Experiment experiment =
          ExperimentFile.read(installation, file, Catalogue.of(installation).names());
      String list = experiment.setup().conda();
      if (list != null) {
        check(
            experiment.name() + " environment",
            () ->
                CondaStore.of(installation)
                    .find(
                        Path.of(requireNonNull(experiment.file())).resolveSibling(list),
                        new Lock(List.of()))
                    .map(found -> "installed in " + found.prefix())
                    .or(() -> conda.map(any -> "the first run installs " + list))
                    .orElseThrow(() -> new IOException(CondaTool.ABSENT)));
      }
      if (!experiment.setup().patches().isEmpty()) {
        check(
            experiment.name() + " patches",
            () ->
                Programs.find("git")
                    .orElseThrow(
                        () -> new IOException("they are applied by git, which is not on PATH"))
                    .toString());
      }
    }
  }

  /** No run needs these, so their absence fails nothing. */
  private void adviseOnClusters() throws IOException, InterruptedException {
    for (Health.State state : HostPrograms.of(common.installation()).check(Provider.usual())) {
      table.add(
          state.service(),
          state.ok() ? "ok" : "absent",
          (state.ok() ? "" : "Only for the papers' clusters: ") + state.detail());
    }
  }

  private void checkServices(Access there) throws IOException, InterruptedException {
    List<Health.State> states = new Health(there).states();
    states.forEach(
        state ->
            check(state.service(), () -> demand(state.ok(), state.detail(), "not fit for a run")));
    if (states.stream().allMatch(Health.State::ok)) {
      try (Hdfs hdfs = new Hdfs(there)) {
        check(
            "work_dir",
            () -> {
              hdfs.upload(common.installation().root().resolve("LICENSE"), hdfs.address("doctor"));
              hdfs.delete(hdfs.address("doctor"));
              return hdfs.address("");
            });
      } catch (IOException | ServiceException e) {
        fail("work_dir", e);
      }
    }
    if (states.stream().allMatch(Health.State::ok) && !failed.contains("work_dir")) {
      for (Health.State job :
          new Probes(common.installation(), there, Duration.ofSeconds(seconds)).run(common::say)) {
        check(job.service(), () -> demand(job.ok(), job.detail(), "not fit for a run"));
      }
    }
  }

  private void data(DataSet set, Parameter parameter) {
    Optional<Path> path = common.dataFolders().locate(set);
    if (path.isEmpty() && (parameter.standIn() != null || parameter.optional())) {
      table.add(
          set.name(),
          "absent",
          (parameter.optional() ? "No claim needs it. " : parameter.standIn() + " stands in. ")
              + set.howToGet());
    } else {
      check(
          set.name(),
          () -> path.orElseThrow(() -> new IOException("missing from the checkout")).toString());
    }
  }

  private static String jars(Build build) throws IOException {
    Set<Path> jars = build.jars();
    return demand(
        jars.stream().allMatch(Files::exists),
        jars.size() + " jars",
        "some are gone; run mvn package");
  }

  private static String gigabytes(long bytes, int needed) throws IOException {
    return demand(
        bytes >= needed * GIGABYTE,
        String.format(Locale.ROOT, "%.1f GB", bytes / GIGABYTE),
        "a run needs " + needed + " GB");
  }

  private static String demand(boolean condition, String found, String otherwise)
      throws IOException {
    if (!condition) {
      throw new IOException(found + "; " + otherwise);
    }
    return found;
  }

  private void check(String name, Check check) {
    try {
      table.add(name, "ok", check.run());
    } catch (IOException | ServiceException e) {
      fail(name, e);
    }
  }

  private void fail(String name, Exception e) {
    failed.add(name);
    table.add(
        name,
        "failed",
        e instanceof FileSystemException
            ? "cannot use " + e.getMessage()
            : String.valueOf(e.getMessage()));
  }
}
