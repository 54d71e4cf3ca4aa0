package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.triptych.formats.ResultRow;

/** The expected ends are worked out by hand from Student's table. */
class IntervalTest {
  private static final String SAMPLED = "keys: [x], repeats: r";

  /** At x = 1, 10 and 100, y has the means 2, 20 and 11, and the deviations 1, 2 and 1. */
  private static final String THREE_ROWS =
      "x,r,y\n1,1,1\n1,2,2\n1,3,3\n10,1,22\n10,2,20\n10,3,18\n100,1,10\n100,2,12\n100,3,11\n";

  private static void assertInterval(ResultRow claim, double value, double low, double high) {
    assertThat(claim.approximately("measured")).isCloseTo(value, withinPercentage(0.05));
    assertThat(claim.approximately("low")).isCloseTo(low, within(0.002 + 0.001 * Math.abs(low)));
    assertThat(claim.approximately("high")).isCloseTo(high, within(0.002 + 0.001 * Math.abs(high)));
  }

  /**
   * The reach towards the long tail. {@code lean} is the skewed share of the variance over the size
   * of the means.
   */
  private static double longer(double reach, double lean) {
    double share = reach * lean;
    return reach * Math.expm1(share + 2 * share * share) / share;
  }

  private static ResultRow measured(String measure, String table) {
    return Judged.claim(SAMPLED, measure, "expect: {above: -99}", "t.csv", table);
  }

  @Test
  void aMeanHasStudentsIntervalWithALongerTail() {
    ResultRow claim = measured("kind: value, column: y, where: {x: 10.0}", THREE_ROWS);
    assertInterval(claim, 20, 20 - 4.3027 * 2 / Math.sqrt(3), 20 + longer(4.968, 1 / 20.0));
    assertThat(claim).containsEntry("spread", "2");
    assertInterval(
        measured("kind: last, column: y, along: x", THREE_ROWS),
        11,
        8.516,
        11 + longer(2.484, 1 / 11.0));
    assertInterval(
        measured("kind: value, column: y", "x,r,y\n1,1,-1\n1,2,1\n1,3,3\n"), 1, -3.968, 5.968);
  }

  @Test
  void aRatioErrsByAFactorAndWhatHitsBothSidesCancels() {
    double reach = 4.3027 * 0.5 / Math.sqrt(3);
    assertInterval(
        measured("kind: value, column: a, over: b", "x,r,a,b\n1,1,2,2\n1,2,4,2\n1,3,6,2\n"),
        2,
        2 / Math.exp(reach),
        2 * Math.exp(reach + 2 * reach * reach));
    assertInterval(
        measured(
            "kind: value, column: a, over: b",
            "x,r,a,b\n1,1,3.00003,1.00001\n1,2,30,10\n1,3,12,4\n"),
        3,
        3,
        3);
  }

  @Test
  void aRatioOfSignedFiguresMayChangeSignAndADivisorNearZeroBoundsNothing() {
    assertInterval(
        measured(
            "kind: value, column: a, over: b", "x,r,a,b\n1,1,-1,2.01\n1,2,1,2.01\n1,3,3,2.01\n"),
        1 / 2.01,
        -3.968 / 2.01,
        5.968 / 2.01);
    assertInterval(
        measured(
            "kind: value, column: a, over: b", "x,r,a,b\n1,1,-1,-2.01\n1,2,1,-2.01\n1,3,3,-2.01\n"),
        -1 / 2.01,
        -5.968 / 2.01,
        3.968 / 2.01);
    assertThat(measured("kind: value, column: a, over: b", "x,r,a,b\n1,1,1,-1\n1,2,1,1\n1,3,1,3\n"))
        .containsEntry("low", "")
        .containsEntry("reason", "noise");
  }

  @Test
  void anExtremeAllowsForTheNumberOfRowsOnTheSideThatChanceFavours() {
    assertInterval(
        measured("kind: smallest, column: y", THREE_ROWS),
        2,
        2 - 2.484,
        Math.min(2 + longer(4.416, 1 / 2.0), 11 + longer(4.416, 1 / 11.0)));
    assertInterval(
        measured("kind: largest, column: y", THREE_ROWS),
        20,
        20 - 7.6488 * 2 / Math.sqrt(3),
        2 + longer(2.484, 1 / 2.0));
    assertThat(measured("kind: largest, column: y", THREE_ROWS)).containsEntry("spread", "");
  }

  @Test
  void aStepIsTakenRepeatByRepeat() {
    // The steps from 10 to 100 are -12, -8 and -7.
    double error = Math.sqrt(7 / 3.0);
    // Four fifths of the variance are those of the mean 20, and one that of the mean 11.
    double lean = 0.6 / 18.2;
    assertInterval(
        measured("kind: smallest_step, column: y, along: x", THREE_ROWS),
        -9,
        -9 - longer(4.3027 * error, lean),
        -9 + 6.2053 * error);
    assertInterval(
        measured("kind: range, column: y, along: x, from: 10", THREE_ROWS),
        9,
        0,
        9 + longer(4.3027 * error, lean));
    assertInterval(
        measured(
            "kind: range, column: y",
            "x,r,y\n"
                + "1,1,5.000001\n"
                + "1,2,6.000001\n"
                + "2,1,1.000001\n"
                + "2,2,2.000001\n"
                + "3,1,2.000001\n"
                + "3,2,3.000001\n"),
        4,
        4,
        4);
  }

  @Test
  void rowsWithOtherRepeatsAreIndependent() {
    // Welch: two deviations of 1 in threes give 4 degrees of freedom.
    double reach = 2.7764 * Math.sqrt(2 / 3.0);
    assertInterval(
        measured(
            "kind: smallest_step, column: y, along: x",
            "x,r,y\n1,a,1\n1,b,2\n1,c,3\n2,d,7\n2,e,6\n2,f,5\n"),
        4,
        4 - reach,
        4 + reach);
  }

  @Test
  void aSlopeHasTheErrorOfItsMeans() {
    double reach = 4.3027 * 0.1 / Math.sqrt(3) / Math.log(10);
    assertInterval(
        measured(
            "kind: exponent, column: y, along: x",
            "x,r,y\n10,1,1\n10,2,1\n10,3,1\n100,1,90\n100,2,100\n100,3,110\n"),
        2,
        2 - reach,
        2 + longer(reach, Math.log(10)));
  }

  @Test
  void aTurningPointRunsFromTheFirstRowThatMayExceedOneToTheFirstThatSurelyDoes() {
    assertInterval(measured("kind: first_above_one, column: y, along: x", THREE_ROWS), 1, 1, 10);
    // At x = 2 the plain interval starts at 1.016, but that for one of three rows at 0.4.
    assertInterval(
        measured(
            "kind: first_above_one, column: y, along: x",
            "x,r,y\n1,1,1\n1,2,1\n1,3,1\n2,1,1.5\n2,2,1.82\n2,3,2.14\n3,1,5\n3,2,5\n3,3,5\n"),
        2,
        2,
        3);
  }

  @Test
  void anUntimedValueWithoutSamplesIsExact() {
    assertInterval(
        Judged.claim(
            "keys: [x]", "kind: value, column: y", "expect: {above: 0}", "t.csv", "x,y\n1,0.25\n"),
        0.25,
        0.25,
        0.25);
  }

  @Test
  void aRangeOfManyRowsIsNoNarrowerThanIfTheirSamplesWerePaired() {
    IntFunction<ResultRow> range =
        rows ->
            measured(
                "kind: range, column: y",
                IntStream.range(0, rows)
                    .boxed()
                    .flatMap(
                        x ->
                            IntStream.range(0, 9)
                                .mapToObj(
                                    r ->
                                        x
                                            + ","
                                            + r
                                            + ","
                                            + (100
                                                + 10 * Math.min(x, 1)
                                                + 0.01 * ((r * (x % 2 + 1)) % 5))
                                            + "\n"))
                    .collect(Collectors.joining("", "x,r,y\n", "")));
    ResultRow paired = range.apply(20);
    ResultRow unpaired = range.apply(21);

    assertThat(unpaired.text("measured")).isEqualTo(paired.text("measured"));
    assertThat(unpaired.approximately("low")).isBetween(9.9, paired.approximately("low"));
    assertThat(unpaired.approximately("high")).isBetween(paired.approximately("high"), 10.1);
  }
}
