package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How often the judge is right about planted samples whose truth is known. */
class CalibrationTest {
  private static final int CASES = 1000;

  /** The share of cases with each verdict. Each case has so many rows of a and b. */
  private static Map<Verdict, Double> shares(
      String table, String measure, String claim, Function<Random, List<double[]>> rowsOfACase) {
    Random random = new Random(1);
    StringBuilder csv = new StringBuilder("case,repeat,a,b\n");
    for (int planted = 0; planted < CASES; planted++) {
      int repeat = 0;
      for (double[] row : rowsOfACase.apply(random)) {
        csv.append(planted + "," + ++repeat + "," + row[0] + "," + row[1] + "\n");
      }
    }
    List<Judgement> judged =
        Judged.one(
                "keys: [case], repeats: repeat, " + table,
                "kind: value, " + measure,
                "each: case, " + claim,
                "t.csv",
                csv.toString())
            .verdicts()
            .claims();
    assertThat(judged).hasSize(CASES);
    return Stream.of(Verdict.REPRODUCED, Verdict.NOT_REPRODUCED)
        .collect(
            Collectors.toMap(
                verdict -> verdict,
                verdict ->
                    (double) judged.stream().filter(each -> each.verdict() == verdict).count()
                        / CASES));
  }

  /**
   * Of 6 to 8 timings with 20 to 30% noise, where one side truly takes {@code ratio} times as long.
   */
  private static Map<Verdict, Double> ofTimings(double ratio, boolean skewed, String claim) {
    return shares(
        "timed: true",
        "column: a, over: b",
        claim,
        random -> {
          double noise = 0.2 + 0.1 * random.nextDouble();
          return IntStream.range(0, 6 + random.nextInt(3))
              .mapToObj(
                  any ->
                      random
                          .doubles(2)
                          .map(each -> noise * random.nextGaussian())
                          .map(error -> skewed ? Math.exp(error) : Math.max(0.05, 1 + error))
                          .toArray())
              .map(factors -> new double[] {ratio * factors[0], factors[1]})
              .toList();
        });
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTieIsRarelyCalledAndAThreefoldEffectNearlyAlways(boolean skewed) {
    assertThat(ofTimings(1, skewed, "expect: {above: 1}").values())
        .allMatch(share -> share <= 0.05);
    assertThat(ofTimings(3, skewed, "expect: {above: 1}").get(Verdict.REPRODUCED))
        .isGreaterThanOrEqualTo(0.97);
    assertThat(ofTimings(1 / 3.0, skewed, "expect: {above: 1}").get(Verdict.NOT_REPRODUCED))
        .isGreaterThanOrEqualTo(0.97);
    assertThat(ofTimings(3, skewed, "paper: 1.5, expect: {factor: 2}").get(Verdict.REPRODUCED))
        .isLessThanOrEqualTo(0.05);
  }

  private enum Distribution {
    LOG_NORMAL(Math.exp(0.5), random -> Math.exp(random.nextGaussian())),
    WIDE_LOG_NORMAL(Math.exp(1.125), random -> Math.exp(1.5 * random.nextGaussian())),
    EXPONENTIAL(1, Random::nextExponential),
    NEGATIVE_LOG_NORMAL(-Math.exp(0.5), random -> -Math.exp(random.nextGaussian())),
    MOSTLY_YES(0.9, random -> random.nextDouble() < 0.9 ? 1 : 0),
    YES_OR_NO(0.5, random -> random.nextInt(2)),
    YES_OR_NO_IN_PERCENT(80, random -> random.nextDouble() < 0.8 ? 100 : 0);

    final double mean;
    final ToDoubleFunction<Random> draw;

    Distribution(double mean, ToDoubleFunction<Random> draw) {
      this.mean = mean;
      this.draw = draw;
    }
  }

  /** A limit at the true mean makes the false claim that is hardest to tell. */
  @ParameterizedTest
  @EnumSource
  void fewFalseClaimsAreReproduced(Distribution distribution) {
    for (int count : new int[] {3, 5, 10, 20}) {
      Map<Verdict, Double> shares =
          shares(
              "timed: false",
              "column: a",
              "expect: {below: " + distribution.mean + "}",
              random ->
                  IntStream.range(0, count)
                      .mapToObj(any -> new double[] {distribution.draw.applyAsDouble(random), 1})
                      .toList());

      // What is not reproduced below the mean would be reproduced above it.
      assertThat(shares.values()).as("%d samples", count).allMatch(share -> share <= 0.05);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 5, 10, 20})
  void aSkewedDivisorFoolsARatioNoMoreOften(int count) {
    assertThat(
            shares(
                    "timed: false",
                    "column: a, over: b",
                    "expect: {above: " + Math.exp(-0.5) + "}",
                    random ->
                        IntStream.range(0, count)
                            .mapToObj(
                                any ->
                                    new double[] {
                                      1 + 0.1 * random.nextGaussian(),
                                      Math.exp(random.nextGaussian())
                                    })
                            .toList())
                .values())
        .allMatch(share -> share <= 0.05);
  }

  @Test
  void enoughSkewedSamplesStillDecideATrueClaim() {
    assertThat(
            shares(
                    "timed: false",
                    "column: a",
                    "expect: {below: 2}",
                    random ->
                        IntStream.range(0, 100)
                            .mapToObj(any -> new double[] {random.nextExponential(), 1})
                            .toList())
                .get(Verdict.REPRODUCED))
        .isGreaterThanOrEqualTo(0.97);
  }
}
