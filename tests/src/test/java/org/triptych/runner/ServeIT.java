package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.triptych.runner.Requests.addressOf;
import static org.triptych.runner.Requests.answerOn;
import static org.triptych.runner.Requests.await;
import static org.triptych.runner.Requests.raw;
import static org.triptych.runner.Requests.send;
import static org.triptych.runner.Requests.to;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.commands.Ran;
import org.triptych.formats.TestData;

/** A real server process with all three tools. */
class ServeIT {
  private static final String MARKUP = "<img src=x onerror=document.title=1>";
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir static Path folder;
  private static Process server;
  private static String address;

  @BeforeAll
  static void start() throws Exception {
    Cli.run(
        "itemcf",
        "train",
        "--ratings",
        TestData.bundled("ml-small-2016/ratings.csv.xz"),
        "--model",
        folder.resolve("model"));
    Files.writeString(
        folder.resolve("titles.csv"), "item,title\n260," + MARKUP + "\n1,Toy Story\n");
    Path faq =
        Files.writeString(
            folder.resolve("faq.csv"), "question,answer\n怎样升级系统," + MARKUP + "\n如何保存文件,按保存\n");
    Cli.spawn(
        folder.resolve("home"),
        "sentences",
        "index",
        "--corpus",
        faq,
        "--index",
        folder.resolve("index"));
    Cli.run("wordnet", "build", "--store", folder.resolve("store"));
    Cli.run(
        "wordnet",
        "index",
        "--store",
        folder.resolve("store"),
        "--content",
        TestData.bundled("content-sample/content.tsv"));
    server =
        Cli.start(
            folder.resolve("server"),
            "serve",
            "--port=0",
            "--model",
            folder.resolve("model"),
            "--titles",
            folder.resolve("titles.csv"),
            "--index",
            folder.resolve("index"),
            "--store",
            folder.resolve("store"));
    address = addressOf(server, folder.resolve("server"));
  }

  @AfterAll
  static void stop() {
    server.destroyForcibly();
  }

  private static HttpResponse<String> get(String path) throws Exception {
    return send(to(address + path));
  }

  private static HttpResponse<String> post(String path, String body) throws Exception {
    return send(to(address + path).POST(HttpRequest.BodyPublishers.ofString(body)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          recommend?user=7&n=3&explain|itemcf recommend --model @model --titles @titles.csv --user 7 --n 3 --explain
          recommend?items=1,260|itemcf recommend --model @model --titles @titles.csv --items 1,260
          recommend?user=--all|itemcf recommend --model @model --titles @titles.csv --user nobody
          similar?item=1&n=4|itemcf similar --model @model --titles @titles.csv --item 1 --n 4
          match?q=升级&method=tuned&explain=true|sentences match --index @index --method tuned --explain 升级
          match?q=升级&method=hybrid&top=1|sentences match --index @index --method hybrid --top 1 升级
          search?q=電車&q=寺院&method=tuned&top=3|wordnet search --store @store --method tuned --top 3 電車 寺院
          """)
  void aRouteAnswersWithItsCommandsJson(String route, String command) throws Exception {
    Ran printed =
        Cli.spawn(
            folder.resolve("home"),
            (Object[]) (command.replace("@", folder + "/") + " --format=json").split(" "));
    assertThat(get(route).body())
        .contains("rank")
        .isEqualTo(printed.out().replace("nobody", "--all"));
  }

  @Test
  void aBatchHasTheAnswerOfEachQuestion() throws Exception {
    assertThat(JSON.readTree(post("similar?n=2", "[\"1\", {\"item\": 260, \"n\": 1}]").body()))
        .containsExactly(
            JSON.readTree(get("similar?item=1&n=2").body()),
            JSON.readTree(get("similar?item=260&n=1").body()));
    assertThat(
            JSON.readTree(get("openapi.json").body())
                .at("/paths/~1match/get/parameters")
                .findValuesAsText("name"))
        .contains("q", "top", "method", "min-score");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          similar?item=nothing||400|no single item
          similar?item=1&n=0||400|n must be at least 1
          similar?item=1&n=many||400|not an int
          recommend?user=1&model=other||400|unknown parameter
          match?queries=questions.txt||400|unknown parameter
          match?q=%ff||400|UTF-8
          search||400|needs the parameter q
          recommend?all&n=9999||413|too much
          elsewhere||404|no such route
          match|{|400|not JSON
          match|[{"q": "好"}, {"q": null}]|400|a parameter is
          """)
  void aBadRequestGetsItsCause(String route, String body, int status, String cause)
      throws Exception {
    HttpResponse<String> answer = body == null ? get(route) : post(route, body);
    assertThat(answer.statusCode()).isEqualTo(status);
    assertThat(JSON.readTree(answer.body()).get("error").asText()).contains(cause);
  }

  @Test
  void aForeignHostAnOversizedBodyAndNonsenseAreRefused() throws Exception {
    assertThat(
            answerOn(
                raw(
                    address,
                    "GET /health HTTP/1.1\r\nHost: example.org\r\nConnection: close\r\n\r\n")))
        .startsWith("HTTP/1.1 403");
    assertThat(
            answerOn(
                raw(
                    address,
                    "POST /match HTTP/1.1\r\n"
                        + "Host: localhost\r\n"
                        + "Content-Length: 9999999\r\n"
                        + "Connection: close\r\n\r\n"
                        + "[")))
        .startsWith("HTTP/1.1 413");
    assertThat(answerOn(raw(address, "GET / HTTP/1.1\r\nno header\r\n\r\n")))
        .startsWith("HTTP/1.1 400")
        .contains("\"error\"");
    assertThat(
            post(
                    "match?"
                        + IntStream.range(0, 99)
                            .mapToObj(i -> "p" + i)
                            .collect(Collectors.joining("&")),
                    "[1]")
                .body())
        .contains("more parameters");
    assertThat(
            post("match?method=paper&explain=true&q=" + "%E5%A5%BD+".repeat(1980), "[{}, {}, {}]")
                .statusCode())
        .isEqualTo(413);
    assertThat(post("match", "[".repeat(100_000)).statusCode()).isEqualTo(400);
    assertThat(get("health").statusCode()).isEqualTo(200);
    assertThat(Cli.run("serve", "--host", "0.0.0.0", "--model", "none").err())
        .contains("a token is needed");
  }

  @Test
  void itNeedsItsTokenReloadsShedsLoadAndFinishesItsRequests() throws Exception {
    Path model = Files.copy(folder.resolve("model"), folder.resolve("replaced"));
    Path token = Files.writeString(folder.resolve("token"), "0123456789abcdef\n");
    Process own =
        Cli.start(
            folder.resolve("own"),
            "serve",
            "--port=0",
            "--model",
            model,
            "--token-file",
            token,
            "--queue=0");
    try {
      String url = addressOf(own, folder.resolve("own"));
      assertThat(send(to(url + "similar?item=1")).statusCode()).isEqualTo(401);
      assertThat(
              send(to(url + "health").method("HEAD", HttpRequest.BodyPublishers.noBody()))
                  .statusCode())
          .isEqualTo(401);
      UnaryOperator<HttpRequest.Builder> known =
          request -> request.header("Authorization", "Bearer 0123456789abcdef");
      Callable<Integer> neighbours =
          () -> {
            HttpResponse<String> answer = send(known.apply(to(url + "similar?item=1")));
            assertThat(answer.statusCode()).isEqualTo(200);
            return JSON.readTree(answer.body()).size();
          };
      Files.writeString(model, "Triptych itemcf model\ncut off");
      await(
          () ->
              neighbours.call() == 10
                  && send(known.apply(to(url + "health"))).body().contains("damaged"));
      Cli.run(
          "itemcf",
          "train",
          "--ratings",
          TestData.bundled("ml-small-2016/ratings.csv.xz"),
          "--model",
          model,
          "--k",
          3);
      await(() -> neighbours.call() == 3);

      List<Socket> unfinished = new ArrayList<>();
      for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
        unfinished.add(
            raw(
                url,
                "POST /similar HTTP/1.1\r\n"
                    + "Host: localhost\r\n"
                    + "Authorization: Bearer 0123456789abcdef\r\n"
                    + "Connection: close\r\n"
                    + "Content-Length: 3\r\n\r\n"
                    + "["));
      }
      Thread.sleep(1000);
      assertThat(send(known.apply(to(url + "similar?item=1"))).statusCode()).isEqualTo(503);
      assertThat(send(known.apply(to(url + "recommend?user=1"))).statusCode()).isEqualTo(200);
      own.destroy();
      Thread.sleep(300);
      for (Socket request : unfinished) {
        request.getOutputStream().write("1]".getBytes(UTF_8));
        assertThat(answerOn(request)).startsWith("HTTP/1.1 200").contains("rank");
      }
      assertThat(own.waitFor(30, TimeUnit.SECONDS)).isTrue();
    } finally {
      own.destroyForcibly();
    }
  }

  @Test
  void anIndexThatIsOverwrittenWithTextStaysInService() throws Exception {
    Path index = Files.copy(folder.resolve("index"), folder.resolve("overwritten"));
    Process own = Cli.start(folder.resolve("second"), "serve", "--port=0", "--index", index);
    try {
      String url = addressOf(own, folder.resolve("second"));
      String before = send(to(url + "match?q=debian")).body();
      Files.writeString(index, "oops\n");
      await(
          () ->
              JSON.readTree(send(to(url + "health")).body())
                  .at("/loaded/index/problem")
                  .isTextual());
      assertThat(send(to(url + "match?q=debian")).body()).contains("rank").isEqualTo(before);
    } finally {
      own.destroyForcibly();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {360, 1200})
  void thePageTriesEachToolAndTextStaysText(int width) throws Exception {
    try (Browser browser = new Browser(folder.resolve("browser" + width))) {
      browser.open(address, width, 800, "screen");
      for (List<String> trial :
          List.of(
              List.of("match", "升级", MARKUP),
              List.of("similar", "1", MARKUP),
              List.of("recommend", "7", "to the score"),
              List.of("search", "電車", "It has 電車"))) {
        browser.type("#" + trial.get(0) + " input", trial.get(1));
        browser.click("#" + trial.get(0) + " button");
        assertThat(browser.text("#" + trial.get(0) + " ol > li")).contains(trial.get(2));
      }
      assertThat(browser.run("return document.title + document.images.length").asText())
          .isEqualTo("Triptych0");
      assertThat(browser.cutOff()).isEmpty();
      assertThat(browser.barriers()).isEmpty();
    }
  }
}
