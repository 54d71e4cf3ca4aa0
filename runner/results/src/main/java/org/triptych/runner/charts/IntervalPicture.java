package org.triptych.runner.charts;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.triptych.runner.charts.Canvas.Anchor;
import org.triptych.runner.charts.Canvas.Point;

/**
 * Our figure with its interval, against the paper's figure and the values that the claim allows. A
 * figure that is not known is NaN, and an open end is infinite.
 *
 * @param title says the same in words
 */
public record IntervalPicture(
    String title,
    double ours,
    double low,
    double high,
    double paper,
    double allowedFrom,
    double allowedTo) {
  private static final int WIDTH = 300;
  private static final int LEFT = 52;
  private static final int RIGHT = WIDTH - 8;
  private static final int OURS = 12;
  private static final int PAPER = 30;
  private static final int FOOT = 41;
  private static final int BLUE = 0x0b62a4;

  /** An SVG element. */
  public String svg() {
    DoubleUnaryOperator x = scale();
    SvgCanvas canvas = new SvgCanvas(title, WIDTH, 58);
    if (!Double.isNaN(allowedFrom) && !Double.isNaN(allowedTo)) {
      double from = x.applyAsDouble(allowedFrom);
      double to = x.applyAsDouble(allowedTo);
      canvas.polygon(
          List.of(new Point(from, 2), new Point(to, 2), new Point(to, FOOT), new Point(from, FOOT)),
          0xdcefe2,
          true);
      DoubleStream.of(allowedFrom, allowedTo)
          .filter(Double::isFinite)
          .map(x)
          .forEach(
              edge ->
                  canvas.line(
                      List.of(new Point(edge, 2), new Point(edge, FOOT)), 0x14663b, 1.2, 3));
      canvas.text(
          new Point(Math.max(LEFT + 24, Math.min(RIGHT - 24, (from + to) / 2)), 54),
          "allowed",
          Anchor.MIDDLE,
          12);
    }
    canvas.line(List.of(new Point(LEFT, FOOT), new Point(RIGHT, FOOT)), 0x777777, 1, 0);
    canvas.text(new Point(2, OURS + 4), "ours", Anchor.START, 12);
    canvas.text(new Point(2, PAPER + 4), "paper", Anchor.START, 12);
    if (!Double.isNaN(ours)) {
      canvas.line(
          List.of(new Point(x.applyAsDouble(low), OURS), new Point(x.applyAsDouble(high), OURS)),
          BLUE,
          3,
          0);
    }
    mark(canvas, x, ours, OURS, 16);
    mark(canvas, x, paper, PAPER, 4);
    return canvas.finish();
  }

  /** Logarithmic where the figures lie far apart. An open end lies at the edge. */
  private DoubleUnaryOperator scale() {
    DoubleSummaryStatistics all =
        DoubleStream.of(ours, low, high, paper, allowedFrom, allowedTo)
            .filter(Double::isFinite)
            .summaryStatistics();
    boolean log = all.getMin() > 0 && all.getMax() > 10 * all.getMin();
    DoubleUnaryOperator scaled = value -> log ? Math.log(Math.max(0, value)) : value;
    double least = scaled.applyAsDouble(all.getMin());
    double span = scaled.applyAsDouble(all.getMax()) - least;
    return value ->
        LEFT
            + (RIGHT - LEFT)
                * (Double.isInfinite(value)
                    ? (value > 0 ? 1 : 0)
                    : span > 0 ? 0.12 + 0.76 * (scaled.applyAsDouble(value) - least) / span : 0.5);
  }

  private static void mark(
      Canvas canvas, DoubleUnaryOperator x, double value, int row, int corners) {
    if (Double.isNaN(value)) {
      canvas.text(new Point(LEFT + 4, row + 4), "no figure", Anchor.START, 12);
    } else {
      canvas.polygon(
          IntStream.range(0, corners)
              .mapToDouble(corner -> 2 * Math.PI * corner / corners)
              .mapToObj(
                  angle ->
                      new Point(
                          x.applyAsDouble(value) + 5 * Math.cos(angle), row + 5 * Math.sin(angle)))
              .toList(),
          row == OURS ? BLUE : 0x1c2127,
          row == OURS);
    }
  }
}
