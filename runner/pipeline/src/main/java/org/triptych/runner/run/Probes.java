package org.triptych.runner.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.triptych.runner.cluster.Access;
import org.triptych.runner.cluster.Cluster;
import org.triptych.runner.cluster.Hdfs;
import org.triptych.runner.cluster.Health;
import org.triptych.runner.cluster.JavaHome;
import org.triptych.runner.cluster.Service;
import org.triptych.runner.cluster.YarnLogs;
import org.triptych.runner.graph.Step;
import org.triptych.system.Build;
import org.triptych.system.Folders;
import org.triptych.system.Installation;

/** Runs a small job on each engine of a cluster, through its Oozie, as a run would. */
public record Probes(Installation installation, Access access, Duration patience) {

  /** One state for each engine that the cluster's file says it has. */
  public List<Health.State> run(Consumer<String> say) throws IOException, InterruptedException {
    List<Health.State> states = new ArrayList<>();
    Path scratch = Files.createTempDirectory("triptych-probe");
    try (Hdfs hdfs = new Hdfs(access)) {
      Map<String, String> properties = stage(hdfs, scratch);
      for (String engine : engines(states)) {
        say.accept("Running a probe job: " + engine);
        Health.State state = probe(engine, properties, hdfs, scratch);
        states.add(state);
        if (engine.equals("java") && !state.ok()) {
          // Every other job starts in such a launcher.
          break;
        }
      }
    } finally {
      Folders.delete(scratch);
    }
    return states;
  }

  private Cluster cluster() {
    return access.cluster();
  }

  private List<String> engines(List<Health.State> states) {
    List<String> engines = new ArrayList<>(List.of("java"));
    // A cluster for Spark or HBase may have YARN for Oozie's launchers alone.
    if (cluster().workers().getOrDefault(Service.YARN, 2) > 1) {
      engines.add("mapreduce");
    }
    if (cluster().sparkMaster() != null) {
      Health.State sharelib = new Health(access).sparkOfOozie();
      states.add(sharelib);
      if (sharelib.ok()) {
        engines.add("spark");
      }
    }
    if (cluster().hbaseSite() != null) {
      engines.add("hbase");
    }
    return engines;
  }

  private Map<String, String> stage(Hdfs hdfs, Path scratch) throws IOException {
    Path app = scratch.resolve("probe");
    Folders.copy(installation.root().resolve("workflows/probe"), app);
    Build.link(installation.build().classPath("stack/probe"), app.resolve("lib"));
    JavaHome.addTo(app, cluster());
    Map<String, String> properties =
        ResolvedRun.properties(
            Objects.requireNonNullElse(cluster().stepMemoryMb(), 2048), Optional.of(cluster()));
    properties.put("oozie.wf.application.path", hdfs.publish(app));
    properties.put("oozie.use.system.libpath", "true");
    properties.put(
        Step.HBASE_SITE,
        cluster().hbaseSite() == null ? "none" : hdfs.publish(Path.of(cluster().hbaseSite())));
    return properties;
  }

  private Health.State probe(String engine, Map<String, String> properties, Hdfs hdfs, Path scratch)
      throws IOException, InterruptedException {
    String out = hdfs.address("probes/" + UUID.randomUUID());
    properties.putAll(Map.of("engine", engine, "out", out));
    WorkflowJobs oozie = WorkflowJobs.of(access);
    String job = oozie.submit(properties);
    try {
      Instant deadline = Instant.now().plus(patience);
      WorkflowJobs.State state = oozie.state(job);
      while (!state.ended() && Instant.now().isBefore(deadline)) {
        Thread.sleep(500);
        state = oozie.state(job);
      }
      Path found = scratch.resolve(engine + ".txt");
      hdfs.download(out + "/found.txt", found);
      return new Health.State(
          engine + "_job",
          Files.exists(found),
          Files.exists(found)
              ? Files.readString(found)
              : why(state, hdfs) + " (Oozie's job " + job + ")");
    } finally {
      oozie.killIfRunning(job);
      hdfs.delete(out);
    }
  }

  private String why(WorkflowJobs.State state, Hdfs hdfs) throws InterruptedException {
    if (!state.ended()) {
      return "it did not end in "
          + patience.toSeconds()
          + " seconds; has YARN or Spark room for it, with step_memory_mb for the launcher? --wait"
          + " allows longer";
    }
    for (WorkflowJobs.StepState step : state.steps()) {
      if (step.error().isPresent()) {
        return explained(step.error().get(), new YarnLogs(hdfs, cluster()).of(step.application()));
      }
    }
    return "it wrote nothing";
  }

  /** A launcher that cannot start leaves its reason in the log alone. */
  static String explained(String error, String log) {
    String all = error + "\n" + log;
    return Pattern.compile("class file versions up to (\\d+)")
        .matcher(all)
        .results()
        .findFirst()
        .map(
            version ->
                "a node runs Java "
                    + (Integer.parseInt(version.group(1)) - 44)
                    + ", and 17 or 21 is needed; name one with java_home in the cluster's file")
        .or(
            () ->
                Pattern.compile("(\\S+)/bin/java: (No such file|not found)")
                    .matcher(all)
                    .results()
                    .findFirst()
                    .map(
                        path ->
                            "a node has no Java in "
                                + path.group(1)
                                + "; correct java_home in the cluster's file"))
        .or(
            () ->
                Optional.of(
                        "a node's Java is too new for Oozie's launcher; name a Java 17 or 21 with"
                            + " java_home in the cluster's file")
                    .filter(
                        any ->
                            all.contains("Enabling a Security Manager is not supported")
                                || all.contains("Setting a Security Manager is not supported")))
        .orElse(error.lines().findFirst().orElse("it failed"));
  }
}
