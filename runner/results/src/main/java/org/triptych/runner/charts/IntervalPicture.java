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
  private static final int RIGHT = WIDTH - 2;

  /** Beyond the ticks, so that a limit at one still has a band to its side. */
  private static final int PADDING = 26;

  private static final int TOP = 16;
  private static final int OURS = 26;
  private static final int PAPER = 44;
  private static final int FOOT = 55;
  private static final int BLUE = 0x0b62a4;

  /** An SVG element. */
  public String svg() {
    Axis axis = axis();
    DoubleUnaryOperator x =
        value ->
            Double.isInfinite(value)
                ? (value > 0 ? RIGHT : LEFT)
                : LEFT + PADDING + (RIGHT - LEFT - 2 * PADDING) * axis.place(value);
    SvgCanvas canvas = new SvgCanvas(title, WIDTH, FOOT + 18);
    if (!Double.isNaN(allowedFrom) && !Double.isNaN(allowedTo)) {
      double from = x.applyAsDouble(allowedFrom);
      double to = x.applyAsDouble(allowedTo);
      canvas.polygon(
          List.of(
              new Point(from, TOP), new Point(to, TOP), new Point(to, FOOT), new Point(from, FOOT)),
          0xdcefe2,
          true);
      DoubleStream.of(allowedFrom, allowedTo)
          .filter(Double::isFinite)
          .map(x)
          .forEach(
              edge ->
                  canvas.line(
                      List.of(new Point(edge, TOP), new Point(edge, FOOT)), 0x14663b, 1.2, 3));
      canvas.text(
          new Point(Math.max(LEFT + 24, Math.min(RIGHT - 24, (from + to) / 2)), TOP - 4),
          "allowed",
          Anchor.MIDDLE,
          12);
    }
    canvas.line(List.of(new Point(LEFT, FOOT), new Point(RIGHT, FOOT)), 0x777777, 1, 0);
    int every = axis.labelEvery(RIGHT - LEFT - 2.0 * PADDING, 11);
    for (int at = 0; at < axis.ticks().size(); at += every) {
      double tick = x.applyAsDouble(axis.ticks().get(at));
      canvas.line(List.of(new Point(tick, FOOT), new Point(tick, FOOT + 4)), 0x777777, 1, 0);
      canvas.text(
          new Point(Math.min(tick, WIDTH - axis.widestLabel(11) / 2), FOOT + 15),
          Axis.label(axis.ticks().get(at)),
          Anchor.MIDDLE,
          11);
    }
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

  /** Logarithmic where the figures lie far apart. */
  private Axis axis() {
    DoubleSummaryStatistics all =
        DoubleStream.of(ours, low, high, paper, allowedFrom, allowedTo)
            .filter(Double::isFinite)
            .summaryStatistics();
    return Axis.over(
        DoubleStream.of(all.getMin(), all.getMax()).filter(Double::isFinite),
        all.getMin() > 0 && all.getMax() > 20 * all.getMin(),
        4);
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
