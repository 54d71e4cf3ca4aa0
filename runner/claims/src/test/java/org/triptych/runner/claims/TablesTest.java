package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultRow;

/** Tables as programs and spreadsheets write them, and tables that cannot be judged. */
class TablesTest {
  private static final String MEANS =
      """
      tables:
        - {name: t, title: T, from: t.csv, keys: [x], timed: true, samples: s}
        - {name: s, title: S, from: s.csv, keys: [x], repeats: r}
      claims:
        - {id: c, statement: S, why: W, measure: {table: t, kind: value, column: y, where: {x: 1}}, expect: {above: 0}}
        - {id: size, statement: S, why: W, measure: {table: t, kind: largest, column: x}, expect: {above: 0}}
      """;
  private static final String SAMPLES = "x,r,y\n1,1,9\n1,2,10\n1,3,11.4\n2,1,0\n";

  private static ResultRow smallest(String table) {
    return Judged.claim(
        "keys: [x]", "kind: smallest, column: y", "expect: {above: 0.1}", "t.csv", table);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x,y\na,0.5\nb,1.0E-4\n",
        "x,y\na,.5\nb,+1e-04\n",
        "\"\",\"x\",\"y\"\n\"1\",\"a\",0.5\n\"2\",\"b\",1e-04\n",
        "x\ty\na\t0.5\nb\t0.0001\n",
        "\uFEFFMy results;\r\n;\r\nX;Y\r\na;0,5\r\n;\r\nb;0,0001\r\n"
      })
  void everySpellingOfATableGivesTheSameFigure(String table) {
    assertThat(smallest(table))
        .containsEntry("measured", "0.0001")
        .containsEntry("verdict", "not-reproduced");
  }

  static Stream<org.junit.jupiter.params.provider.Arguments> unusable() {
    return Map.of(
            "", "is empty",
            "x,y\n", "has no rows",
            "x,y\na,1\nb,slow\n", "line 3: y is \"slow\", which is not a number",
            "x,y\n,ms\nb,1\n", "if the header has several rows",
            "x,y\na,1e999\n", "not a number",
            "x;y\na;1,234\n", "decimal comma or one for thousands",
            "x;y\na;1,5\nb;2.5\n", "line 2",
            "x,yy\na,1\n", "did you mean \"yy\"",
            "x,y,y\na,1,2\n", "two columns are named",
            "x,y\na,1,5\n", "3 cells and the header 2")
        .entrySet()
        .stream()
        .map(
            each -> org.junit.jupiter.params.provider.Arguments.of(each.getKey(), each.getValue()));
  }

  @ParameterizedTest
  @MethodSource("unusable")
  void aTableThatCannotBeJudgedIsAnErrorThatNamesIt(String table, String cause) {
    assertThatThrownBy(() -> smallest(table))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("claim c", "the table t", "t.csv", cause);
  }

  @Test
  void aRowOfTotalsIsNoSample() {
    assertThatThrownBy(
            () ->
                Judged.claim(
                    "repeats: r",
                    "kind: value, column: y",
                    "expect: {above: 1}",
                    "t.csv",
                    "r,y\n1,2\n2,3\nTotal,5\n"))
        .hasMessageContainingAll("line 4", "sums up");
  }

  @Test
  void aMissingTableIsAnErrorUnlessTheClaimCouldNotBeTestedAnyway() {
    String experiment =
        """
        parameters: {data: {type: text, value: real}}
        conditions: {fit: {fact: data, equals: %s, otherwise: get the data}}
        tables: [{name: t, title: T, from: t.csv}]
        claims: [{id: c, statement: S, why: W, measure: {table: t, kind: value, column: y}, each: x, expect: {above: 1}, needs: [fit]}]
        """;
    assertThatThrownBy(() -> Judged.of(experiment.formatted("real")))
        .hasMessageContainingAll("the table t", "does not exist");
    assertThat(Judged.of(experiment.formatted("other")).row("c"))
        .containsEntry("reason", "settings");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "keys: []|kind: value, column: y|has 2 rows where the measure needs one",
        "repeats: r|kind: value, column: y|line 3: an earlier row of the same measurement also has"
            + " r=1",
        "repeats: q|kind: value, column: y|unknown column \"q\"",
        "keys: [w], repeats: r|kind: value, column: y|unknown column \"w\"",
        "keys: [x]|kind: exponent, column: y, along: x|must be above 0",
        "keys: [x]|kind: exponent, column: x, along: y|must be above 0"
      })
  void aMeasureThatDoesNotFitItsTableIsAnError(String table, String measure, String cause) {
    assertThatThrownBy(
            () ->
                Judged.claim(
                    table, measure, "expect: {above: 0}", "t.csv", "x,r,y\n1,1,0\n2,1,3\n"))
        .hasMessageContainingAll("the table t", cause);
  }

  @Test
  void aMarginNeedsThePapersFigure() {
    assertThat(
            Judged.claim(
                    "keys: [x], published: {columns: [x, y], rows: [[a, NA]]}",
                    "kind: value, column: y",
                    "expect: {within: 1}",
                    "t.csv",
                    "x,y\na,1\n")
                .text("note"))
        .contains("give it as paper:");
  }

  @Test
  void aTableOfMeansTakesItsIntervalFromItsSamples() {
    Judged judged = Judged.of(MEANS, "t.csv", "x,y,z\n1,10,5\n", "s.csv", SAMPLES);
    assertThat(judged.row("c").approximately("low")).isCloseTo(7.139, within(0.001));
    assertThat(judged.column("reason")).isEqualTo(Map.of("c", "", "size", ""));
  }

  @Test
  void samplesThatAreNotThoseOfTheMeanAreRefused() {
    assertThatThrownBy(
            () -> Judged.of(MEANS, "t.csv", "x,y\n1,10\n", "s.csv", SAMPLES.replace("y", "y1")))
        .hasMessageContainingAll("samples of y", "did you mean \"y1\"");
    assertThatThrownBy(() -> Judged.of(MEANS, "t.csv", "x,y,z\n1,10.5,5\n", "s.csv", SAMPLES))
        .hasMessageContaining("average 10.13");
    assertThatThrownBy(
            () -> Judged.of(MEANS, "t.csv", "x,y,z\n1,10,5\n", "s.csv", "x,r,y\n2,1,1\n"))
        .hasMessageContaining("no samples of this row");
    assertThatThrownBy(() -> Judged.of(MEANS, "t.csv", "x,y,z\n1,10,5\n", "s.csv", "r,y\n1,10\n"))
        .hasMessageContaining("unknown column \"x\"");
  }
}
