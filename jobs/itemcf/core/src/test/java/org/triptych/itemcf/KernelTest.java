package org.triptych.itemcf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.triptych.formats.Ranking;
import org.triptych.formats.Source;
import org.triptych.formats.Workers;

/** The fast kernel against the definitions, written with sets and sorting. */
class KernelTest {
  private static Ranking sorted(Map<Integer, Double> scores, int limit) {
    List<Integer> best =
        scores.keySet().stream()
            .sorted(
                Comparator.<Integer>comparingDouble(item -> -scores.get(item))
                    .thenComparing(item -> item))
            .limit(limit)
            .toList();
    return new Ranking(
        best.stream().mapToInt(item -> item).toArray(),
        best.stream().mapToDouble(scores::get).toArray());
  }

  private static Ranking plainNeighbours(Ratings ratings, Training training, int item) {
    IntFunction<List<History>> usersOf =
        wanted ->
            ratings.histories().stream()
                .filter(user -> Arrays.stream(user.items()).anyMatch(each -> each == wanted))
                .toList();
    List<History> users = usersOf.apply(item);
    Map<Integer, Double> scores = new HashMap<>();
    for (int other = 0; other < ratings.items().size(); other++) {
      List<History> others = usersOf.apply(other);
      List<History> shared = users.stream().filter(others::contains).toList();
      if (other != item
          && shared.size() >= training.minPairCount()
          && Math.min(users.size(), others.size()) >= training.minItemCount()) {
        double weight =
            shared.stream().mapToLong(user -> training.weight(user.size())).sum() / Training.USER;
        Similarity similarity = training.similarity();
        scores.put(
            other,
            similarity.score(
                    weight,
                    similarity.itemSize(item, users.size()),
                    similarity.neighbourSize(other, others.size()))
                * (shared.size() / (shared.size() + training.shrinkage())));
      }
    }
    return sorted(scores, training.k());
  }

  private static Ranking plainList(
      Neighbours neighbours, NeighboursOf reading, int[] history, int n) {
    Map<Integer, Double> scores = new HashMap<>();
    for (int item : history) {
      for (int candidate = 0; candidate < neighbours.byItem().size(); candidate++) {
        Ranking row = neighbours.of(reading == NeighboursOf.HISTORY ? item : candidate);
        int at =
            Arrays.stream(row.indexes())
                .boxed()
                .toList()
                .indexOf(reading == NeighboursOf.HISTORY ? candidate : item);
        if (at >= 0 && Arrays.binarySearch(history, candidate) < 0) {
          scores.merge(candidate, row.scores()[at], Double::sum);
        }
      }
    }
    return sorted(scores, n);
  }

  private static String text(Ranking ranking) {
    return Arrays.toString(ranking.indexes()) + Arrays.toString(ranking.scores());
  }

  @Property(seed = "1", tries = 150)
  void fastEqualsPlainAndReasonsAddUp(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 4) int threads,
      @ForAll NeighboursOf reading) {
    Random random = new Random(seed);
    Ratings ratings = RandomRatings.of(random, 20, 30, 1 + random.nextInt(150));
    Training training = RandomRatings.training(random);
    Neighbours neighbours = Neighbours.train(ratings, training, new Workers(threads));
    for (int item = 0; item < ratings.items().size(); item++) {
      assertThat(text(neighbours.of(item)))
          .isEqualTo(text(plainNeighbours(ratings, training, item)));
    }
    Interest interest = new Interest(neighbours, reading);
    List<int[]> histories = List.of(ratings.itemsByUser());
    List<Ranking> lists = new Engines.Local(new Workers(threads)).lists(histories, interest, 4);
    for (int user = 0; user < lists.size(); user++) {
      Ranking list = lists.get(user);
      assertThat(text(list))
          .isEqualTo(text(plainList(neighbours, reading, histories.get(user), 4)));
      for (int place = 0; place < list.size(); place++) {
        assertThat(
                Arrays.stream(interest.reasons(histories.get(user), list.indexes()[place]).scores())
                    .sum())
            .isCloseTo(list.scores()[place], within(1e-12));
      }
    }
  }

  @Test
  void theVariantsByHand() {
    // x and y share a, who has four items, and b, who has two; x has a third user.
    Ratings ratings = Ratings.read(Source.ofText("r", "a,x\na,y\na,z\na,zz\nb,x\nb,y\nc,x\n"));
    ToDoubleFunction<Training> best =
        training -> Neighbours.train(ratings, training, Workers.ONE).of(0).scores()[0];
    assertThat(best.applyAsDouble(new Training(1, 1, 1, new Similarity.Jaccard(), 0, 0)))
        .isEqualTo(2 / 3.0);
    assertThat(best.applyAsDouble(new Training(1, 1, 1, new Similarity.Cosine(), 6, 0)))
        .isCloseTo(2 / Math.sqrt(6) / 4, within(1e-9));
    assertThat(best.applyAsDouble(new Training(1, 1, 1, new Similarity.Cosine(), 0, 1)))
        .isCloseTo(0.75 / Math.sqrt(6), within(1e-9));
    assertThat(best.applyAsDouble(new Training(1, 1, 1, new Similarity.RandomWalk(1, 0.5), 0, 1)))
        .isCloseTo(0.75 / 3 / Math.sqrt(2), within(1e-9));
    assertThat(
            Arrays.stream(
                    Neighbours.train(ratings, Training.paper(2), Workers.ONE)
                        .normalised()
                        .of(0)
                        .scores())
                .sum())
        .isCloseTo(1, within(1e-12));
  }

  @Test
  void easeSolvesItsRidgeRegression() {
    // With two items, the weight of x for y is the shared users over x's users plus lambda.
    Ease ease = Ease.train(Ratings.read(Source.ofText("r", "a,x\na,y\nb,x\nb,y\nc,x\n")), 1);
    assertThat(ease.weights()[0]).containsExactly(new float[] {0, 2 / 4f}, within(1e-6f));
    assertThat(ease.weights()[1]).containsExactly(new float[] {2 / 3f, 0}, within(1e-6f));
    assertThat(ease.lister(5).apply(new int[] {0}).indexes()).containsExactly(1);
    assertThat(Ease.obstacle(40_000, 2_000_000_000L))
        .get()
        .asString()
        .contains("6.4 GB for 40,000 items");
  }
}
