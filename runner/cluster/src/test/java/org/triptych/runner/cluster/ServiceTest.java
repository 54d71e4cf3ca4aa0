package org.triptych.runner.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading the services' pages, whatever their spacing. */
class ServiceTest {
  private interface Question<T> {
    T ask(StatusPages pages) throws IOException;
  }

  private static int workers(Service service, String page) throws IOException {
    return answer(page, service::workers);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SPARK|{"workers":[{"host":"up","state":"ALIVE"},{"host":"down","state":"DEAD"}]}
          YARN |{"nodes":{"node":[{"nodeHostName":"up"}]}}
          HDFS |{"beans":[{"LiveNodes":"{\\"n\\":{\\"xferaddr\\":\\"up:9866\\"}}"}]}
          """)
  void onlyWorkersThatReachedTheMasterAreItsMembers(Service service, String page)
      throws IOException {
    assertThat(answer(page, service::members).orElseThrow()).containsExactly("up");
  }

  private static <T> T answer(String page, Question<T> question) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          exchange.getResponseBody().write(page.getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    try {
      return question.ask(
          new StatusPages(
              Routing.DIRECT, "http://localhost:" + server.getAddress().getPort(), Map.of()));
    } finally {
      server.stop(0);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SPARK|{"aliveworkers":3}
          SPARK|{ "workers" : [ {"aliveworkers" : 9} ], "aliveworkers" : 3 }
          YARN |{"clusterMetrics": {"activeNodes": 3}}
          HDFS |{"beans":[{"Safemode":"","NumLiveDataNodes":3}]}
          HBASE|{"beans":[{"numRegionServers":3,"masterFinishedInitializationTime":1790000000000}]}
          """)
  void workersAreCounted(Service service, String page) throws IOException {
    assertThat(workers(service, page)).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SPARK|<html>another service</html>
          YARN |{"activeNodes":3}
          HDFS |{"beans":[]}
          HDFS |{"beans":[{"Safemode":"Safe mode is ON.","NumLiveDataNodes":3}]}
          HBASE|{"beans":[{"numRegionServers":3,"masterFinishedInitializationTime":0}]}
          """)
  void aServiceThatIsStartingOrIsAnotherIsNotReady(Service service, String page) {
    assertThatThrownBy(() -> workers(service, page)).hasMessageContaining("still starting");
  }
}
