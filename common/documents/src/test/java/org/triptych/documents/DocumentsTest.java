package org.triptych.documents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;
import org.triptych.formats.Source;

class DocumentsTest {
  record Sample(Map<String, Literal> keys, BigDecimal figure, int count) {}

  private static Sample read(String yaml) {
    return Documents.read(Source.ofText("e.yaml", yaml), Sample.class);
  }

  @Test
  void scalarsKeepTheirSpellingAlsoWhenStored() throws IOException {
    Sample sample =
        read("keys: {a: &v 3.10, b: '3.10', c: *v, d: 010, e: no}\nfigure: 0.50\ncount: 010");

    assertThat(sample.keys().values())
        .containsExactly(
            Literal.unquoted("3.10"),
            Literal.text("3.10"),
            Literal.unquoted("3.10"),
            Literal.text("010"),
            Literal.text("no"));
    assertThat(sample.figure()).isEqualTo("0.50");
    assertThat(sample.count()).isEqualTo(10);
    assertThat(Documents.read(Source.ofText("e.json", Documents.json(sample)), Sample.class))
        .isEqualTo(sample);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          figure: NaN        | needs a number
          figure: .inf       | needs a number
          figure: 0x10       | needs a number
          figure: 1e999      | needs a number
          keys: {a: [1, 2]}  | needs a text
          """)
  void whatIsNoValueIsRefusedWithItsLine(String line, String cause) {
    assertThatThrownBy(() -> read("count: 1\n" + line))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("e.yaml, line 2", cause);
  }

  @Test
  void aSecondDocumentIsNotPassedOver() {
    assertThatThrownBy(() -> read("count: 1\n---\ncount: 2\n"))
        .hasMessageContaining("a second document");
  }

  @Test
  void jsonMayNestOnlyToTheLimit() {
    assertThatThrownBy(
            () ->
                Documents.read(
                    Source.ofText("e.json", "[".repeat(60) + "]".repeat(60)), Object.class))
        .hasMessageContaining("nested more than 50 deep");
  }
}
