package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.triptych.system.Tools;

/** A real, headless Chromium that can reach only loopback, driven through WebDriver. */
public final class Browser implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpClient http = HttpClient.newHttpClient();
  private final Process driver;
  private String address = "";

  public Browser(Path profile) throws Exception {
    Tools.require("chromedriver");
    driver =
        new ProcessBuilder("chromedriver", "--port=0")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    address =
        "http://127.0.0.1:"
            + driver
                .inputReader()
                .lines()
                .filter(line -> line.contains("successfully on port"))
                .findFirst()
                .orElseThrow()
                .replaceAll("\\D", "")
            + "/session";
    List<String> options =
        List.of(
            "--headless",
            "--no-sandbox",
            "--disable-gpu",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--user-data-dir=" + profile);
    address +=
        "/"
            + post(
                    "",
                    Map.of(
                        "capabilities",
                        Map.of(
                            "alwaysMatch",
                            Map.of(
                                "timeouts",
                                Map.of("script", 120_000),
                                "goog:chromeOptions",
                                Map.of("args", options)))))
                .get("sessionId")
                .asText();
  }

  private JsonNode post(String path, Object body) throws Exception {
    HttpResponse<String> answer =
        http.send(
            HttpRequest.newBuilder(URI.create(address + path))
                .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body)))
                .build(),
            HttpResponse.BodyHandlers.ofString());
    assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
    return JSON.readTree(answer.body()).get("value");
  }

  /** {@code media} is screen or print. */
  public void open(String page, int width, int height, String media) throws Exception {
    post(
        "/goog/cdp/execute",
        Map.of(
            "cmd",
            "Emulation.setDeviceMetricsOverride",
            "params",
            Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false)));
    post(
        "/goog/cdp/execute",
        Map.of("cmd", "Emulation.setEmulatedMedia", "params", Map.of("media", media)));
    post("/url", Map.of("url", page));
  }

  /** Runs the body of a function. A promise that it returns is awaited. */
  public JsonNode run(String script) throws Exception {
    return post("/execute/sync", Map.of("script", script, "args", List.of()));
  }

  /** Waits for an element, and returns its address. */
  private String find(String selector) throws Exception {
    post("/timeouts", Map.of("implicit", 20_000));
    return "/element/"
        + post("/element", Map.of("using", "css selector", "value", selector))
            .elements()
            .next()
            .asText();
  }

  public void type(String selector, String text) throws Exception {
    post(find(selector) + "/value", Map.of("text", text));
  }

  public void click(String selector) throws Exception {
    post(find(selector) + "/click", Map.of());
  }

  public String text(String selector) throws Exception {
    find(selector);
    return run("return document.querySelector(" + JSON.writeValueAsString(selector) + ").innerText")
        .asText();
  }

  /** Whatever reaches beyond the page, its own box, or the picture that it is in. */
  public List<String> cutOff() throws Exception {
    return JSON.readerForListOf(String.class)
        .readValue(
            run(
                """
                      const width = document.documentElement.clientWidth;
                      return [...document.querySelectorAll('body *:not(svg *), svg text')].filter(each => {
                        const box = each.getBoundingClientRect();
                        const frame = each.ownerSVGElement ? each.ownerSVGElement.getBoundingClientRect() : {left: 0, right: width};
                        const scrolls = each instanceof HTMLElement && !each.matches('input') && each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1;
                        if (each.closest('.scroll') && getComputedStyle(each.closest('.scroll')).overflowX == 'auto') {
                  // The reader can scroll to it.
                  return each.matches('.scroll') ? box.right > width + 1 : scrolls;
                }
                return box.width > 0 && (box.right > frame.right + 1 || box.left < frame.left - 1 || scrolls);
                      }).slice(0, 10).map(each => each.tagName + ' ' + each.textContent.slice(0, 80));
                """));
  }

  /** What axe-core, the accessibility checker, finds wrong. */
  public List<String> barriers() throws Exception {
    try (InputStream axe = Browser.class.getResourceAsStream("/axe.min.js")) {
      return JSON.readerForListOf(String.class)
          .readValue(
              run(
                  new String(axe.readAllBytes(), UTF_8)
                      + ";return window.axe.run({resultTypes: ['violations']}).then(found =>"
                      + " found.violations.map(each => each.id + ' ' + each.nodes[0].html.slice(0,"
                      + " 200)))"));
    }
  }

  @Override
  public void close() {
    driver.descendants().forEach(ProcessHandle::destroyForcibly);
    driver.destroyForcibly().onExit().join();
  }
}
