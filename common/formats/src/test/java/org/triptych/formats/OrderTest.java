package org.triptych.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class OrderTest {
  @Test
  void wholeNumbersComeFirstInNumericOrder() {
    List<String> ordered =
        List.of("2", "007", "7", "10", "99999999999999999999999", "-1", "1a", "a");
    List<String> shuffled = new ArrayList<>(ordered);
    Collections.shuffle(shuffled, new Random(1));
    shuffled.sort(IdOrder::compare);
    assertThat(shuffled).isEqualTo(ordered);
  }

  @Property(seed = "1", tries = 200)
  void topKEqualsSorting(@ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int k) {
    Random random = new Random(seed);
    int[] scores = random.ints(30, 0, 5).toArray();
    List<Integer> indexes = new ArrayList<>(IntStream.range(0, scores.length).boxed().toList());
    Collections.shuffle(indexes, random);
    TopK top = new TopK(k);
    indexes.forEach(index -> top.offer(index, scores[index]));
    indexes.sort(
        Comparator.<Integer>comparingInt(index -> -scores[index]).thenComparing(index -> index));
    assertThat(top.drain().indexes())
        .containsExactly(indexes.stream().limit(k).mapToInt(index -> index).toArray());
  }
}
