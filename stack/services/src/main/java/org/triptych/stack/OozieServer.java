package org.triptych.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The embedded Oozie server, with all its settings, state and logs in one folder. */
public record OozieServer(Path folder, ServerProcess process) {
  /** The file in which the server writes its address once it answers. */
  public static final String ADDRESS_FILE = "address";

  /** Starts a server without waiting for it. The folder's path must be a {@link PlainPath}. */
  public static OozieServer start(Build build, Path folder, Path secretFile, boolean tethered)
      throws IOException {
    Files.createDirectories(folder);
    Files.deleteIfExists(folder.resolve(ADDRESS_FILE));
    List<Path> serverJars = build.classPath("stack/oozie");
    Folders.delete(folder.resolve("sharelib"));
    Folders.delete(folder.resolve("hadoop/lib"));
    Build.link(
        serverJars.stream()
            .filter(jar -> jar.getFileName().toString().startsWith("oozie-sharelib-oozie"))
            .toList(),
        folder.resolve("sharelib/oozie"));
    Build.link(build.classPath("stack/spark"), folder.resolve("sharelib/spark"));
    Build.link(build.classPath("stack/hadoop"), folder.resolve("hadoop/lib"));
    new OozieSettings(folder, ServerProcess.freePorts(1).get(0)).write();

    List<String> options = new ArrayList<>(Jvm.ENGINE_OPTIONS);
    options.addAll(Jvm.SHORT_LIVED);
    options.addAll(
        List.of(
            "-Xmx768m",
            "-Doozie.home.dir=" + folder,
            "-Doozie.config.dir=" + folder.resolve("conf"),
            "-Doozie.log.dir=" + folder.resolve("logs"),
            "-Doozie.data.dir=" + folder.resolve("data"),
            "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp"))));
    List<Path> classPath = new ArrayList<>(List.of(folder.resolve("classes")));
    classPath.addAll(serverJars);
    Jvm jvm =
        new Jvm(
            options,
            classPath,
            "org.triptych.stack.oozie.GuardedServer",
            List.of(secretFile.toString(), folder.resolve(ADDRESS_FILE).toString()));
    return new OozieServer(folder, ServerProcess.start(folder, jvm, tethered));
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
