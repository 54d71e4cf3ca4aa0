package org.triptych.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FigureTest {

  @ParameterizedTest
  @CsvSource({
    "0.50,NUMBER,0.005",
    "1.2e-3,NUMBER,0.00005",
    "<.001,BELOW,0.0005",
    "≥ 5,AT_LEAST,0.5",
    "NaN,ABSENT,0.5"
  })
  void itKnowsItsKindAndItsDigits(String cell, Figure.Kind kind, BigDecimal rounding) {
    assertThat(Figure.parse(cell).orElseThrow().kind()).isEqualTo(kind);
    assertThat(Figure.parse(cell).orElseThrow().rounding()).isEqualByComparingTo(rounding);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1e999", "0x10", "1_000", "1,5", "<x", "1d", "１"})
  void otherTextIsNoFigure(String cell) {
    assertThat(Figure.parse(cell)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "2.9e-51,2.9e-51,2.9e-51",
    "0.0000463232,0.0000463232,0.00004632",
    "17520.4,17520.4,17520",
    "1.23456789e100,1.23456789e100,1.235e100"
  })
  void verySmallAndLargeFiguresGetAnExponent(double value, String stored, String brief) {
    assertThat(ResultTable.text(value)).isEqualTo(stored);
    assertThat(Digits.brief(value)).isEqualTo(brief);
  }

  private static double[] read(String... cells) {
    try (TableReader table =
        new TableReader(
            Source.ofText(
                "r.tsv",
                Stream.of(cells).map(cell -> "u\t" + cell + "\n").collect(Collectors.joining())))) {
      DecimalMark mark = table.decimalMark(1);
      DoubleStream.Builder values = DoubleStream.builder();
      table.forEach(row -> values.add(mark.number(row, 1, "rating")));
      return values.build().toArray();
    }
  }

  @Test
  void aColumnThatIsReadRowByRowIsNeverOffByAThousand() {
    assertThat(read("3,125", "2,5")).containsExactly(3.125, 2.5);
    assertThat(read("1,234", "2.5")).containsExactly(1234, 2.5);
    assertThatThrownBy(() -> read("1,234", "900")).hasMessageContainingAll("line 1", "thousands");
    assertThatThrownBy(() -> read(("12.480 ".repeat(60) + "0,5").split(" ")))
        .hasMessageContainingAll("line 61", "12.480");
  }

  @ParameterizedTest
  @CsvSource({
    "<0.001,<.001,true",
    "NA,NaN,true",
    "2,2.0,true",
    "Inf,NA,false",
    "Inf,-Inf,false",
    "<1,<=1,false",
    "7,007,false"
  })
  void cellsAreAlikeWhateverTheirSpelling(String one, String other, boolean alike) {
    assertThat(Figure.areAlike(one, other)).isEqualTo(alike);
  }
}
