package org.triptych.sentences.hownet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.formats.Row;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.sentences.Fixtures;
import org.triptych.wordnet.Lemmas;

class HowNetTest {
  private static final double APART = 1.6 / 21.6;
  private static final double SIBLINGS = 1.6 / 3.6;

  private final HowNet tables = Fixtures.howNet(HowNetSettings.PAPER);
  private final HowNet text = Fixtures.howNet(HowNetSettings.PAPER.with(HowNetSettings.Rules.TEXT));

  @Test
  void liuAndLisManAndWoman() {
    // Their Table 3: human and family agree, and male and female are siblings.
    Source sememes = Source.ofText("sememes", Fixtures.SEMEMES + "13 family|家 13");
    Source glossary =
        Source.ofText(
            "glossary", "男人\tN\thuman|人,family|家,male|男\n女人\tN\thuman|人,family|家,female|女");
    assertThat(HowNet.read(sememes, glossary, HowNetSettings.PAPER).similarity("男人", "女人"))
        .isCloseTo(0.861, within(0.0006));
  }

  @Test
  void eachOfTheFourPartsByHand() {
    assertThat(tables.similarity("男人", "女人")).isCloseTo(0.5 + 0.5 * SIBLINGS, within(1e-12));
    assertThat(tables.similarity("男人", "狗"))
        .as("best sense, one leftover")
        .isCloseTo(0.5 + 0.5 * 0.2, within(1e-12));
    double agents = 1.6 / 2.6;
    assertThat(tables.similarity("吃", "喝"))
        .isCloseTo(SIBLINGS * (0.7 + 0.3 * agents), within(1e-12));
    assertThat(text.similarity("吃", "喝"))
        .isCloseTo(SIBLINGS * (0.7 + 0.3 * (agents + 0.2) / 2), within(1e-12));
    assertThat(tables.similarity("杯子", "碗")).isCloseTo(0.87 + 0.13 * SIBLINGS, within(1e-12));
    assertThat(tables.similarity("杯子", "吃")).isCloseTo(APART, within(1e-12));
  }

  @Test
  void specificFunctionAndUnknownWords() {
    assertThat(tables.similarity("华人", "美国人")).isEqualTo(0.5);
    assertThat(tables.similarity("华人", "男人")).isCloseTo(0.6, within(1e-12));
    assertThat(tables.similarity("不", "没")).isOne();
    assertThat(tables.similarity("不", "吃")).isZero();
    assertThat(tables.similarity("未知", "未知")).isOne();
    assertThat(tables.similarity("未知", "吃")).isZero();
  }

  @Test
  void thePapersConditionsOnBetaAreChecked() {
    assertThatThrownBy(
            () ->
                new HowNetSettings(
                    1.6, List.of(0.5, 0.2, 0.2, 0.2), 0.2, 0.2, HowNetSettings.Rules.TEXT))
        .hasMessageContaining("add up to 1");
    assertThatThrownBy(
            () ->
                new HowNetSettings(
                    1.6, List.of(0.2, 0.5, 0.17, 0.13), 0.2, 0.2, HowNetSettings.Rules.TEXT))
        .hasMessageContaining("must fall");
  }

  @Property(seed = "1", tries = 500)
  void anyDefinitionParsesAndScoresInRange(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> pieces =
        List.of("human|人", "male|男", ",", ",", "(", ")", "{", "}", "=", "#", "^", "<>", " ", "x");
    Supplier<String> definition =
        () ->
            "x"
                + random
                    .ints(random.nextInt(12), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
    Source glossary =
        Source.ofText(
            "glossary",
            "a\tN\t"
                + definition.get()
                + "\nb\tN\t{"
                + definition.get()
                + "\nb\tN\t,"
                + definition.get());
    assertThat(
            HowNet.read(Source.ofText("sememes", Fixtures.SEMEMES), glossary, HowNetSettings.PAPER)
                .similarity("a", "b"))
        .isBetween(0.0, 1.0);
  }

  @Test
  void theWholeGlossaryLoadsAndMatchesTheIndependentScores() {
    HowNet byTables = Fixtures.realHowNet(HowNetSettings.PAPER);
    HowNet byText = Fixtures.realHowNet(HowNetSettings.PAPER.with(HowNetSettings.Rules.TEXT));
    assertThat(byTables.entries()).isEqualTo(66_181);
    assertThat(TestData.expectedRows("hownet-word-pairs.tsv"))
        .hasSize(500)
        .allSatisfy(
            row -> {
              String a = Lemmas.normalise(row.cell(0));
              String b = Lemmas.normalise(row.cell(1));
              assertThat(byTables.similarity(a, b))
                  .as(a + b)
                  .isCloseTo(Double.parseDouble(row.cell(2)), within(0.00001));
              assertThat(byText.similarity(a, b))
                  .as(a + b)
                  .isCloseTo(Double.parseDouble(row.cell(3)), within(0.00001));
            });
  }

  @ParameterizedTest
  @CsvSource({"liu-li-table3.tsv, 5, 11", "liu-li-table4.tsv, 2, 27"})
  void matchesLiuAndLisPrintedValues(String file, int column, int count) {
    HowNet whole = Fixtures.realHowNet(HowNetSettings.PAPER);
    Source sememes =
        Source.of(TestData.outside("hownet-2000/WHOLE.DAT")).encodedAs(HowNet.PUBLISHED_ENCODING);
    List<Row> rows =
        TestData.expectedRows(file).stream().filter(row -> !row.cell(1).equals("美国")).toList();
    assertThat(rows)
        .hasSize(count)
        .allSatisfy(
            row -> {
              String given =
                  row.cell(0)
                      + "\tN\t"
                      + row.cell(column + 1)
                      + "\n"
                      + row.cell(1)
                      + "\tN\t"
                      + row.cell(column + 2);
              HowNet howNet =
                  row.cell(column + 1).isEmpty()
                      ? whole
                      : HowNet.read(sememes, Source.ofText(file, given), HowNetSettings.PAPER);
              assertThat(howNet.similarity(row.cell(0), row.cell(1)))
                  .as(row.cells().toString())
                  .isCloseTo(Double.parseDouble(row.cell(column)), within(0.0006));
            });
  }
}
