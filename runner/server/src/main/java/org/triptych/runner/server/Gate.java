package org.triptych.runner.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
import io.javalin.http.Context;
import java.io.IOException;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.triptych.commands.Server;

/** Decides who is let in, and how many at once. */
final class Gate {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

  private final Server.Settings settings;
  private final Semaphore admitted;
  private final Semaphore cores = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

  /** A part of a request's handling. */
  interface Work {
    void run() throws IOException, InterruptedException;
  }

  Gate(Server.Settings settings) {
    this.settings = settings;
    admitted = new Semaphore(capacity());
  }

  int capacity() {
    return Runtime.getRuntime().availableProcessors() + settings.queue();
  }

  /**
   * A web page can point its own name at this machine, but cannot then send another as the Host.
   */
  void requireOwnHost(Context request) {
    String host = Objects.requireNonNullElse(request.header("Host"), "").replaceFirst(":\\d*$", "");
    Refusal.unless(
        Stream.concat(
                Stream.of("localhost", "127.0.0.1", "[::1]", ownAddress(request)),
                settings.hosts().stream())
            .anyMatch(host::equalsIgnoreCase),
        Refusal.FORBIDDEN,
        "the Host header does not name this server; if it should, start the server with"
            + " --allow-host NAME");
  }

  /** As a client writes it: an IPv6 address in brackets and shortened. */
  private static String ownAddress(Context request) {
    return InetAddresses.toUriString(
        InetAddresses.forString(request.req().getLocalAddr().replaceAll("[\\[\\]]|%.*", "")));
  }

  void requireToken(Context request) {
    byte[] given =
        Objects.requireNonNullElse(request.header("Authorization"), "")
            .replaceFirst("(?i)^bearer +", "")
            .getBytes(UTF_8);
    Refusal.unless(
        settings.token().stream()
            .allMatch(token -> MessageDigest.isEqual(token.getBytes(UTF_8), given)),
        Refusal.NO_TOKEN,
        "send the server's token in the header Authorization: Bearer TOKEN");
  }

  /** Refuses at once if the queue is full. */
  void admit(Work work) throws IOException, InterruptedException {
    within(admitted, Duration.ZERO, work);
  }

  void onACore(Work work) throws IOException, InterruptedException {
    within(cores, LONGEST_WAIT, work);
  }

  private static void within(Semaphore places, Duration wait, Work work)
      throws IOException, InterruptedException {
    Refusal.unless(
        places.tryAcquire(wait.toMillis(), TimeUnit.MILLISECONDS),
        Refusal.BUSY,
        "the server is busy; try again in a moment");
    try {
      work.run();
    } finally {
      places.release();
    }
  }
}
