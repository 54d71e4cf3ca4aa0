package org.triptych.documents;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.formats.Spelling;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Finds the line of a fault in a YAML file. Jackson only knows where the block around it ends. */
public final class Places {
  private final Source source;
  private final Optional<Node> top;

  public Places(Source source) {
    this.source = source;
    top = compose(source);
  }

  private static Optional<Node> compose(Source source) {
    try (Reader text = source.text()) {
      return Optional.ofNullable(new Yaml().compose(text));
    } catch (IOException | YAMLException unreadable) {
      return Optional.empty();
    }
  }

  /**
   * A fault at the end of a path, or as far along it as the file goes.
   *
   * @param path keys; and in a list an item's index, its name or the item itself
   */
  public InputException fault(List<?> path, String problem) {
    Optional<Node> node = top;
    int line = 1;
    for (Object step : path) {
      Optional<NodeTuple> child = node.flatMap(parent -> child(parent, step));
      line = child.map(found -> line(found.getKeyNode())).orElse(line);
      node = child.map(NodeTuple::getValueNode);
    }
    return InputException.at(source.name(), line, problem);
  }

  private static Optional<NodeTuple> child(Node parent, Object step) {
    if (parent instanceof SequenceNode list) {
      return IntStream.range(0, list.getValue().size())
          .filter(i -> step.equals(i) || step.equals(name(list.getValue().get(i))))
          .mapToObj(i -> new NodeTuple(list.getValue().get(i), list.getValue().get(i)))
          .findFirst();
    }
    return entries(parent).stream()
        .filter(entry -> step.equals(name(entry.getKeyNode())))
        .findFirst();
  }

  private static List<NodeTuple> entries(Node node) {
    return node instanceof MappingNode map ? map.getValue() : List.of();
  }

  private static String name(Node node) {
    return node instanceof ScalarNode text
        ? text.getValue()
        : node instanceof MappingNode
            ? child(node, "name").map(entry -> name(entry.getValueNode())).orElse("")
            : "";
  }

  private static int line(Node node) {
    return node.getStartMark().getLine() + 1;
  }

  /** The first key that its record does not have. It often explains why another is missing. */
  Optional<InputException> unknownKey(ObjectMapper mapper, Class<?> type) {
    return top.flatMap(node -> unknownKeys(mapper, node, mapper.constructType(type)).findFirst());
  }

  private Stream<InputException> unknownKeys(ObjectMapper mapper, Node node, JavaType type) {
    if (type.isContainerType()) {
      return (node instanceof SequenceNode list
              ? list.getValue().stream()
              : entries(node).stream().map(NodeTuple::getValueNode))
          .flatMap(item -> unknownKeys(mapper, item, type.getContentType()));
    }
    if (!type.isRecordType()
        || type.getRawClass()
            .isAnnotationPresent(com.fasterxml.jackson.annotation.JsonIgnoreProperties.class)) {
      return Stream.empty();
    }
    Map<String, JavaType> known =
        mapper.getDeserializationConfig().introspect(type).findProperties().stream()
            .collect(
                Collectors.toMap(
                    BeanPropertyDefinition::getName, BeanPropertyDefinition::getPrimaryType));
    return entries(node).stream()
        .flatMap(
            entry -> {
              String key = name(entry.getKeyNode());
              JavaType inner = known.get(key);
              return inner != null
                  ? unknownKeys(mapper, entry.getValueNode(), inner)
                  : Stream.of(
                      InputException.at(
                          source.name(),
                          line(entry.getKeyNode()),
                          Spelling.unknown("key", key, known.keySet())));
            });
  }
}
