package org.triptych.runner.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
import io.javalin.http.Context;
import java.security.MessageDigest;
import java.util.Objects;
import java.util.stream.Stream;
import org.triptych.commands.Server;

/** Decides who is let in. */
final class Gate {

  private final Server.Settings settings;

  Gate(Server.Settings settings) {
    this.settings = settings;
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
}
