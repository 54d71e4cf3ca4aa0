package org.triptych.stack.hadoop;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.ApplicationSubmissionContext;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.ContainerLaunchContext;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.api.records.LocalResource;
import org.apache.hadoop.yarn.api.records.YarnApplicationState;
import org.apache.hadoop.yarn.util.Records;
import org.triptych.stack.ClassArchive;
import org.triptych.stack.UserEnvironment;
import org.triptych.system.Installation;
import org.triptych.system.Jvm;

/** One Oozie launcher, running as a child process in a folder laid out like a YARN container. */
record Launcher(ApplicationId id, Path folder, Process process) {
  private static final String OUTCOME = "outcome";

  static Launcher start(ApplicationSubmissionContext application, Path parent) throws IOException {
    ApplicationId id = application.getApplicationId();
    Path folder = parent.resolve(id.toString());
    Path temporary = Files.createDirectories(folder.resolve("tmp"));
    ContainerLaunchContext container = application.getAMContainerSpec();
    for (Map.Entry<String, LocalResource> resource : container.getLocalResources().entrySet()) {
      Files.createSymbolicLink(
          folder.resolve(resource.getKey()), Path.of(resource.getValue().getResource().getFile()));
    }
    Files.writeString(
        folder.resolve("container-log4j.properties"),
        """
        log4j.rootLogger=WARN, console
        log4j.logger.org.apache.hadoop.mapreduce.Job=INFO
        log4j.appender.console=org.apache.log4j.ConsoleAppender
        log4j.appender.console.layout=org.apache.log4j.PatternLayout
        log4j.appender.console.layout.ConversionPattern=%d{ISO8601} %5p %c{1} - %m%n
        """);

    // Oozie writes a shell line: java, options, main class, redirections. No shell gets to run it.
    List<String> words = List.of(String.join(" ", container.getCommands()).strip().split("\\s+"));
    List<String> options =
        new ArrayList<>(List.of("-Djava.io.tmpdir=" + temporary, Jvm.SECURITY_MANAGER));
    // For stack/list-classes.
    Installation.variable("TRIPTYCH_CLASS_LOGS")
        .ifPresent(
            logs -> options.add("-XX:DumpLoadedClassList=" + Path.of(logs, id + ".classes")));
    words.stream()
        .filter(word -> word.startsWith("-") && !word.startsWith("-Dlog4j.debug"))
        .map(word -> word.replace("<LOG_DIR>", folder.toString()))
        .forEach(options::add);
    List<Path> classPath =
        classPath(container.getEnvironment().getOrDefault("CLASSPATH", ""), folder);
    ProcessBuilder builder =
        ClassArchive.ofThisServer()
            .applyTo(
                new Jvm(options, classPath, "org.apache.oozie.action.hadoop.LauncherAM", List.of()))
            .tethered()
            .builder();
    UserEnvironment.withhold(builder);
    container.getEnvironment().forEach(builder.environment()::putIfAbsent);
    builder.environment().put("PWD", folder.toString());
    builder.environment().put("LOCAL_DIRS", temporary.toString());
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    builder
        .environment()
        .put(
            "CONTAINER_ID",
            ContainerId.newContainerId(ApplicationAttemptId.newInstance(id, 1), 1).toString());
    builder
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("launcher.log").toFile());
    // Oozie names a launcher after its workflow, and only a schedule's runs the user's commands.
    boolean slot = application.getApplicationName().contains(":W=slot:");
    return new Launcher(id, folder, slot ? UserEnvironment.startAndSend(builder) : builder.start());
  }

  /** Oozie puts a local sharelib after Hadoop's jars; Spark needs it before, as it is on HDFS. */
  private static List<Path> classPath(String entries, Path folder) {
    return Arrays.stream(entries.split(File.pathSeparator + "|<CPS>"))
        .sorted(
            Comparator.comparingInt(
                entry -> entry.startsWith("$PWD") ? 0 : entry.endsWith(".jar") ? 1 : 2))
        .map(entry -> entry.replace("$PWD", folder.toString()))
        .filter(entry -> entry.startsWith("/"))
        .map(Path::of)
        .toList();
  }

  /** Called inside the launcher, whose working folder is the one that the server reads. */
  static void recordOutcome(FinalApplicationStatus status) throws IOException {
    Files.move(Files.writeString(Path.of(OUTCOME + ".partial"), status.name()), Path.of(OUTCOME));
  }

  ApplicationReport report() throws IOException {
    // Asked first: a launcher may record its outcome and end between the two looks.
    boolean alive = process.isAlive();
    Path outcome = folder.resolve(OUTCOME);
    FinalApplicationStatus status =
        Files.exists(outcome)
            ? FinalApplicationStatus.valueOf(Files.readString(outcome))
            : alive ? FinalApplicationStatus.UNDEFINED : FinalApplicationStatus.FAILED;
    return report(id, status);
  }

  static ApplicationReport report(ApplicationId id, FinalApplicationStatus status) {
    ApplicationReport report = Records.newRecord(ApplicationReport.class);
    report.setApplicationId(id);
    report.setTrackingUrl("-");
    report.setFinalApplicationStatus(status);
    report.setYarnApplicationState(
        status == FinalApplicationStatus.UNDEFINED
            ? YarnApplicationState.RUNNING
            : YarnApplicationState.FINISHED);
    return report;
  }

  void kill() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }
}
