package org.triptych.wordnet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;

class WuPalmerTest {
  private static final WordNet JAPANESE =
      WordNet.of(Source.of(TestData.bundled("wnja/wn-data-jpn-lemmas.tab.xz")), true);

  @Test
  void byHand() {
    // 0 is the root of 1, 1 of 2 and 3, 2 of 4; 4 also hangs from the root; 5 stands apart.
    Taxonomy taxonomy = new Taxonomy(new int[][] {{}, {0}, {1}, {1}, {2, 0}, {}, {4}, {4}});
    assertThat(taxonomy.wuPalmer(2, 3)).isEqualTo(4.0 / 6);
    assertThat(taxonomy.wuPalmer(4, 3)).isEqualTo(4.0 / 7);
    assertThat(taxonomy.wuPalmer(6, 7)).as("k takes the longest path").isEqualTo(8.0 / 10);
    assertThat(taxonomy.wuPalmer(4, 5)).isZero();
    assertThat(taxonomy.wuPalmer(5, 5)).isOne();
  }

  @Property(seed = "1", tries = 100)
  void symmetricAndAtMostOneEvenWithCycles(@ForAll long seed) {
    Random random = new Random(seed);
    int[][] parents = new int[10][];
    Arrays.setAll(parents, synset -> random.ints(random.nextInt(3), 0, 10).toArray());
    Taxonomy taxonomy = new Taxonomy(parents);
    int a = random.nextInt(10);
    int b = random.nextInt(10);
    assertThat(taxonomy.wuPalmer(a, b)).isBetween(0.0, 1.0).isEqualTo(taxonomy.wuPalmer(b, a));
  }

  @Test
  void wordsAreNormalisedButKeepTheirVoicingMarks() {
    assertThat(JAPANESE.senses("ﾊﾞｽ"))
        .isNotEmpty()
        .isEqualTo(JAPANESE.senses("バス"))
        .isNotEqualTo(JAPANESE.senses("ハス"));
    assertThat(JAPANESE.similarity("Ｈｏｔ Dog", "hot_dog")).isOne();
    assertThat(JAPANESE.similarity("犬", "dog")).isOne();
    assertThat(JAPANESE.similarity("ぬぬぬ", "ぬぬぬ")).isOne();
    assertThat(JAPANESE.similarity("ぬぬぬ", "犬")).isZero();
  }

  @Test
  void matchesTheIndependentScores() {
    assertThat(TestData.expectedRows("wu-palmer-pairs.tsv"))
        .hasSize(500)
        .allSatisfy(
            row ->
                assertThat(JAPANESE.similarity(row.cell(0), row.cell(1)))
                    .as(row.cells().toString())
                    .isCloseTo(Double.parseDouble(row.cell(2)), within(0.00001)));
  }
}
