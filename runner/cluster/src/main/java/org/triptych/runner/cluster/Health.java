package org.triptych.runner.cluster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.triptych.stack.Secret;

/** Asks each of a cluster's services for its version and its workers. */
public record Health(Access access) {
  private static final int SSH_PORT = 22;

  /** How one service is. */
  public record State(String service, boolean ok, String detail) {}

  private Cluster cluster() {
    return access.cluster();
  }

  public List<State> states() {
    return access
        .refusal()
        .map(why -> List.of(new State("gateway", false, why)))
        .orElseGet(
            () ->
                Stream.concat(
                        Stream.of(Service.values())
                            .filter(cluster().pages()::containsKey)
                            .map(this::state),
                        Stream.of(oozie()))
                    .toList());
  }

  /** The states once all are well, or when this time is up. */
  public List<State> await(Duration patience) throws InterruptedException {
    Instant deadline = Instant.now().plus(patience);
    List<State> states = states();
    while (!states.stream().allMatch(State::ok) && Instant.now().isBefore(deadline)) {
      Thread.sleep(1000);
      states = states();
    }
    return states;
  }

  /**
   * Whether a machine takes a connection, and the masters of these services know it as a worker.
   */
  public State machine(String name, String address, List<Service> services) {
    try (Socket socket = access.socket()) {
      socket.connect(new InetSocketAddress(address, SSH_PORT), StatusPages.PATIENCE_MILLIS);
      socket.setSoTimeout(StatusPages.PATIENCE_MILLIS);
      // Through a gateway, only the greeting shows that somebody is there.
      StatusPages.requireReady(socket.getInputStream().read() >= 0);
    } catch (IOException e) {
      return new State(name, false, "machine at " + address + " does not answer");
    }
    List<String> absent =
        services.stream()
            .filter(service -> !knows(service, name, address))
            .map(Service::name)
            .toList();
    return new State(
        name,
        absent.isEmpty(),
        "machine at "
            + address
            + (absent.isEmpty()
                ? ""
                : " runs, but has not reached the master of " + String.join(" and ", absent)));
  }

  boolean knows(Service service, String name, String address) {
    try {
      return service
          .members(
              new StatusPages(
                  access,
                  requireNonNull(cluster().pages().get(service)).replaceFirst("/$", ""),
                  Map.of()))
          .map(members -> members.contains(name) || members.contains(address))
          .orElse(true);
    } catch (IOException masterIsDown) {
      return false;
    }
  }

  private State state(Service service) {
    String name = service.name().toLowerCase(Locale.ROOT);
    String site = requireNonNull(cluster().pages().get(service)).replaceFirst("/$", "");
    try {
      StatusPages pages = new StatusPages(access, site, Map.of());
      String version = service.version(pages);
      int workers = service.workers(pages);
      int wanted = cluster().workers().getOrDefault(service, 1);
      boolean fits = version.startsWith(service.versionsThatFit);
      return new State(
          name,
          fits && workers >= wanted,
          "version "
              + version
              + (fits ? "" : " (" + service.versionsThatFit + "x is needed)")
              + ", "
              + workers
              + " of "
              + wanted
              + " workers");
    } catch (IOException e) {
      return new State(name, false, site + " does not answer: " + e.getMessage());
    }
  }

  /** The Spark that Oozie gives its Spark actions, which is 1.6 unless somebody replaced it. */
  public State sparkOfOozie() {
    try {
      String jars =
          new StatusPages(access, cluster().oozie(), Map.of(Secret.HEADER, cluster().secret()))
              .json("/v2/admin/list_sharelib?lib=spark")
              .toString();
      Optional<String> version =
          Pattern.compile("spark-core_[\\d.]+-(\\d[\\w.-]*?)\\.jar")
              .matcher(jars)
              .results()
              .map(jar -> jar.group(1))
              .findFirst();
      boolean fits =
          version.filter(found -> found.startsWith(Service.SPARK.versionsThatFit)).isPresent();
      return new State(
          "spark_sharelib",
          fits,
          "Oozie's sharelib has "
              + version.map(found -> "Spark " + found).orElse("no Spark")
              + (fits
                  ? ""
                  : "; put the jars of Spark 3.5 in its spark folder, then run 'oozie admin"
                      + " -sharelibupdate'"));
    } catch (IOException e) {
      return new State(
          "spark_sharelib",
          false,
          cluster().oozie() + " does not list its sharelib: " + e.getMessage());
    }
  }

  private State oozie() {
    try {
      StatusPages pages =
          new StatusPages(access, cluster().oozie(), Map.of(Secret.HEADER, cluster().secret()));
      String version = StatusPages.text(pages.json("/v2/admin/build-version").path("buildVersion"));
      String mode = StatusPages.text(pages.json("/v2/admin/status").path("systemMode"));
      return new State(
          "oozie",
          version.startsWith("5.") && mode.equals("NORMAL"),
          "version "
              + version
              + (version.startsWith("5.") ? "" : " (5.x is needed)")
              + ", "
              + mode.toLowerCase(Locale.ROOT));
    } catch (IOException e) {
      return new State("oozie", false, cluster().oozie() + " does not answer: " + e.getMessage());
    }
  }
}
