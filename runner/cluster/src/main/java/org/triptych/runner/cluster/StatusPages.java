package org.triptych.runner.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.Map;
import java.util.regex.Pattern;

/** The web pages on which a service reports its state. */
record StatusPages(Routing route, String site, Map<String, String> headers) {
  static final int PATIENCE_MILLIS = 5000;

  private static final ObjectMapper JSON = new ObjectMapper();

  JsonNode json(String path) throws IOException {
    return parse(read(path));
  }

  static JsonNode parse(String json) throws IOException {
    try {
      return JSON.readTree(json);
    } catch (JsonProcessingException e) {
      throw notReady();
    }
  }

  /** One of the service's JMX beans. */
  JsonNode bean(String name) throws IOException {
    return json("/jmx?qry=" + name).path("beans").path(0);
  }

  /** The pattern's group, for what a service shows only as HTML. */
  String inHtml(String path, String pattern) throws IOException {
    return Pattern.compile(pattern)
        .matcher(read(path))
        .results()
        .map(match -> match.group(1))
        .findFirst()
        .orElseThrow(StatusPages::notReady);
  }

  private String read(String path) throws IOException {
    URLConnection connection = route.to(new URL(site + path)).openConnection();
    connection.setConnectTimeout(PATIENCE_MILLIS);
    connection.setReadTimeout(PATIENCE_MILLIS);
    connection.setRequestProperty("Accept", "application/json, */*;q=0.1");
    headers.forEach(connection::setRequestProperty);
    try (InputStream page = connection.getInputStream()) {
      return new String(page.readAllBytes(), UTF_8);
    }
  }

  static String text(JsonNode value) throws IOException {
    requireReady(value.isTextual());
    return value.asText();
  }

  static int count(JsonNode value) throws IOException {
    requireReady(value.isInt());
    return value.asInt();
  }

  static void requireReady(boolean ready) throws IOException {
    if (!ready) {
      throw notReady();
    }
  }

  private static IOException notReady() {
    return new IOException("it is still starting, or is another service");
  }
}
