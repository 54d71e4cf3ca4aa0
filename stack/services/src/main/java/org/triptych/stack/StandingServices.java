package org.triptych.stack;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.system.Installation;
import org.triptych.system.ServiceException;

/** The servers that outlive the command that started them, with their state under the home. */
public record StandingServices(Installation installation) {
  private static final Duration GRACE = Duration.ofSeconds(60);

  private Path folder(String name) throws IOException {
    return installation.engineFolder("services").resolve(name);
  }

  public Optional<OozieServer> oozie() throws IOException {
    return OozieServer.find(folder("oozie"));
  }

  public Optional<HbaseServer> hbase() throws IOException {
    return HbaseServer.find(folder("hbase"));
  }

  /** Starts HBase or else Oozie, unless it is running, and waits until it answers. */
  public void start(boolean hbase) throws IOException, InterruptedException {
    Optional<ServerProcess> process = Optional.empty();
    try (FileChannel turn =
        FileChannel.open(folder("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      turn.lock();
      if (hbase && hbase().isEmpty()) {
        HbaseServer server = HbaseServer.start(installation.build(), folder("hbase"), false);
        process = Optional.of(server.process());
        server.awaitReady();
      } else if (!hbase && oozie().isEmpty()) {
        OozieServer server =
            OozieServer.start(
                installation.build(), folder("oozie"), installation.secretFile(), false);
        process = Optional.of(server.process());
        server.awaitAddress();
      }
    } catch (ServiceException e) {
      process.ifPresent(failed -> failed.stop(Duration.ZERO));
      throw new ServiceException(
          e.getMessage() + process.map(failed -> "\nLog: " + failed.log()).orElse(""), e);
    }
  }

  /** Returns whether anything was running. */
  public boolean stop() throws IOException {
    List<ServerProcess> running =
        Stream.concat(
                oozie().map(OozieServer::process).stream(),
                hbase().map(HbaseServer::process).stream())
            .toList();
    running.forEach(process -> process.stop(GRACE));
    return !running.isEmpty();
  }
}
