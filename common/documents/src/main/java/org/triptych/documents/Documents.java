package org.triptych.documents;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.cfg.MapperBuilder;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.AtomicFile;
import org.triptych.formats.InputException;
import org.triptych.formats.Limits;
import org.triptych.formats.Source;
import org.triptych.formats.Spelling;

/** Reads and writes records as YAML and JSON, with snake_case keys. An absent list is empty. */
public final class Documents {
  private static final StreamReadConstraints NESTING =
      StreamReadConstraints.builder().maxNestingDepth(Limits.NESTING).build();
  private static final ObjectMapper YAML =
      configure(
          YAMLMapper.builder(
              new YAMLAnchorReplayingFactory(
                  YAMLFactory.builder()
                      .streamReadConstraints(NESTING)
                      .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                      .build(),
                  null)));
  private static final ObjectMapper JSON =
      configure(JsonMapper.builder(JsonFactory.builder().streamReadConstraints(NESTING).build()));

  private Documents() {}

  private static ObjectMapper configure(MapperBuilder<?, ?> builder) {
    JsonSetter.Value emptyIfAbsent = JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY, Nulls.FAIL);
    builder.withConfigOverride(List.class, list -> list.setSetterInfo(emptyIfAbsent));
    builder.withConfigOverride(Map.class, map -> map.setSetterInfo(emptyIfAbsent));
    return builder
        .addModule(Scalars.module())
        .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
        .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
        .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
        .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
        .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
        .defaultPropertyInclusion(
            JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
        .build();
  }

  public static <T> T read(Source source, Class<T> type) {
    return read(source, source.hasExtension(".json") ? JSON : YAML, type);
  }

  private static <T> T read(Source source, ObjectMapper mapper, Class<T> type) {
    try (Reader in = source.text()) {
      T document = mapper.readValue(in, type);
      InputException.require(document != null, source.name() + " is empty");
      return document;
    } catch (JsonProcessingException e) {
      for (Throwable cause : Throwables.getCausalChain(e)) {
        if (cause instanceof CharacterCodingException) {
          throw new InputException(source.name() + " is not UTF-8 text; save it as that", e);
        }
      }
      if (e instanceof JsonMappingException misfit
          && mapper.equals(YAML)
          && !(Throwables.getRootCause(e)
                  instanceof com.fasterxml.jackson.core.JacksonException root
              && !(root instanceof JsonMappingException))) {
        Places places = new Places(source);
        List<Object> path =
            misfit.getPath().stream()
                .map(
                    step ->
                        Objects.<Object>requireNonNullElse(step.getFieldName(), step.getIndex()))
                .toList();
        throw places.unknownKey(YAML, type).orElseGet(() -> places.fault(path, describe(e)));
      }
      throw InputException.at(
          source.name(), e.getLocation() == null ? 1 : e.getLocation().getLineNr(), describe(e));
    } catch (IOException e) {
      throw source.failure(e);
    }
  }

  /** Reads a file that Triptych stored, in this version of its format or an earlier one. */
  public static <T> T readStored(Path file, Class<T> type, int format) {
    formatOf(file, format);
    return read(Source.of(file), type);
  }

  /** The version of a stored file's format, which must not be later than {@code newest}. */
  public static int formatOf(Path file, int newest) {
    int stored = read(Source.of(file), Version.class).format();
    InputException.require(
        stored >= 1 && stored <= newest,
        file
            + " has format version "
            + stored
            + ", and this Triptych reads up to version "
            + newest
            + "; upgrade it");
    return stored;
  }

  /** Reads a stored file of an earlier format, whose tree {@code upgrade} brings to today's. */
  public static <T> T readUpgraded(Path file, Class<T> type, Consumer<ObjectNode> upgrade) {
    ObjectNode tree = read(Source.of(file), ObjectNode.class);
    upgrade.accept(tree);
    try {
      return read(Source.ofText(file.toString(), JSON.writeValueAsString(tree)), JSON, type);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  @com.fasterxml.jackson.annotation.JsonIgnoreProperties(ignoreUnknown = true)
  private record Version(@JsonProperty(required = true) int format) {}

  /** Writes JSON, atomically. */
  public static void write(Path file, Object document) throws IOException {
    AtomicFile.write(file, partial -> Files.writeString(partial, json(document)));
  }

  public static String yaml(Object document) throws IOException {
    return YAML.writeValueAsString(document);
  }

  private static String describe(JsonProcessingException problem) {
    if (Throwables.getRootCause(problem) instanceof StreamConstraintsException) {
      return "it is nested more than " + Limits.NESTING + " deep";
    }
    if (problem instanceof MismatchedInputException mismatch
        && !(problem instanceof UnrecognizedPropertyException)
        && !mismatch.getPath().isEmpty()) {
      String key =
          mismatch.getPath().stream()
              .map(JsonMappingException.Reference::getFieldName)
              .filter(Objects::nonNull)
              .reduce("", (outer, inner) -> inner);
      return problem.getOriginalMessage().startsWith("Missing required")
          ? "the key \"" + key + "\" is missing"
          : "\"" + key + "\" needs " + wanted(mismatch.getTargetType());
    }
    if (problem instanceof MismatchedInputException
        && !(problem instanceof UnrecognizedPropertyException)) {
      return problem.getOriginalMessage().startsWith("No content")
          ? "it is empty"
          : problem.getOriginalMessage().startsWith("Trailing token")
              ? "a second document starts here, and only one is read"
              : "it needs keys with values, each with an ordinary space after its colon";
    }
    if (problem instanceof UnrecognizedPropertyException unknown) {
      return Spelling.unknown(
          "key",
          unknown.getPropertyName(),
          unknown.getKnownPropertyIds().stream().map(Object::toString).toList());
    }
    if (problem instanceof ValueInstantiationException && problem.getCause() != null) {
      return String.valueOf(problem.getCause().getMessage());
    }
    return problem
        .getOriginalMessage()
        .replaceAll("`[a-z.]+\\.([\\w$]+)`", "$1")
        .replaceAll("\\s+", " ");
  }

  private static String wanted(@Nullable Class<?> type) {
    if (type != null && type.isEnum()) {
      return "one of "
          + Stream.of(type.getEnumConstants())
              .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
              .collect(Collectors.joining(", "));
    }
    return type == null
        ? "another kind of value"
        : type == String.class
            ? "a text"
            : type == boolean.class
                ? "true or false"
                : type == int.class || type == Integer.class
                    ? "a whole number"
                    : type.isPrimitive() || Number.class.isAssignableFrom(type)
                        ? "a number"
                        : Collection.class.isAssignableFrom(type)
                            ? "a list, as in [a, b]"
                            : "keys with values, as in {a: 1}";
  }

  public static String json(Object document) throws IOException {
    return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(document) + "\n";
  }
}
