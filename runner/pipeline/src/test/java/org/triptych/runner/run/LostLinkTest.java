package org.triptych.runner.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.triptych.system.ServiceException;

/** Oozie's real client, against a server on loopback that drops its first connections. */
class LostLinkTest {
  private final AtomicInteger toDrop = new AtomicInteger(4);
  private final List<String> said = new ArrayList<>();
  private com.sun.net.httpserver.HttpServer server;
  private WorkflowJobs oozie;

  @BeforeEach
  void start() throws IOException {
    server =
        com.sun.net.httpserver.HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          if (toDrop.getAndDecrement() <= 0) {
            byte[] answer =
                (exchange.getRequestURI().getPath().endsWith("versions")
                        ? "[2]"
                        : "{\"status\":\"SUCCEEDED\",\"actions\":[]}")
                    .getBytes(UTF_8);
            exchange.sendResponseHeaders(200, answer.length);
            exchange.getResponseBody().write(answer);
          }
          exchange.close();
        });
    server.start();
    oozie =
        new WorkflowJobs(
            "http://127.0.0.1:" + server.getAddress().getPort() + "/oozie", "", "user");
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void aShortLossIsWaitedOut() throws InterruptedException {
    assertThat(oozie.patiently(() -> oozie.state("job"), () -> true, said::add).succeeded())
        .isTrue();
    assertThat(said).singleElement().asString().contains("trying again");
  }

  @Test
  void aServerThatIsKnownToBeDeadIsNot() {
    assertThatThrownBy(() -> oozie.patiently(() -> oozie.state("job"), () -> false, said::add))
        .isInstanceOf(ServiceException.class);
  }
}
