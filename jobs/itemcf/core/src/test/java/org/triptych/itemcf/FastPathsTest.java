package org.triptych.itemcf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.triptych.formats.Ranking;
import org.triptych.formats.Source;
import org.triptych.formats.TopK;
import org.triptych.formats.Workers;

/** The dense columns and the reader of plain bytes, against the ways that take any input. */
class FastPathsTest {
  @Property(seed = "1", tries = 30)
  void denseAndSparseColumnsCountAlike(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder file = new StringBuilder("user,item\n");
    for (int user = 0; user < 700; user++) {
      for (int i = 0; i < 12; i++) {
        file.append(user)
            .append(',')
            .append((int) Math.pow(1500, random.nextDouble()))
            .append('\n');
      }
    }
    Ratings ratings = Ratings.read(Source.ofText("r.csv", file.toString()));
    int[] counts = ratings.itemTotals().counts();
    Training training = random.nextInt(3) == 0 ? Training.paper(5) : RandomRatings.training(random);
    Similarity similarity = training.similarity();
    int[][] shared = new int[counts.length][counts.length];
    long[][] weights = new long[counts.length][counts.length];
    for (int[] history : ratings.itemsByUser()) {
      for (int a : history) {
        for (int b : history) {
          shared[a][b] += a == b ? 0 : 1;
          weights[a][b] += training.weight(history.length);
        }
      }
    }

    Neighbours fast = Neighbours.train(ratings, training, new Workers(2));

    for (int item = 0; item < counts.length; item++) {
      double[] scores = new double[counts.length];
      int row = item;
      Arrays.setAll(
          scores,
          other ->
              shared[row][other] < training.minPairCount()
                      || Math.min(counts[row], counts[other]) < training.minItemCount()
                  ? 0
                  : similarity.score(
                          weights[row][other] / Training.USER,
                          similarity.itemSize(row, counts[row]),
                          similarity.neighbourSize(other, counts[other]))
                      * (shared[row][other] / (shared[row][other] + training.shrinkage())));
      Ranking plain = TopK.of(scores, training.k()).where(other -> scores[other] > 0);
      assertThat(fast.of(item).indexes()).isEqualTo(plain.indexes());
      assertThat(fast.of(item).scores()).isEqualTo(plain.scores());
    }
  }

  @Property(seed = "1", tries = 300)
  void loadingFromBytesEqualsReadingRowByRow(@ForAll long seed) {
    Random random = new Random(seed);
    String separator = List.of(",", "\t", "::", ";").get(random.nextInt(4));
    String end = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
    List<String> odd =
        List.of(
            "007",
            " 7",
            "7.0",
            "7.",
            "x",
            "\"7\"",
            "",
            "-7",
            "12345678901234567890",
            "7" + separator + "7");
    StringBuilder file =
        new StringBuilder(
            List.of("", "\uFEFF", "Ratings" + end + end).get(random.nextInt(3))
                + String.join(separator, "item", "user", "rating", "time"));
    int rows = random.nextInt(60) == 0 ? 20_000 : 80;
    for (int row = 0; row < rows; row++) {
      String[] cells = {
        "" + random.nextInt(random.nextBoolean() ? 30 : 1 << 23),
        "" + random.nextInt(9),
        random.nextInt(6) + (random.nextBoolean() ? "" : "." + random.nextInt(1000)),
        "" + random.nextInt(1 << 30)
      };
      if (random.nextInt(2 * rows) == 0) {
        cells[random.nextInt(4)] = odd.get(random.nextInt(odd.size()));
      }
      file.append(end.repeat(1 + random.nextInt(20) / 19)).append(String.join(separator, cells));
    }
    Source source =
        Source.ofText("r.txt", file + (random.nextBoolean() ? end : "")).onBadRows(skipped -> {});
    UnsortedRatings rowByRow = new UnsortedRatings();
    new RatingsLoader(List.of(), warning -> {}).stream(source, rowByRow::add);
    Ratings plain =
        rowByRow.sorted(new Ids(rowByRow.byUser.keySet()), new Ids(rowByRow.items.keySet()));

    Ratings fast = Ratings.read(source);

    assertThat(fast.contentChecksum()).isEqualTo(plain.contentChecksum());
    assertThat(fast.histories().stream().map(History::times).toArray())
        .isEqualTo(plain.histories().stream().map(History::times).toArray());
  }
}
