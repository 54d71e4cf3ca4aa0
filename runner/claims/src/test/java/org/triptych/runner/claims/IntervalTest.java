package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.triptych.formats.Figures;

/** The expected ends are worked out by hand from Student's table. */
class IntervalTest {
  private static final String SAMPLED = "keys: [x], repeats: r";

  /** At x = 1, 10 and 100, y has the means 2, 20 and 11, and the deviations 1, 2 and 1. */
  private static final String THREE_ROWS =
      "x,r,y\n1,1,1\n1,2,2\n1,3,3\n10,1,22\n10,2,20\n10,3,18\n100,1,10\n100,2,12\n100,3,11\n";

  private static void assertInterval(
      Map<String, String> claim, double value, double low, double high) {
    assertThat(Figures.number(claim, "measured")).isCloseTo(value, withinPercentage(0.05));
    assertThat(Figures.number(claim, "low")).isCloseTo(low, within(0.002));
    assertThat(Figures.number(claim, "high")).isCloseTo(high, within(0.002));
  }

  private static Map<String, String> measured(String measure, String table) {
    return Judged.claim(SAMPLED, measure, "expect: {above: -99}", "t.csv", table);
  }

  @Test
  void aMeanHasStudentsInterval() {
    Map<String, String> claim = measured("kind: value, column: y, where: {x: 10.0}", THREE_ROWS);
    assertInterval(claim, 20, 20 - 4.3027 * 2 / Math.sqrt(3), 20 + 4.3027 * 2 / Math.sqrt(3));
    assertThat(claim).containsEntry("spread", "2");
    assertInterval(measured("kind: last, column: y, along: x", THREE_ROWS), 11, 8.516, 13.484);
  }

  @Test
  void aRatioErrsByAFactorAndWhatHitsBothSidesCancels() {
    double reach = Math.exp(4.3027 * 0.5 / Math.sqrt(3));
    assertInterval(
        measured("kind: value, column: a, over: b", "x,r,a,b\n1,1,2,2\n1,2,4,2\n1,3,6,2\n"),
        2,
        2 / reach,
        2 * reach);
    assertInterval(
        measured("kind: value, column: a, over: b", "x,r,a,b\n1,1,3,1\n1,2,30,10\n1,3,12,4\n"),
        3,
        3,
        3);
  }

  @Test
  void aRatioOfSignedFiguresMayChangeSignAndADivisorNearZeroBoundsNothing() {
    assertInterval(
        measured("kind: value, column: a, over: b", "x,r,a,b\n1,1,0,2\n1,2,2,2\n1,3,4,2\n"),
        1,
        -1.484,
        3.484);
    assertInterval(
        measured("kind: value, column: a, over: b", "x,r,a,b\n1,1,2,-2\n1,2,4,-2\n1,3,6,-2\n"),
        -2,
        -4.484,
        0.484);
    assertThat(measured("kind: value, column: a, over: b", "x,r,a,b\n1,1,1,-1\n1,2,1,1\n1,3,1,3\n"))
        .containsEntry("low", "")
        .containsEntry("reason", "noise");
  }

  @Test
  void anExtremeAllowsForTheNumberOfRowsOnTheSideThatChanceFavours() {
    assertInterval(
        measured("kind: smallest, column: y", THREE_ROWS), 2, 2 - 2.484, 2 + 7.6488 / Math.sqrt(3));
    assertInterval(
        measured("kind: largest, column: y", THREE_ROWS),
        20,
        20 - 7.6488 * 2 / Math.sqrt(3),
        24.968);
    assertThat(measured("kind: largest, column: y", THREE_ROWS)).containsEntry("spread", "");
  }

  @Test
  void aStepIsTakenRepeatByRepeat() {
    // The steps from 10 to 100 are -12, -8 and -7.
    double error = Math.sqrt(7 / 3.0);
    assertInterval(
        measured("kind: smallest_step, column: y, along: x", THREE_ROWS),
        -9,
        -9 - 4.3027 * error,
        -9 + 6.2053 * error);
    assertInterval(
        measured("kind: range, column: y, along: x, from: 10", THREE_ROWS),
        9,
        0,
        9 + 4.3027 * error);
    assertInterval(
        measured("kind: range, column: y", "x,r,y\n1,1,5\n1,2,6\n2,1,1\n2,2,2\n3,1,2\n3,2,3\n"),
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
        2 + reach);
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
}
