package org.triptych.runner.claims;

import java.math.BigDecimal;
import java.util.Collection;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.triptych.formats.ResultRow;

/** Whether times had stopped falling, and how far they might yet fall. */
final class Settling {
  /**
   * In a table of timings, anything but yes in this column says that a row's warm-up ended too
   * early.
   */
  static final String COLUMN = "settled";

  private static final double CLEAR_FALL = 0.05;
  private static final double SIGNIFICANCE = 0.01;

  private Settling() {}

  static boolean saysNo(ResultRow row) {
    return !row.text(COLUMN).matches("(?i)|y(es)?|t(rue)?|1(\\.0+)?");
  }

  /**
   * The share of their mean that as many times again would have, if they went on falling as these
   * did; 1 for times that had settled.
   *
   * @param times in the order in which they were taken
   * @param unsettled whether the table says that they had not; a clear fall says so too
   */
  static double share(Collection<BigDecimal> times, boolean unsettled) {
    SimpleRegression trend = new SimpleRegression();
    // A time of 0.00 was too short for its digits.
    times.forEach(
        time ->
            trend.addData(
                (double) trend.getN(),
                Math.log(Math.max(time.doubleValue(), time.ulp().doubleValue() / 2))));
    double fall = -trend.getSlope() * (double) trend.getN();
    return fall > 0 && (unsettled || (fall > CLEAR_FALL && trend.getSignificance() < SIGNIFICANCE))
        ? Math.exp(-fall)
        : 1;
  }
}
