package org.triptych.runner.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.triptych.documents.Documents;
import org.triptych.formats.Literal;
import org.triptych.formats.TestData;
import org.triptych.runner.printed.PrintedTable;
import org.triptych.system.Folders;

/**
 * {@code experiments/schema.json} comes from the records that read experiment files, and its help
 * from their Javadoc. With {@code -Dtriptych.rewrite}, it is made again.
 */
class SchemaTest {
  private static final Path SCHEMA = TestData.root().resolve("experiments/schema.json");

  private static Optional<JsonProperty> annotation(FieldScope field) {
    return Optional.ofNullable(field.getAnnotation(JsonProperty.class));
  }

  private static String help(FieldScope field) {
    Path source =
        TestData.root()
            .resolve(
                "runner/claims/src/main/java/"
                    + field
                        .getDeclaringType()
                        .getErasedType()
                        .getNestHost()
                        .getName()
                        .replace('.', '/')
                    + ".java");
    try {
      String text = Files.readString(source);
      String above =
          text.substring(
              0,
              text.indexOf(
                  "record " + field.getDeclaringType().getErasedType().getSimpleName() + "("));
      Matcher param =
          Pattern.compile(
                  "@param " + field.getDeclaredName() + " (.*?)\\s*\\*(?: @|/)", Pattern.DOTALL)
              .matcher(above.substring(above.lastIndexOf("/**")));
      return param.find() && !field.isFakeContainerItemScope()
          ? param.group(1).replaceAll("\\s+\\*\\s+", " ")
          : null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonNode generated() {
    SchemaGeneratorConfigBuilder config =
        new SchemaGeneratorConfigBuilder(SchemaVersion.DRAFT_7, OptionPreset.PLAIN_JSON)
            .with(
                Option.FORBIDDEN_ADDITIONAL_PROPERTIES_BY_DEFAULT,
                Option.MAP_VALUES_AS_ADDITIONAL_PROPERTIES);
    config
        .forFields()
        .withPropertyNameOverrideResolver(
            field ->
                annotation(field)
                    .map(JsonProperty::value)
                    .filter(name -> !name.isEmpty())
                    .orElse(
                        new PropertyNamingStrategies.SnakeCaseStrategy()
                            .translate(field.getDeclaredName())))
        .withRequiredCheck(field -> annotation(field).filter(JsonProperty::required).isPresent())
        .withIgnoreCheck(field -> field.getType().getErasedType() == PrintedTable.class)
        .withDescriptionResolver(SchemaTest::help);
    config
        .forTypesInGeneral()
        .withCustomDefinitionProvider(
            (type, context) -> {
              ObjectNode node = JsonNodeFactory.instance.objectNode();
              if (type.getErasedType() == String.class || type.getErasedType() == Literal.class) {
                // YAML's 600 and true are read as text too.
                node.putArray("type").add("string").add("number").add("boolean");
              } else if (type.getErasedType().isEnum()) {
                Stream.of(type.getErasedType().getEnumConstants())
                    .forEach(
                        choice ->
                            node.withArray("enum").add(choice.toString().toLowerCase(Locale.ROOT)));
              }
              return node.isEmpty() ? null : new CustomDefinition(node, true);
            });
    ObjectNode schema = new SchemaGenerator(config.build()).generateSchema(ExperimentFile.class);
    // These may also be a single text.
    ((ObjectNode) schema.findValue("layouts").findValue("rows"))
        .putArray("type")
        .add("array")
        .add("string");
    ((ObjectNode) schema.findValue("published")).putArray("type").add("object").add("string");
    ((ObjectNode) schema.findValue("each")).putArray("type").add("array").add("string");
    return schema;
  }

  @Test
  void theSchemaIsThatOfTheTypes() throws IOException {
    if (Boolean.getBoolean("triptych.rewrite")) {
      Files.writeString(SCHEMA, Documents.json(generated()));
    }
    assertThat(SCHEMA)
        .content(UTF_8)
        .as("run this test with -Dtriptych.rewrite")
        .isEqualTo(Documents.json(generated()));
  }

  @Test
  void itAcceptsEveryBundledFileAndNoMisspeltKey() throws IOException {
    JsonSchema schema =
        JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(generated());
    List<Path> files = new ArrayList<>(Folders.files(TestData.root().resolve("experiments")));
    files.addAll(Folders.files(TestData.root().resolve("examples")));
    files.removeIf(file -> !file.toString().endsWith(".yaml"));
    assertThat(files).hasSizeGreaterThan(6);
    for (Path file : files) {
      assertThat(schema.validate(new YAMLMapper().readTree(file.toFile())))
          .as(file.toString())
          .isEmpty();
    }
    assertThat(
            schema.validate(new YAMLMapper().readTree("{format: 1, steps: [{name: a, rnu: b}]}")))
        .hasSize(2);
  }
}
