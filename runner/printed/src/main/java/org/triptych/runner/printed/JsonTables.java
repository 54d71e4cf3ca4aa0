package org.triptych.runner.printed;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.Limits;

/**
 * The table of a JSON document: its one list of records, an object of such records, or the one
 * object.
 */
final class JsonTables {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(Limits.NESTING).build())
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  /**
   * A value as it was written: {@code text} for a single one, else its {@code members}, which a
   * list names by number.
   */
  private record Value(
      long line, @Nullable String text, Map<String, Value> members, boolean isList) {
    boolean isObject() {
      return text == null && !isList;
    }

    boolean holdsRecords() {
      return !members.isEmpty() && members.values().stream().allMatch(Value::isObject);
    }

    /** Its single values, with a point between the keys that lead to each. */
    Map<String, String> flat() {
      Map<String, String> flat = new LinkedHashMap<>();
      members.forEach(
          (key, member) -> {
            if (member.isObject()) {
              member.flat().forEach((inner, cell) -> flat.put(key + "." + inner, cell));
            } else if (!member.holdsRecords()) {
              flat.put(
                  key,
                  member.text != null
                      ? member.text
                      : member.members.values().stream()
                          .map(each -> Objects.toString(each.text, "…"))
                          .collect(Collectors.joining(", ", "[", "]")));
            }
          });
      return flat;
    }

    Map<String, Value> lists(String name) {
      Map<String, Value> lists = new LinkedHashMap<>();
      if (isList && holdsRecords()) {
        lists.put(name, this);
      }
      if (isObject()) {
        members.forEach(
            (key, member) -> lists.putAll(member.lists(name.isEmpty() ? key : name + "." + key)));
      }
      return lists;
    }
  }

  private JsonTables() {}

  /**
   * Several values in a row, as in JSON Lines, are one list. {@code wanted} columns may show that
   * the object itself is meant.
   */
  static List<FoundTable> of(String file, String text, Collection<String> wanted) {
    List<Value> values = new ArrayList<>();
    try (JsonParser json = JSON.createParser(text)) {
      while (json.nextToken() != null) {
        values.add(value(json));
      }
    } catch (IOException e) {
      throw InputException.at(
          file,
          e instanceof JsonProcessingException fault && fault.getLocation() != null
              ? fault.getLocation().getLineNr()
              : 1,
          "this is not JSON, or is nested over "
              + Limits.NESTING
              + " deep: "
              + String.valueOf(e.getMessage()).replaceFirst("(?s)(:| \\(|\\n).*", ""));
    }
    Value top = values.get(0);
    if (values.size() > 1
        || (top.isObject() && !wanted.isEmpty() && top.flat().keySet().containsAll(wanted))) {
      return List.of(table("", values, List.of()));
    }
    if (!top.lists("").isEmpty()) {
      return top.lists("").entrySet().stream()
          .map(
              list ->
                  table(list.getKey(), List.copyOf(list.getValue().members.values()), List.of()))
          .toList();
    }
    InputException.require(top.isObject(), file + " has neither an object nor a list of objects");
    return List.of(
        top.holdsRecords()
            ? table("", List.copyOf(top.members.values()), List.copyOf(top.members.keySet()))
            : table("", values, List.of()));
  }

  private static FoundTable table(String caption, List<Value> records, List<String> names) {
    List<Map<String, String>> flat = records.stream().map(Value::flat).toList();
    List<String> keys = flat.stream().flatMap(each -> each.keySet().stream()).distinct().toList();
    int labels = names.isEmpty() ? 0 : 1;
    List<PrintedTable.Row> rows =
        IntStream.range(0, records.size())
            .mapToObj(
                at ->
                    new PrintedTable.Row(
                        records.get(at).line,
                        "",
                        Stream.concat(
                                names.isEmpty() ? Stream.empty() : Stream.of(names.get(at)),
                                keys.stream().map(key -> flat.get(at).getOrDefault(key, "")))
                            .toList()))
            .toList();
    int text =
        labels
            + (int)
                keys.stream()
                    .takeWhile(
                        key ->
                            flat.stream()
                                .anyMatch(
                                    each ->
                                        Cell.read(each.getOrDefault(key, "")).kind()
                                            == Cell.Kind.TEXT))
                    .count();
    return new FoundTable(
        caption,
        () ->
            new PrintedTable(
                caption,
                Math.max(text, records.size() > 1 && keys.size() > 1 ? 1 : 0),
                Stream.concat(
                        Collections.nCopies(labels, List.<String>of()).stream(),
                        keys.stream().map(List::of))
                    .toList(),
                List.of(),
                rows,
                List.of(),
                false));
  }

  private static Value value(JsonParser json) throws IOException {
    long line = json.currentTokenLocation().getLineNr();
    if (!json.currentToken().isStructStart()) {
      return new Value(line, json.getText().strip(), Map.of(), false);
    }
    boolean isList = json.currentToken() == JsonToken.START_ARRAY;
    Map<String, Value> members = new LinkedHashMap<>();
    while (!json.nextToken().isStructEnd()) {
      String key = isList ? Integer.toString(members.size()) : json.currentName();
      if (!isList) {
        json.nextToken();
      }
      members.put(key, value(json));
    }
    return new Value(line, null, members, isList);
  }
}
