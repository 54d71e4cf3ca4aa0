package org.triptych.itemcf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.triptych.formats.Ranking;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.formats.Workers;

class PaperExampleTest {
  /** Table 2 of the paper. */
  private static final String TABLE_2 = "u1,m1\nu1,m2\nu1,m3\nu2,m1\nu2,m2\nu2,m4\nu3,m2\n";

  private final Ratings ratings = Ratings.read(Source.ofText("table2", TABLE_2));

  @Test
  void formulas3And4() {
    Ranking m1 = Neighbours.train(ratings, Training.paper(3), Workers.ONE).of(0);
    assertThat(m1.indexes()).containsExactly(1, 2, 3);
    assertThat(m1.scores())
        .containsExactly(
            new double[] {2 / Math.sqrt(6), 1 / Math.sqrt(2), 1 / Math.sqrt(2)}, within(1e-12));
  }

  @Test
  void bothThresholdsLeaveOnlyTheFrequentPair() {
    for (Training training : List.of(Training.paper(3, 2, 1), Training.paper(3, 1, 2))) {
      Neighbours neighbours = Neighbours.train(ratings, training, Workers.ONE);
      assertThat(neighbours.of(0).indexes()).containsExactly(1);
      assertThat(neighbours.of(2).indexes()).isEmpty();
    }
  }

  @Test
  void theTwoReadingsOfFormula5Differ() {
    Neighbours nearest = Neighbours.train(ratings, Training.paper(1), Workers.ONE);
    int[] onlyM1 = {0};
    assertThat(new Interest(nearest, NeighboursOf.HISTORY).lister(9).apply(onlyM1).indexes())
        .containsExactly(1);
    assertThat(new Interest(nearest, NeighboursOf.CANDIDATE).lister(9).apply(onlyM1).indexes())
        .containsExactly(1, 2, 3);
  }

  @Test
  void metricsAndRmseByHand() {
    Split split =
        new RatingsLoader(List.of(), warning -> {})
            .load(
                Source.ofText("train", "u1,m1,5\nu1,m2,3\nu2,m1,4\nu3,m3,1\n"),
                Source.ofText("test", "u2,m2,5\nu2,m3,1\n"));
    Engine engine = new LocalEngine(split, Workers.ONE);
    Neighbours neighbours = engine.train(Training.paper(5));
    Metrics metrics = engine.metrics(neighbours, NeighboursOf.HISTORY, 10);
    assertThat(List.of(metrics.precision(), metrics.recall(), metrics.coverage()))
        .containsExactly(1.0, 0.5, 1 / 3.0);
    // m2 is predicted as 4 from m1, and as its mean 3 by the baseline; m3 falls back on its mean.
    assertThat(engine.predict(neighbours).rmse()).isEqualTo(Math.sqrt(0.5));
    assertThat(engine.predict(neighbours).baselineRmse()).isEqualTo(Math.sqrt(2));
  }

  @Test
  void matchesTheIndependentFiguresOnMovieLens100k() {
    Split split =
        new RatingsLoader(List.of(), warning -> {})
            .load(
                Source.of(TestData.outside("ml-100k/u1.base")),
                Source.of(TestData.outside("ml-100k/u1.test")));
    Engine engine = new LocalEngine(split, Workers.allCores());
    Neighbours neighbours = engine.train(Training.paper(80));
    assertThat(TestData.expectedRows("itemcf-ml-100k-u1.tsv"))
        .hasSize(10)
        .allSatisfy(
            row -> {
              Metrics metrics =
                  engine.metrics(
                      neighbours.first((int) Double.parseDouble(row.cell(1))),
                      NeighboursOf.valueOf(row.cell(0).toUpperCase(Locale.ROOT)),
                      (int) Double.parseDouble(row.cell(2)));
              assertThat(metrics.precision())
                  .isCloseTo(Double.parseDouble(row.cell(3)), within(0.002));
              assertThat(metrics.recall())
                  .isCloseTo(Double.parseDouble(row.cell(4)), within(0.002));
              assertThat(metrics.coverage())
                  .isCloseTo(Double.parseDouble(row.cell(5)), within(0.002));
            });
  }
}
