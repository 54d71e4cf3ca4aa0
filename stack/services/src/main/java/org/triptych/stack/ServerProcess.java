package org.triptych.stack;

import java.io.IOException;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.triptych.system.Disk;
import org.triptych.system.Jvm;
import org.triptych.system.ServiceException;

/** A server's process, recorded in its folder so that a later command can find it. */
public final class ServerProcess {
  private static final String RECORD = "process.properties";
  private static final String FORMAT = "1";

  private final Path folder;
  private final ProcessHandle process;

  private ServerProcess(Path folder, ProcessHandle process) {
    this.folder = folder;
    this.process = process;
  }

  /** Starts a server in its folder. One that is not tethered outlives this process. */
  static ServerProcess start(Path folder, Jvm jvm, boolean tethered) throws IOException {
    // The token in the command line tells our process from a stranger that has inherited its id.
    String token = "-Dtriptych.server=" + UUID.randomUUID();
    Jvm marked = jvm.with(List.of(token));
    ProcessBuilder builder = (tethered ? marked.tethered() : marked).builder();
    if (!tethered) {
      builder.command().addAll(0, List.of("sh", "-c", "trap '' INT HUP; exec \"$@\"", "sh"));
    }
    Process process =
        builder
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("server.log").toFile())
            .start();
    Files.write(
        folder.resolve(RECORD),
        List.of("format=" + FORMAT, "pid=" + process.pid(), "token=" + token));
    return new ServerProcess(folder, process.toHandle());
  }

  /** The server that runs in this folder, if one does. */
  static Optional<ServerProcess> find(Path folder) throws IOException {
    Path file = folder.resolve(RECORD);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    Properties record = new Properties();
    record.load(new StringReader(Files.readString(file)));
    String token = record.getProperty("token");
    String pid = record.getProperty("pid", "");
    if (token == null || !pid.matches("\\d{1,18}")) {
      return Optional.empty();
    }
    return ProcessHandle.of(Long.parseLong(pid))
        .filter(found -> found.info().commandLine().orElse("").contains(token))
        .map(found -> new ServerProcess(folder, found));
  }

  public long pid() {
    return process.pid();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  public Path log() {
    return folder.resolve("server.log");
  }

  /** Whether a server is ready. */
  interface Readiness {
    boolean reached() throws IOException;
  }

  void await(String name, Readiness readiness, Duration limit)
      throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(limit);
    while (!readiness.reached()) {
      Disk.requireRoom(folder);
      if (!process.isAlive()) {
        throw new ServiceException(name + " stopped while starting");
      }
      if (Instant.now().isAfter(deadline)) {
        throw new ServiceException(name + " did not start in " + limit.toSeconds() + " s");
      }
      Thread.sleep(100);
    }
  }

  /** Asks the server to stop, and after the grace period kills it and all that it started. */
  public void stop(Duration grace) {
    List<ProcessHandle> family = new ArrayList<>(process.descendants().toList());
    if (!grace.isZero() && process.destroy()) {
      awaitExit(process, grace);
    }
    family.addAll(process.descendants().toList());
    process.destroyForcibly();
    family.forEach(ProcessHandle::destroyForcibly);
    awaitExit(process, Duration.ofSeconds(10));
  }

  private static void awaitExit(ProcessHandle process, Duration limit) {
    process.onExit().completeOnTimeout(process, limit.toMillis(), TimeUnit.MILLISECONDS).join();
  }

  /** Loopback ports that are free now, and distinct. */
  static List<Integer> freePorts(int count) throws IOException {
    if (count == 0) {
      return List.of();
    }
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return Stream.concat(Stream.of(socket.getLocalPort()), freePorts(count - 1).stream())
          .toList();
    }
  }
}
