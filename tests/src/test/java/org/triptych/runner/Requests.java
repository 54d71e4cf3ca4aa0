package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/** Asks a server that a test has started on loopback. */
final class Requests {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private Requests() {}

  static String addressOf(Process process, Path home) throws Exception {
    while (!Files.readString(home.resolve("out.txt")).endsWith("/\n")) {
      assertThat(process.isAlive()).as(Files.readString(home.resolve("err.txt"))).isTrue();
      Thread.sleep(100);
    }
    return Files.readString(home.resolve("out.txt")).strip().replace("Serving on ", "");
  }

  static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
    return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  static HttpRequest.Builder to(String url) {
    return HttpRequest.newBuilder(URI.create(URI.create(url).toASCIIString()));
  }

  static Socket raw(String url, String request) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), URI.create(url).getPort());
    socket.getOutputStream().write(request.getBytes(UTF_8));
    return socket;
  }

  static String answerOn(Socket socket) throws IOException {
    try (socket) {
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  static void await(Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      assertThat(tries).isLessThan(1000);
      Thread.sleep(20);
    }
  }
}
