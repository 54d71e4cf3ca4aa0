package org.triptych.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.junit.jupiter.api.Test;

class BootstrapTest {
  @Property(seed = "1", tries = 50)
  void spearmanEqualsTheLibrarysWithTies(@ForAll long seed) {
    Random random = new Random(seed);
    double[] x = random.ints(40, 0, 6).asDoubleStream().toArray();
    double[] y = random.ints(40, 0, 6).asDoubleStream().toArray();
    assertThat(Bootstrap.rankCorrelation(x, y))
        .isCloseTo(new SpearmansCorrelation().correlation(x, y), within(1e-12));
  }

  @Test
  void theIntervalOfAMeanIsAboutTwoStandardErrors() {
    Bootstrap half = Bootstrap.mean(IntStream.range(0, 400).mapToDouble(i -> i % 2).toArray());
    assertThat(half.value()).isEqualTo(0.5);
    assertThat(half.high() - half.low()).isCloseTo(2 * 1.96 * 0.025, within(0.01));
  }

  @Test
  void whatIsUndefinedIsEmpty() {
    assertThat(Bootstrap.spearman(new double[] {1, 1}, new double[] {1, 2}).cells())
        .containsOnly("");
    assertThat(Bootstrap.mean(new double[0]).cells()).containsOnly("");
  }
}
