package org.triptych.formats;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rows of JSON Lines, under a header of every key in the file. */
final class JsonRows implements Layout.Rows {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(Limits.NESTING).build())
          .build();

  private final String file;
  private final Lines lines;
  private final Map<String, Integer> columns;
  private @Nullable Row header;

  private JsonRows(String file, Lines lines, Map<String, Integer> columns, Row header) {
    this.file = file;
    this.lines = lines;
    this.columns = columns;
    this.header = header;
  }

  /** {@code lines} are at the file's start. Any line may bring a key, so it is read twice. */
  static Layout layout(Source source, Lines lines) {
    String file = source.name();
    List<String> names = new ArrayList<>();
    Map<String, Integer> columns = new HashMap<>();
    try (Lines all = new Lines(source)) {
      for (String line = all.next(); line != null; line = all.next()) {
        for (String name : object(line).orElse(Map.of()).keySet()) {
          if (columns.putIfAbsent(name, names.size()) == null) {
            names.add(name);
          }
        }
        if (names.size() > Limits.COLUMNS) {
          throw InputException.at(file, all.number(), "over " + Limits.COLUMNS + " different keys");
        }
      }
    }
    Row header = new Row(file, 1, names.toArray(String[]::new));
    InputException.require(
        header.width() > 0,
        file
            + " is not JSON Lines, which has one object on each line; jq -c '.[]' makes it from a"
            + " list of objects");
    try (Lines first = new Lines(source)) {
      return new Layout(
          "JSON Lines",
          Layout.top(new JsonRows(file, first, columns, header)),
          () -> new JsonRows(file, lines, columns, header));
    }
  }

  @Override
  public @Nullable Row next() {
    Row names = header;
    if (names != null) {
      header = null;
      return names;
    }
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (!line.isBlank()) {
        String[] cells = new String[columns.size()];
        Arrays.fill(cells, "");
        Optional<Map<String, String>> object = object(line);
        object
            .orElse(Map.of())
            .forEach((name, value) -> cells[columns.getOrDefault(name, 0)] = value);
        String fault =
            object.isEmpty()
                ? "expected one JSON object on the line, nested at most " + Limits.NESTING + " deep"
                : null;
        return new Row(file, lines.number(), cells, fault);
      }
    }
    return null;
  }

  /** A list or an object inside it stays JSON text. */
  private static Optional<Map<String, String>> object(String line) {
    Map<String, String> values = new LinkedHashMap<>();
    try (JsonParser json = JSON.createParser(line)) {
      // Python writes NaN for a missing value.
      json.enable(JsonParser.Feature.ALLOW_NON_NUMERIC_NUMBERS);
      boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
      while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
        String name = json.currentName();
        boolean nested = json.nextToken().isStructStart();
        values.put(
            name, nested ? text(json) : json.isNaN() ? "" : json.getValueAsString("").strip());
      }
      return isObject && json.nextToken() == null ? Optional.of(values) : Optional.empty();
    } catch (IOException malformed) {
      return Optional.empty();
    }
  }

  private static String text(JsonParser json) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator copy = JSON.createGenerator(text)) {
      copy.copyCurrentStructure(json);
    }
    return text.toString();
  }
}
