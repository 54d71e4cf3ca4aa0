package org.triptych.sentences.mapreduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostModelTest {
  private static final double[] ALONE = {6.0, 24.406, 598.094, 2013.531, 9486.390};

  /** Table 2 of the paper. Its time for 100 sentences is the fixed cost. */
  @ParameterizedTest
  @CsvSource({
    "3,36.13,31850,567.6",
    "3,36.13,102187,1745.4",
    "3,36.13,511002,7558.213",
    "5,64.8,31850,350.4",
    "5,64.8,102187,1093.8",
    "5,64.8,511002,4266.6"
  })
  void isOptimisticAboutThePapersClusterAsTheManualSays(
      int nodes, double fixed, int sentences, double published) {
    assertThat(
            published / new CostModel(ALONE[4] / 511_002, 10, 2).seconds(fixed, sentences, nodes))
        .isBetween(1.9, 2.9);
  }

  @Test
  void aWorkerWithAShareOfOneCoreRunsItsMapsAsIfInTurn() {
    assertThat(new CostModel(0.01, 10, 1).seconds(100, 10_000, 5)).isCloseTo(130, within(1e-9));
    assertThat(new CostModel(0.01, 10, 1).seconds(100, 10_000, 3)).isCloseTo(150, within(1e-9));
  }

  @Test
  void thePapersTurningPointsAreThoseInTheExperimentsFile() {
    assertThat(
            Table2.turningPoint(ALONE, new double[] {64.8, 75.013, 350.4, 1093.8, 4266.6})
                .orElseThrow())
        .isCloseTo(122, within(0.5));
    assertThat(
            Table2.turningPoint(ALONE, new double[] {36.13, 53.455, 567.6, 1745.4, 7558.213})
                .orElseThrow())
        .isCloseTo(304, within(0.5));
    assertThat(Table2.turningPoint(new double[] {1, 2}, new double[] {3, 4})).isEmpty();
  }

  @Test
  void aBatchHoldsDifferentRealQueries() {
    assertThat(
            QueryBatch.candidates(
                List.of("0||a b"), List.of("1||a b", "2||c", "3||c", "4||", "generated-5||d")))
        .hasSize(2)
        .startsWith("0||a b");
  }
}
