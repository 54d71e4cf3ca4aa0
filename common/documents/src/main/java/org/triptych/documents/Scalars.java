package org.triptych.documents;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.Figure;
import org.triptych.formats.Literal;

/**
 * Reads a scalar by its text, with the grammar of all other numbers. YAML's own would make 010 an
 * 8, and take NaN for a number.
 */
final class Scalars {
  private static final Pattern JSON_NUMBER =
      Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");

  private Scalars() {}

  static SimpleModule module() {
    SimpleModule module = new SimpleModule();
    Function<BigDecimal, Integer> whole = BigDecimal::intValueExact;
    number(module, BigDecimal.class, value -> value);
    number(module, Double.class, BigDecimal::doubleValue);
    number(module, double.class, BigDecimal::doubleValue);
    number(module, Integer.class, whole);
    number(module, int.class, whole);
    return module
        .addDeserializer(
            Literal.class,
            new JsonDeserializer<>() {
              @Override
              public Literal deserialize(JsonParser in, DeserializationContext context)
                  throws IOException {
                String text = text(in, context, String.class);
                return in.currentToken().isNumeric() ? Literal.unquoted(text) : Literal.text(text);
              }
            })
        .addSerializer(
            Literal.class,
            new JsonSerializer<>() {
              @Override
              public void serialize(Literal literal, JsonGenerator out, SerializerProvider provider)
                  throws IOException {
                String text = literal.text();
                if (literal.isNumber()) {
                  out.writeNumber(
                      JSON_NUMBER.matcher(text).matches() ? text : new BigDecimal(text).toString());
                } else {
                  out.writeString(text);
                }
              }
            });
  }

  private static String text(JsonParser in, DeserializationContext context, Class<?> type)
      throws IOException {
    return in.currentToken().isScalarValue()
        ? in.getText()
        : context.reportInputMismatch(type, "not a single value");
  }

  private static <T> void number(
      SimpleModule module, Class<T> type, Function<BigDecimal, T> converted) {
    module.addDeserializer(
        type,
        new JsonDeserializer<T>() {
          @Override
          public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
            Optional<BigDecimal> value = Figure.number(text(in, context, type));
            try {
              return value.isPresent()
                  ? converted.apply(value.get())
                  : context.reportInputMismatch(type, "not a number");
            } catch (ArithmeticException notWhole) {
              return context.reportInputMismatch(type, "not a whole number");
            }
          }

          @Override
          public @Nullable T getNullValue(DeserializationContext context) {
            return type.isPrimitive() ? converted.apply(BigDecimal.ZERO) : null;
          }
        });
  }
}
