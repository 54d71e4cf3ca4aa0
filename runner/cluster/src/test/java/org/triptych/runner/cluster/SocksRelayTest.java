package org.triptych.runner.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URL;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class SocksRelayTest {
  private final List<String> asked = new CopyOnWriteArrayList<>();

  @Test
  void thisProcessGetsThrough() throws IOException {
    byte[] page = "a long page\n".repeat(50_000).getBytes(UTF_8);
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          exchange.sendResponseHeaders(200, page.length);
          exchange.getResponseBody().write(page);
          exchange.close();
        });
    server.start();
    try (SocksRelay relay =
            new SocksRelay(
                (host, port) -> {
                  asked.add(host + ":" + port);
                  return SocketChannel.open(server.getAddress());
                });
        InputStream in =
            new URL("http://127.0.0.9:8088/").openConnection(relay.proxy()).getInputStream()) {
      assertThat(in.readAllBytes()).isEqualTo(page);
      assertThat(asked).containsExactly("127.0.0.9:8088");
    } finally {
      server.stop(0);
    }
  }

  @Test
  void nobodyWithoutThePasswordDoes() throws IOException {
    try (SocksRelay relay =
            new SocksRelay(
                (host, port) -> {
                  asked.add(host);
                  throw new IOException();
                });
        Socket stranger = new Socket(InetAddress.getLoopbackAddress(), relay.port())) {
      // It offers no password, then gives an empty one.
      stranger.getOutputStream().write(new byte[] {5, 1, 0, 1, 0, 0});
      assertThat(stranger.getInputStream().readAllBytes()).containsExactly(5, 2, 1, 1);
      assertThat(asked).isEmpty();
    }
  }
}
