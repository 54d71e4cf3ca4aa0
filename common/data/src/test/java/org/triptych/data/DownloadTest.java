package org.triptych.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.triptych.data.Mirror.answers;
import static org.triptych.data.Mirror.cutsOff;
import static org.triptych.data.Mirror.redirectsTo;
import static org.triptych.data.Mirror.sends;
import static org.triptych.data.Mirror.stalls;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.triptych.formats.Checksums;
import org.triptych.formats.TestData;
import org.triptych.system.Installation;

/** Every way that a download goes ends in a good file, or in a clear message and no file. */
class DownloadTest {
  private static final String TEXT = "one line of data\n".repeat(100);
  private static final byte[] BYTES = TEXT.getBytes(UTF_8);
  private static final DataSet SET =
      Demo.set(
          "files: [a.txt]\ndownloads: [{url: 'http://127.0.0.1:1/a.txt', sha256: '%s'}]"
              .formatted(Checksums.sha256(TEXT)));

  @TempDir Path cache;

  private final List<String> said = new ArrayList<>();
  private Duration stall = Duration.ofSeconds(60);

  /** A busy machine is slow too, so only the tests of stalling are impatient. */
  private void expect(String cause) {
    if (cause.equals("it timed out")) {
      stall = Duration.ofSeconds(2);
    }
  }

  private void fetch(String mirror, Map<String, String> environment) throws IOException {
    Downloader hasty = new Downloader(environment, stall, Duration.ofMillis(50));
    new DataCache(cache, Optional.of(mirror), said::add, hasty).fetch(SET);
  }

  static Stream<Arguments> passingFaults() {
    return Stream.of(
        Arguments.of("it timed out", stalls(BYTES)),
        Arguments.of("it broke off", cutsOff(BYTES)),
        Arguments.of("HTTP 503", answers(503)));
  }

  @ParameterizedTest
  @MethodSource("passingFaults")
  void aPassingFaultIsTriedAgain(String cause, HttpHandler fault) throws IOException {
    expect(cause);
    try (Mirror mirror = new Mirror(fault, sends(BYTES))) {
      fetch(mirror.url(), Map.of());
    }
    assertThat(cache.resolve("demo/a.txt")).hasBinaryContent(BYTES);
    assertThat(said).anyMatch(line -> line.contains("Trying again") && line.contains(cause));
  }

  static Stream<Arguments> lastingFaults() {
    return Stream.of(
        Arguments.of("it timed out", stalls(BYTES), 3),
        Arguments.of("it broke off", cutsOff(BYTES), 3),
        Arguments.of("it is not there (HTTP 404)", answers(404), 1),
        Arguments.of("wrong checksum", sends("<html>Sign in</html>".getBytes(UTF_8)), 1),
        Arguments.of("it redirects without end", redirectsTo("/again"), 21));
  }

  @ParameterizedTest
  @MethodSource("lastingFaults")
  void aLastingFaultGivesTheCauseAndTheWayRound(String cause, HttpHandler fault, int requests)
      throws IOException {
    expect(cause);
    try (Mirror mirror = new Mirror(fault)) {
      assertThatThrownBy(() -> fetch(mirror.url(), Map.of()))
          .hasMessageContainingAll(cause, "triptych data add demo FILE", "--mirror");
      assertThat(mirror.requests).hasSize(requests);
    }
    assertThat(cache).isEmptyDirectory();
  }

  private static DataSet at(Mirror first, Mirror second, Mirror third) {
    return Demo.set(
        "files: [a.txt]\ndownloads: [{url: '%s/a.txt', copies: ['%s/b', '%s/c'], sha256: '%s'}]"
            .formatted(first.url(), second.url(), third.url(), Checksums.sha256(TEXT)));
  }

  @Test
  void copiesAreTriedInTurnAndHeldToTheSameChecksum() throws IOException {
    DataCache data =
        new DataCache(
            cache,
            Optional.empty(),
            said::add,
            new Downloader(Map.of(), stall, Duration.ofMillis(50)));
    try (Mirror gone = new Mirror(answers(404));
        Mirror altered = new Mirror(sends("other".getBytes(UTF_8)));
        Mirror good = new Mirror(sends(BYTES))) {
      assertThatThrownBy(() -> data.fetch(at(gone, altered, gone)))
          .hasMessageContainingAll(
              "/a.txt: it is not there",
              "/b: what arrived has the wrong checksum",
              "/c: it is not there",
              "triptych data add demo FILE",
              "SHA-256 " + Checksums.sha256(TEXT));
      assertThat(cache).isEmptyDirectory();
      data.fetch(at(gone, altered, good));
    }
    assertThat(cache.resolve("demo/a.txt")).hasBinaryContent(BYTES);
  }

  @Test
  void movieLensComesOnlyFromThoseWhoPublishIt() {
    assertThat(Catalogue.of(new Installation(TestData.root(), cache)).sets())
        .filteredOn(set -> set.licence().contains("GroupLens"))
        .flatExtracting(DataSet::downloads)
        .isNotEmpty()
        .allMatch(download -> download.copies().isEmpty());
  }

  @Test
  void aRedirectToAnotherServerIsFollowed() throws IOException {
    try (Mirror store = new Mirror(sends(BYTES));
        Mirror mirror = new Mirror(redirectsTo(store.url() + "/moved"))) {
      fetch(mirror.url() + "/", Map.of());
      assertThat(mirror.requests).containsExactly("/demo/a.txt");
    }
    assertThat(cache.resolve("demo/a.txt")).hasBinaryContent(BYTES);
  }

  @Test
  void aFolderServesAsAMirror(@TempDir Path mirror) throws IOException {
    Files.write(Files.createDirectory(mirror.resolve("demo")).resolve("a.txt"), BYTES);
    fetch(mirror.toUri().toString(), Map.of());
    assertThat(cache.resolve("demo/a.txt")).hasBinaryContent(BYTES);
  }

  @Test
  void aProxyGetsTheRequestAndItsPassword() throws IOException {
    HttpHandler guarded =
        exchange ->
            ("Basic YW5uOnNAZmU="
                        .equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))
                    ? sends(BYTES)
                    : answers(407))
                .handle(exchange);
    try (Mirror proxy = new Mirror(guarded);
        Mirror origin = new Mirror(answers(404))) {
      String address = "@127.0.0.1:" + proxy.port();
      assertThatThrownBy(() -> fetch(origin.url(), Map.of("http_proxy", "ann:wrong" + address)))
          .hasMessageContainingAll("HTTP 407", "through the proxy")
          .hasMessageNotContaining("wrong");
      fetch(origin.url(), Map.of("http_proxy", "http://ann:s%40fe" + address));
      assertThat(proxy.requests).containsOnly(origin.url() + "/demo/a.txt");
    }
    assertThat(cache.resolve("demo/a.txt")).hasBinaryContent(BYTES);
  }

  @Test
  void httpsAsksItsProxyForATunnel() throws Exception {
    try (var proxy = new ServerSocket(0, 1, Mirror.LOOPBACK.getAddress());
        Mirror origin = new Mirror(answers(404))) {
      var firstLine =
          new FutureTask<>(
              () -> {
                try (proxy;
                    var client = proxy.accept()) {
                  return new Scanner(client.getInputStream(), UTF_8).nextLine();
                }
              });
      new Thread(firstLine).start();
      Map<String, String> environment = Map.of("HTTPS_PROXY", "127.0.0.1:" + proxy.getLocalPort());
      assertThatThrownBy(() -> fetch("https://127.0.0.1:" + origin.port(), environment))
          .hasMessageContaining("through the proxy 127.0.0.1:");
      assertThat(firstLine.get()).startsWith("CONNECT 127.0.0.1:" + origin.port());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'localhost, example.org', false",
    ".example.org, false",
    "FILES.example.org:443, false",
    "*, false",
    "ample.org, true",
    "example.org:8443, true"
  })
  void noProxyExemptsHostsAndTheirSubdomains(String exempt, boolean proxied) {
    var variables = new ProxyVariables(Map.of("HTTPS_PROXY", "proxy:3128", "NO_PROXY", exempt));
    assertThat(variables.proxyFor(HttpUrl.get("https://files.example.org/a")).isPresent())
        .isEqualTo(proxied);
  }

  @Test
  void aBadCertificateStopsAtOnce(@TempDir Path keys) throws Exception {
    Path store = keys.resolve("server.p12");
    List<String> keytool = new ArrayList<>();
    keytool.add(Path.of(System.getProperty("java.home"), "bin/keytool").toString());
    String expired = "-genkeypair -keyalg EC -dname CN=localhost -startdate -9d -validity 1";
    keytool.addAll(List.of((expired + " -storepass secret -keystore").split(" ")));
    keytool.add(store.toString());
    assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
    char[] password = "secret".toCharArray();
    KeyManagerFactory managers = KeyManagerFactory.getInstance("PKIX");
    managers.init(KeyStore.getInstance(store.toFile(), password), password);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(managers.getKeyManagers(), null, null);
    HttpsServer server = HttpsServer.create(Mirror.LOOPBACK, 0);
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    try (Mirror mirror = new Mirror(server, sends(BYTES))) {
      assertThatThrownBy(() -> fetch("https://127.0.0.1:" + mirror.port(), Map.of()))
          .hasMessageContainingAll("certificate", "expired", "triptych data add");
    }
    assertThat(said).noneMatch(line -> line.contains("Trying again"));
    assertThat(cache).isEmptyDirectory();
  }

  @Test
  void progressGivesTheSizeAndTheTimeLeft() {
    AtomicLong clock = new AtomicLong();
    DownloadProgress progress = new DownloadProgress(10_000_000, clock::get, said::add);
    progress.add(1_000_000);
    clock.set(Duration.ofSeconds(4).toNanos());
    progress.add(1_000_000);
    assertThat(said).containsExactly("  2.0 of 10.0 MB, 16 s left");
  }
}
