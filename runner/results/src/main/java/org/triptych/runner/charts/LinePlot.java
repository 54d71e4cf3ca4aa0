package org.triptych.runner.charts;

import java.util.List;
import org.triptych.runner.charts.Canvas.Anchor;
import org.triptych.runner.charts.Canvas.Point;

/** The axes, lines and legend of a chart whose x is a number. */
final class LinePlot {
  private static final int HEIGHT = 210;
  private static final int LEGEND_TEXT = 56;
  private static final int MOST_MARKERS = 200;
  private static final int TICK = 11;

  private final Chart chart;
  private final Canvas canvas;
  private final Axis x;
  private final Axis y;
  private final double left;
  private final double right;
  private double top;

  LinePlot(Chart chart, Canvas canvas) {
    this.chart = chart;
    this.canvas = canvas;
    x =
        Axis.across(
            chart.series().stream()
                .flatMap(line -> line.values().stream())
                .mapToDouble(Series.Value::x)
                .toArray(),
            chart.log());
    y = Axis.over(chart.extent(), chart.log());
    left = Math.max(y.widestLabel(TICK) + 7, x.widestLabel(TICK) / 2) + Chart.MARGIN;
    right = Chart.WIDTH - Math.max(30, x.widestLabel(TICK) / 2 + 2);
  }

  /** Returns where it ends. */
  double draw(double from) {
    top =
        Lettering.write(
                canvas, new Point(Chart.MARGIN, from), chart.up(), Anchor.START, 12, Chart.ROOM)
            + 12;
    drawAxes();
    double row =
        Lettering.write(
                canvas,
                new Point(Chart.WIDTH / 2.0, top + HEIGHT + 22),
                chart.across(),
                Anchor.MIDDLE,
                12,
                Chart.ROOM)
            + 6;
    for (Series line : chart.series()) {
      line.values().forEach(value -> drawBarAndNote(line, value));
      List<Point> points =
          line.values().stream().map(value -> point(value.x(), value.y())).toList();
      // Figures that share an x have no order to join them in.
      boolean joined =
          line.values().stream().map(Series.Value::x).distinct().count() == points.size();
      if (joined) {
        trace(line, points);
        trace(line, List.of(new Point(10, row + 8), new Point(46, row + 8)));
      }
      if (!joined || points.size() <= MOST_MARKERS) {
        points.forEach(point -> line.mark(canvas, point));
      }
      line.mark(canvas, new Point(28, row + 8));
      row =
          Math.max(
                  row + 15,
                  Lettering.write(
                      canvas,
                      new Point(LEGEND_TEXT, row),
                      line.label(),
                      Anchor.START,
                      12,
                      Chart.WIDTH - LEGEND_TEXT - Chart.MARGIN))
              + 2;
    }
    return row;
  }

  private void drawAxes() {
    int every = x.labelEvery(right - left, TICK);
    for (int at = 0; at < x.ticks().size(); at++) {
      Point foot = point(x.ticks().get(at), y.ticks().get(0));
      canvas.line(List.of(foot, new Point(foot.x(), top)), Chart.GRID, 1, 0);
      if (at % every == 0) {
        canvas.text(
            new Point(foot.x(), foot.y() + 16), Axis.label(x.ticks().get(at)), Anchor.MIDDLE, TICK);
      }
    }
    for (double tick : y.ticks()) {
      Point start = point(x.ticks().get(0), tick);
      canvas.line(List.of(start, new Point(right, start.y())), Chart.GRID, 1, 0);
      canvas.text(new Point(left - 7, start.y() + 4), Axis.label(tick), Anchor.END, TICK);
    }
  }

  private void drawBarAndNote(Series line, Series.Value value) {
    Point high = point(value.x(), value.high());
    if (value.high() > value.low()) {
      canvas.line(List.of(point(value.x(), value.low()), high), line.colour(), 1, 0);
    }
    if (!value.note().isEmpty()) {
      canvas.text(new Point(high.x(), high.y() - 9), value.note(), Anchor.MIDDLE, TICK);
    }
  }

  private Point point(double across, double up) {
    return new Point(left + (right - left) * x.place(across), top + HEIGHT * (1 - y.place(up)));
  }

  private void trace(Series line, List<Point> path) {
    canvas.line(
        path,
        line.colour(),
        1.6,
        switch (line.origin()) {
          case MEASURED -> 0;
          case PAPER -> 7;
          case PREDICTED -> 2;
        });
  }
}
