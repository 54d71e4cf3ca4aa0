package org.triptych.runner.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jetty.util.MultiMap;
import org.eclipse.jetty.util.UrlEncoded;
import org.triptych.commands.Output;
import org.triptych.commands.Question;
import org.triptych.commands.Route;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;

/** Answers the requests of one route. */
record Endpoint<T>(Route<T> route, Served<T> served) {
  static final String NOTES = "Triptych-Notes";
  static final int MOST_BYTES = 1 << 20;
  static final int MOST_QUESTIONS = 1000;

  private static final int MOST_ROWS = 100_000;

  /** Proxies refuse an answer whose headers pass 4 KB. */
  private static final int MOST_NOTE_BYTES = 3500;

  private static final int MOST_PARAMETERS = 32;
  private static final int MOST_ANSWER_CHARACTERS = 16 << 20;
  private static final Duration LONGEST_UPLOAD = Duration.ofSeconds(15);
  private static final Duration LONGEST_BATCH = Duration.ofSeconds(20);
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
          .build();

  static <T> Stream<Endpoint<?>> of(Served<T> served) {
    return served.tool().routes().stream().map(route -> new Endpoint<>(route, served));
  }

  /**
   * A request's questions: one for GET, and for POST those of its body, each on top of the
   * address's parameters.
   */
  List<Map<String, List<String>>> questions(Context request, boolean batch) throws IOException {
    Map<String, List<String>> shared = inAddress(request);
    if (!batch) {
      return List.of(shared);
    }
    byte[] body =
        request.req().getContentLengthLong() > MOST_BYTES
            ? new byte[MOST_BYTES + 1]
            : read(request.bodyInputStream());
    Refusal.unless(
        body.length <= MOST_BYTES, Refusal.TOO_LARGE, "the body is over 1 MB; divide the batch");
    JsonNode all;
    try {
      all = JSON.readTree(body);
    } catch (IOException e) {
      throw new InputException(
          "the body is not JSON: " + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
          e);
    }
    InputException.require(
        all.isArray(),
        "the body is a JSON array of questions, such as [{\"" + mainParameter() + "\": \"...\"}]");
    Refusal.unless(
        all.size() <= MOST_QUESTIONS,
        Refusal.TOO_LARGE,
        "a batch has at most " + MOST_QUESTIONS + " questions");
    List<Map<String, List<String>>> questions = new ArrayList<>();
    for (JsonNode question : all) {
      Map<String, List<String>> parameters = new LinkedHashMap<>(shared);
      if (question.isObject()) {
        question
            .properties()
            .forEach(field -> parameters.put(field.getKey(), texts(field.getValue())));
      } else {
        parameters.put(mainParameter(), texts(question));
      }
      questions.add(parameters);
    }
    return questions;
  }

  /** A body that trickles in would keep its place in the queue for ever. */
  private static byte[] read(InputStream body) throws IOException {
    Instant deadline = Instant.now().plus(LONGEST_UPLOAD);
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    byte[] part = new byte[8192];
    for (int size = body.read(part);
        size >= 0 && all.size() <= MOST_BYTES;
        size = body.read(part)) {
      InputException.require(
          Instant.now().isBefore(deadline),
          "the body took over " + LONGEST_UPLOAD.toSeconds() + " s to arrive");
      all.write(part, 0, size);
    }
    return all.toByteArray();
  }

  private String mainParameter() {
    return route.page().fields().get(0);
  }

  /** Javalin would drop a parameter that it cannot decode. */
  private static Map<String, List<String>> inAddress(Context request) {
    String query = Objects.requireNonNullElse(request.queryString(), "");
    MultiMap<String> parameters = new MultiMap<>();
    try {
      UrlEncoded.decodeUtf8To(query, 0, query.length(), parameters);
    } catch (IllegalArgumentException e) {
      throw new InputException("the address is not percent-encoded UTF-8", e);
    }
    InputException.require(
        parameters.size() <= MOST_PARAMETERS,
        "the address has more parameters than any route takes");
    return parameters;
  }

  private static List<String> texts(JsonNode value) {
    List<String> texts = new ArrayList<>();
    for (JsonNode each : value.isArray() ? value : List.of(value)) {
      InputException.require(
          each.isValueNode() && !each.isNull(),
          "a parameter is a text, a number, true or false, or a list of those");
      texts.add(each.asText());
    }
    return texts;
  }

  /** One model or index answers a whole batch, though another may be loaded meanwhile. */
  void answer(List<Map<String, List<String>>> questions, boolean batch, Context request)
      throws IOException {
    T loaded = served.state().loaded();
    Instant deadline = Instant.now().plus(LONGEST_BATCH);
    Set<String> notes = new LinkedHashSet<>();
    List<String> answers = new ArrayList<>();
    long rows = 0;
    long characters = 0;
    for (Map<String, List<String>> parameters : questions) {
      String place = batch ? "question " + (answers.size() + 1) + ": " : "";
      Refusal.unless(
          Instant.now().isBefore(deadline),
          Refusal.TOO_LARGE,
          place + "the batch takes over " + LONGEST_BATCH.toSeconds() + " s; divide it");
      try {
        Question<T> question = QuestionParser.parse(route, parameters);
        Refusal.unless(
            rows + question.size(loaded) <= MOST_ROWS,
            Refusal.TOO_LARGE,
            "that is too much for one request; ask for fewer rows or keywords");
        ResultTable table = question.answer(loaded, notes::add);
        rows += table.rows().size();
        // Rows repeat the question and the stored texts, so a few can be long.
        characters +=
            table.rows().stream()
                .flatMap(List::stream)
                .mapToLong(cell -> cell instanceof String text ? text.length() : 1)
                .sum();
        Refusal.unless(
            characters <= MOST_ANSWER_CHARACTERS,
            Refusal.TOO_LARGE,
            "the answer is too much text; ask for fewer rows or keywords");
        StringWriter text = new StringWriter();
        Output.json(table, new PrintWriter(text));
        answers.add(text.toString());
      } catch (InputException e) {
        throw new Refusal(
            Refusal.BAD_REQUEST,
            place + QuestionParser.inRequestTerms(String.valueOf(e.getMessage())));
      } catch (Refusal e) {
        throw new Refusal(e.status, place + e.getMessage());
      }
    }
    if (!notes.isEmpty()) {
      request.header(NOTES, header(notes));
    }
    request.result(
        (batch ? "[" + String.join(",", answers) + "]\n" : answers.get(0)).getBytes(UTF_8));
  }

  /** Whole notes, as many as fit, and the number of the others. */
  private static String header(Set<String> notes) {
    List<String> kept = new ArrayList<>();
    int bytes = 0;
    for (String note : notes) {
      String line = encoded(QuestionParser.inRequestTerms(note));
      if (bytes + line.length() <= MOST_NOTE_BYTES) {
        kept.add(line);
        bytes += line.length() + "%0A".length();
      }
    }
    if (kept.size() < notes.size()) {
      kept.add(encoded("Notes that there is no room for: " + (notes.size() - kept.size()) + "."));
    }
    return String.join("%0A", kept);
  }

  private static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
