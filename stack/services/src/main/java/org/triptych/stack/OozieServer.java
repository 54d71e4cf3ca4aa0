package org.triptych.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.triptych.system.Build;
import org.triptych.system.Folders;
import org.triptych.system.Jdk;
import org.triptych.system.Jvm;

/** The embedded Oozie server, with all its settings, state and logs in one folder. */
public record OozieServer(Path folder, ServerProcess process) {
  /** The file in which the server writes its address once it answers. */
  public static final String ADDRESS_FILE = "address";

  /** The file that holds the server's process id, for a service manager. */
  public static final String PID_FILE = "pid";

  /** What every job needs. Oozie insists on YARN's address, though nothing connects to it. */
  public static final Map<String, String> JOB_PROPERTIES =
      Map.of("name_node", "file:///", "resource_manager", "127.0.0.1:8032");

  /** The jars that actions share, by the kind of action. */
  public static Map<String, List<Path>> sharelib(Build build) throws IOException {
    return Map.of(
        "spark",
        build.classPath("stack/spark"),
        "oozie",
        build.classPath("stack/oozie").stream()
            .filter(jar -> jar.getFileName().toString().startsWith("oozie-sharelib-oozie"))
            .toList());
  }

  /**
   * Starts a server without waiting for it to answer. The folder's path must be a {@link
   * PlainPath}.
   */
  public static OozieServer start(Build build, Path folder, Path secretFile, boolean tethered)
      throws IOException, InterruptedException {
    Files.createDirectories(folder);
    Files.deleteIfExists(folder.resolve(ADDRESS_FILE));
    Secret.in(secretFile);

    Folders.delete(folder.resolve("sharelib"));
    Folders.delete(folder.resolve("hadoop/lib"));
    for (Map.Entry<String, List<Path>> shared : sharelib(build).entrySet()) {
      Build.link(shared.getValue(), folder.resolve("sharelib/" + shared.getKey()));
    }
    Build.link(build.classPath("stack/hadoop"), folder.resolve("hadoop/lib"));
    new LocalHadoop(folder.resolve("hadoop")).write();
    Files.createDirectories(folder.resolve("logs"));
    new OozieSettings(
            "127.0.0.1",
            ServerProcess.freePorts(1).get(0),
            Files.createDirectories(folder.resolve("tmp")),
            folder.resolve("hadoop/conf"),
            "file://" + folder.resolve("sharelib"))
        .write(folder);

    List<String> options = new ArrayList<>(Jvm.ENGINE_OPTIONS);
    options.addAll(Jvm.SHORT_LIVED);
    options.addAll(List.of("-Xms256m", "-Xmx768m"));
    options.addAll(OozieSettings.options(folder, folder));
    // On local files, Oozie keeps each action's working files in the user's home.
    options.add("-Duser.home=" + folder);
    Jdk jdk = Jdk.forEngines(build.root());
    ClassArchive archive = ClassArchive.of(build, jdk);
    options.addAll(archive.asOptions());
    List<Path> classPath = new ArrayList<>(List.of(folder.resolve("classes")));
    classPath.addAll(build.classPath("stack/oozie"));
    Jvm jvm =
        new Jvm(
            jdk,
            options,
            classPath,
            "org.triptych.stack.oozie.GuardedServer",
            List.of(secretFile.toString(), folder.resolve(ADDRESS_FILE).toString()));
    ServerProcess process = ServerProcess.start(folder, archive.applyTo(jvm), tethered);
    Files.writeString(folder.resolve(PID_FILE), process.pid() + "\n");
    // Oozie keeps only one core busy as it starts.
    archive.make(jdk);
    return new OozieServer(folder, process);
  }

  /** When it was started. Its settings are written anew each time. */
  public Instant started() throws IOException {
    return modified(folder.resolve("conf/oozie-site.xml"));
  }

  /**
   * Deletes the rolled logs, and the folders of launchers that had ended, from before this time.
   */
  public void deleteLogsBefore(Instant time) throws IOException {
    for (Path log : Folders.list(folder.resolve("logs"))) {
      if (log.getFileName().toString().startsWith("oozie.log-") && modified(log).isBefore(time)) {
        Files.deleteIfExists(log);
      }
    }
    for (Path launcher : Folders.list(launcherFolder(""))) {
      Instant changed = modified(launcher);
      if (changed.isBefore(time)
          && (Files.exists(launcher.resolve("outcome")) || changed.isBefore(started()))) {
        Folders.delete(launcher);
      }
    }
  }

  private static Instant modified(Path file) throws IOException {
    return Files.getLastModifiedTime(file).toInstant();
  }

  /** The server that runs in this folder, if one does. */
  public static Optional<OozieServer> find(Path folder) throws IOException {
    return ServerProcess.find(folder).map(process -> new OozieServer(folder, process));
  }

  /** Waits until the server answers, and returns its URL. */
  public String awaitAddress() throws IOException, InterruptedException {
    Path address = folder.resolve(ADDRESS_FILE);
    process.await("Oozie", () -> Files.exists(address), Duration.ofMinutes(3));

    return Files.readString(address);
  }

  /** Where the launcher with this application id ran and left its log. */
  public Path launcherFolder(String applicationId) {
    return folder.resolve("hadoop/tmp/launchers").resolve(applicationId);
  }
}
