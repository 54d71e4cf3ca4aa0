package org.triptych.runner.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.triptych.commands.Route;
import org.triptych.commands.Server;
import org.triptych.commands.Tool;
import org.triptych.formats.InputException;
import org.triptych.system.Installation;

/** Says which handler a request goes to, and turns every failure into JSON. */
record Routes(
    List<Tool<?>> tools, List<Served<?>> served, Server.Settings settings, Consumer<String> log) {
  static final String JSON_TYPE = "application/json; charset=utf-8";

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Map<String, String> PAGE =
      Map.of("html", "text/html", "js", "text/javascript", "css", "text/css");

  void addTo(RoutesConfig app) {
    Gate gate = new Gate(settings);
    app.before(
        request -> {
          request
              .contentType(JSON_TYPE)
              .header("X-Content-Type-Options", "nosniff")
              .header("Cache-Control", "no-store")
              .header(
                  "Content-Security-Policy",
                  "default-src 'self'; img-src data:; frame-ancestors 'none'");
          gate.requireOwnHost(request);
          // The page holds no data, and is where a person types the token.
          if (PAGE.keySet().stream().map(Routes::pagePath).noneMatch(request.path()::equals)) {
            gate.requireToken(request);
          }
        });
    PAGE.forEach(
        (ending, type) ->
            app.get(
                pagePath(ending),
                request ->
                    request
                        .contentType(type + "; charset=utf-8")
                        .result(
                            requireNonNull(Routes.class.getResourceAsStream("page." + ending)))));
    List<Endpoint<?>> endpoints = served.stream().flatMap(Endpoint::of).toList();
    ObjectNode description =
        OpenApi.of(
            endpoints.stream().<Route<?>>map(Endpoint::route).toList(),
            settings.token().isPresent());
    app.get("/openapi.json", request -> json(request, description));
    app.get("/health", request -> json(request, health()));
    for (Endpoint<?> endpoint : endpoints) {
      Lane lane = new Lane(settings.queue());
      app.get("/" + endpoint.route().path(), request -> answer(endpoint, lane, request, false));
      app.post("/" + endpoint.route().path(), request -> answer(endpoint, lane, request, true));
    }
    explainFailures(app);
  }

  private static String pagePath(String ending) {
    return ending.equals("html") ? "/" : "/page." + ending;
  }

  private void explainFailures(RoutesConfig app) {
    app.exception(
        io.javalin.http.HttpResponseException.class,
        (e, request) ->
            refuse(
                request,
                e.getStatus() == Refusal.WRONG_METHOD
                    ? new Refusal(
                        Refusal.WRONG_METHOD, "ask with GET, or POST a batch of questions")
                    : unknown(request.path())));
    app.exception(Refusal.class, (e, request) -> refuse(request, e));
    app.exception(
        InputException.class,
        (e, request) ->
            refuse(request, new Refusal(Refusal.BAD_REQUEST, String.valueOf(e.getMessage()))));
    app.exception(
        IOException.class,
        (e, request) ->
            refuse(request, new Refusal(Refusal.BAD_REQUEST, "the request was cut off")));
    app.exception(
        Exception.class,
        (e, request) -> {
          log.accept(request.path() + " failed: " + e);
          refuse(request, new Refusal(500, "the server failed; its log has the cause"));
        });
  }

  private static void answer(Endpoint<?> endpoint, Lane lane, Context request, boolean batch)
      throws IOException, InterruptedException {
    lane.admit(
        () -> {
          // A client that sends slowly must not hold a core.
          List<Map<String, List<String>>> questions = endpoint.questions(request, batch);
          lane.onACore(() -> endpoint.answer(questions, batch, request));
        });
  }

  private static void json(Context request, ObjectNode document) throws IOException {
    request.result(JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(document));
  }

  private ObjectNode health() {
    ObjectNode health =
        JSON.createObjectNode().put("status", "ok").put("version", Installation.version());
    ObjectNode loaded = health.putObject("loaded");
    for (Served<?> each : served) {
      ObjectNode tool =
          loaded
              .putObject(each.tool().name())
              .put("holds", each.description())
              .put("since", each.state().since().toString())
              .put("problem", each.state().problem().orElse(null));
      ArrayNode routes = tool.putArray("routes");
      each.tool().routes().forEach(route -> routes.add("/" + route.path()));
    }
    return health;
  }

  private Refusal unknown(String path) {
    return new Refusal(
        Refusal.NOT_FOUND,
        tools.stream()
            .filter(
                tool -> tool.routes().stream().anyMatch(route -> path.equals("/" + route.path())))
            .findFirst()
            .map(tool -> "no " + tool.name() + " is loaded; start the server with --" + tool.name())
            .orElse("there is no such route; /openapi.json lists them"));
  }

  private static void refuse(Context request, Refusal refusal) {
    switch (refusal.status) {
      case Refusal.BUSY -> request.header("Retry-After", "1");
      case Refusal.NO_TOKEN -> request.header("WWW-Authenticate", "Bearer");
      case Refusal.WRONG_METHOD -> request.header("Allow", "GET, POST");
      default -> {}
    }
    request
        .status(refusal.status)
        .contentType(JSON_TYPE)
        .result(error(String.valueOf(refusal.getMessage())));
  }

  static byte[] error(String cause) {
    return (JSON.createObjectNode().put("error", cause) + "\n").getBytes(UTF_8);
  }
}
