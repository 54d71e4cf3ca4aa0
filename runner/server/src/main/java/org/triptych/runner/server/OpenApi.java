package org.triptych.runner.server;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.triptych.commands.Route;
import org.triptych.system.Installation;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;

/** Describes the routes from the options of their questions. */
final class OpenApi {
  private static final String JSON = "application/json";

  private OpenApi() {}

  static ObjectNode of(List<Route<?>> routes, boolean token) {
    ObjectNode document = JsonNodeFactory.instance.objectNode().put("openapi", "3.0.3");
    document.putObject("info").put("title", "Triptych").put("version", Installation.version());
    ObjectNode paths = document.putObject("paths");
    answers(
            paths
                .putObject("/health")
                .putObject("get")
                .put("operationId", "health")
                .put("summary", "What is loaded"),
            "Each tool, with its routes and any problem with its newest file")
        .put("type", "object");
    answers(
            paths
                .putObject("/openapi.json")
                .putObject("get")
                .put("operationId", "openapi")
                .put("summary", "This document"),
            "This document")
        .put("type", "object");
    routes.forEach(route -> describe(route, paths.putObject("/" + route.path())));
    ObjectNode components = document.putObject("components");
    ObjectNode schemas = components.putObject("schemas");
    schemas
        .putObject("Rows")
        .put("type", "array")
        .putObject("items")
        .put("type", "object")
        .put("description", "A row by column name; an empty cell is null");
    schemas
        .putObject("Error")
        .put("type", "object")
        .putObject("properties")
        .putObject("error")
        .put("type", "string");
    if (token) {
      components
          .putObject("securitySchemes")
          .putObject("token")
          .put("type", "http")
          .put("scheme", "bearer");
      document.putArray("security").addObject().putArray("token");
    }
    return document;
  }

  private static void describe(Route<?> route, ObjectNode path) {
    path.putPOJO("x-page", route.page());
    ObjectNode get =
        path.putObject("get").put("operationId", route.path()).put("summary", route.page().title());
    ObjectNode post =
        path.putObject("post")
            .put("operationId", route.path() + "Batch")
            .put(
                "summary",
                route.page().title() + ", for up to " + Endpoint.MOST_QUESTIONS + " questions");
    ArrayNode parameters = get.putArray("parameters");
    ObjectNode fields =
        post.putObject("requestBody")
            .put("required", true)
            .putObject("content")
            .putObject(JSON)
            .putObject("schema")
            .put("type", "array")
            .put("maxItems", Endpoint.MOST_QUESTIONS)
            .putObject("items")
            .put("type", "object")
            .putObject("properties");
    QuestionParser.parameters(new CommandLine(route.question().get()))
        .forEach(
            (name, option) -> {
              ObjectNode schema = schema(option);
              parameters
                  .addObject()
                  .put("name", name)
                  .put("in", "query")
                  .put("required", option.required() || option.isPositional())
                  .put(
                      "description",
                      QuestionParser.inRequestTerms(String.join(" ", option.description())))
                  .set("schema", schema);
              fields.set(name, schema);
            });
    answers(
            get,
            "What 'triptych "
                + route.command()
                + " --format json' prints. Its warnings are in the header "
                + Endpoint.NOTES
                + ", percent-encoded")
        .put("$ref", "#/components/schemas/Rows");
    answers(post, "The rows of each question, in order")
        .put("type", "array")
        .putObject("items")
        .put("$ref", "#/components/schemas/Rows");
  }

  private static ObjectNode schema(ArgSpec option) {
    Class<?> type = option.auxiliaryTypes()[0];
    ObjectNode schema = JsonNodeFactory.instance.objectNode();
    ObjectNode one =
        option.isMultiValue() ? schema.put("type", "array").putObject("items") : schema;
    one.put(
        "type",
        type == int.class
            ? "integer"
            : type == boolean.class
                ? "boolean"
                : type == double.class || type == Double.class ? "number" : "string");
    if (type.isEnum()) {
      ArrayNode choices = one.putArray("enum");
      Stream.of(type.getEnumConstants())
          .forEach(choice -> choices.add(choice.toString().toLowerCase(Locale.ROOT)));
    }
    return schema;
  }

  /** Adds an operation's responses, and returns the schema of its good one to be filled. */
  private static ObjectNode answers(ObjectNode operation, String good) {
    ObjectNode responses = operation.putObject("responses");
    ObjectNode schema = response(responses, "200", good);
    response(responses, "4XX", "A bad, unknown, forbidden or oversized request")
        .put("$ref", "#/components/schemas/Error");
    response(responses, "503", "The server is busy").put("$ref", "#/components/schemas/Error");
    return schema;
  }

  private static ObjectNode response(ObjectNode responses, String status, String description) {
    return responses
        .putObject(status)
        .put("description", description)
        .putObject("content")
        .putObject(JSON)
        .putObject("schema");
  }
}
