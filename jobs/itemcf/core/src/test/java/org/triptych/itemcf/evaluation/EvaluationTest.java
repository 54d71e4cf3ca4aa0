package org.triptych.itemcf.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Engines;
import org.triptych.itemcf.Holdout;
import org.triptych.itemcf.ItemTotals;
import org.triptych.itemcf.Metrics;
import org.triptych.itemcf.NeighboursOf;
import org.triptych.itemcf.RandomRatings;
import org.triptych.itemcf.Ratings;
import org.triptych.itemcf.Split;
import org.triptych.itemcf.UserResult;

class EvaluationTest {
  private static final Fixed FREE = Fixed.only(NeighboursOf.HISTORY, 1, 1);
  private static final Engines LOCAL = new Engines.Local(Workers.allCores());

  @Test
  void rankMeasuresByHand() {
    UserResult user =
        new UserResult("u", new int[] {0, 1, 2}, new boolean[] {false, true, true}, 4);
    double log3 = Math.log(3) / Math.log(2);
    assertThat(user.ndcg(3)).isCloseTo((1 / log3 + 0.5) / (1 + 1 / log3 + 0.5), within(1e-12));
    assertThat(user.averagePrecision(3)).isCloseTo((1 / 2.0 + 2 / 3.0) / 3, within(1e-12));
    ItemTotals train = Ratings.read(Source.ofText("r", "a,x\na,y\nb,x\nb,z\n")).itemTotals();
    Metrics metrics =
        Metrics.of(
            List.of(user, new UserResult("v", new int[] {0}, new boolean[] {false}, 1)), 2, train);
    assertThat(metrics.hitRate()).isEqualTo(0.5);
    assertThat(metrics.popularity()).isEqualTo((2 + 1 + 2) / 6.0);
  }

  @Test
  void thePairedTestMatchesStudentsSleepData() {
    double[] second = {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};
    double[] first = {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0};
    assertThat(OutcomeTable.pairedTest(second, first))
        .extracting(ResultTable::text)
        .containsExactly("1.58", "0.002833");
  }

  @Test
  void theTestSetCannotChangeWhichParametersAreChosen() {
    Split split = Holdout.share(1, 0.3).split(RandomRatings.of(new Random(1), 200, 60, 3000));
    Split other = new Split(split.train(), Holdout.share(2, 0.2).split(split.test()).test());
    List<List<ResultRow>> tables =
        Stream.of(split, other)
            .map(
                each -> {
                  Evaluation evaluation = new Evaluation(LOCAL, List.of(5), 1);
                  Stream.of(Method.values()).forEach(method -> evaluation.include(method, FREE));
                  evaluation.run(each);
                  return evaluation.table().records();
                })
            .toList();
    assertThat(tables.get(0))
        .isNotEqualTo(tables.get(1))
        .extracting(row -> row.get("parameters"))
        .isEqualTo(tables.get(1).stream().map(row -> row.get("parameters")).toList());
  }

  @Test
  void aSweepTrainsOnceAndEqualsSeparateRuns() {
    Split split = Holdout.share(1, 0.3).split(RandomRatings.of(new Random(2), 50, 40, 600));
    List<Recipe> recipes =
        Stream.of(3, 9).map(k -> Method.NORMALISED.grid(FREE.withK(k)).get(0)).toList();
    try (Bench both = new Bench(LOCAL, split, recipes);
        Bench alone = new Bench(LOCAL, split, recipes.subList(0, 1))) {
      assertThat(both.test(recipes.get(0), 5))
          .usingRecursiveComparison()
          .isEqualTo(alone.test(recipes.get(0), 5));
      Recipe.ItemBased plain = (Recipe.ItemBased) Method.PAPER.grid(FREE.withK(9)).get(0);
      assertThat(both.neighbours(plain).of(0)).isSameAs(both.neighbours(plain).of(0));
    }
  }
}
