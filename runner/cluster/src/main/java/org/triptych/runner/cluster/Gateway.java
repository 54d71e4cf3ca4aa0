package org.triptych.runner.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.triptych.system.Folders;
import org.triptych.system.Programs;

/**
 * One SSH login to a cluster's gateway, through which any of its ports is reached. Each is
 * forwarded to a socket in a folder that only this user can enter.
 */
final class Gateway implements Closeable {
  private final Cluster cluster;
  private final String host;
  private final Path folder = Files.createTempDirectory("triptych-ssh");
  private final Map<String, Path> sockets = new HashMap<>();

  Gateway(Cluster cluster, String host) throws IOException {
    this.cluster = cluster;
    this.host = host;
  }

  /** Logs in, unless the last login still holds. */
  synchronized void logIn() throws IOException {
    if (control("check") == 0) {
      return;
    }
    List<String> command = new ArrayList<>();
    Optional.ofNullable(cluster.networkNamespace())
        .ifPresent(name -> command.addAll(List.of("nsenter", "--net=/run/netns/" + name)));
    // In the background it outlives Ctrl-C, after which the run's jobs must still be ended.
    command.addAll(List.of("ssh", "-M", "-N", "-f", "-S", folder.resolve("control").toString()));
    Optional.ofNullable(cluster.sshConfig()).ifPresent(file -> command.addAll(List.of("-F", file)));
    Stream.of(
            "ControlPersist=120",
            "ClearAllForwardings=yes",
            "StreamLocalBindUnlink=yes",
            "ConnectTimeout=20",
            "ServerAliveInterval=15")
        .forEach(option -> command.add("-o" + option));
    command.add(host);
    Path said = folder.resolve("errors");
    Files.deleteIfExists(folder.resolve("control"));
    if (new ProcessBuilder(command)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(said.toFile())
            .start()
            .onExit()
            .join()
            .exitValue()
        != 0) {
      throw new IOException(
          Files.readString(said)
              .strip()
              .lines()
              .reduce((earlier, last) -> last)
              .orElse("ssh failed"));
    }
  }

  /**
   * A connection to this port, made from the gateway. If nothing listens there, it ends at once.
   */
  synchronized SocketChannel connect(String name, int port) throws IOException {
    String target = (name.contains(":") ? "[" + name + "]" : name) + ":" + port;
    UnixDomainSocketAddress socket =
        UnixDomainSocketAddress.of(
            sockets.computeIfAbsent(
                target, any -> folder.resolve(Integer.toString(sockets.size()))));
    try {
      return SocketChannel.open(socket);
    } catch (IOException notForwardedYet) {
      logIn();
      control("forward", "-L", socket.getPath() + ":" + target);
      return SocketChannel.open(socket);
    }
  }

  /** The address that the gateway has for a name, if it can be asked. */
  Optional<String> addressOf(String name) throws IOException, InterruptedException {
    logIn();
    return Programs.output(
            new ProcessBuilder(
                ssh("-oBatchMode=yes", "-n", host, "getent ahostsv4 " + Programs.quoted(name))))
        .flatMap(
            printed ->
                printed
                    .lines()
                    .map(line -> line.split("\\s")[0])
                    .filter(word -> word.matches("[\\d.]+"))
                    .findFirst());
  }

  private int control(String order, String... options) throws IOException {
    List<String> command = ssh("-O", order);
    command.addAll(List.of(options));
    command.add(host);
    return Programs.finish(
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD));
  }

  /** The user's settings could add forwardings of their own. */
  private List<String> ssh(String... words) {
    List<String> command =
        new ArrayList<>(
            List.of("ssh", "-F", "/dev/null", "-S", folder.resolve("control").toString()));
    command.addAll(List.of(words));
    return command;
  }

  @Override
  public synchronized void close() throws IOException {
    control("exit");
    Folders.deleteOnceQuiet(folder);
  }
}
