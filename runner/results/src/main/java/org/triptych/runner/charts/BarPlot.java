package org.triptych.runner.charts;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.DoubleStream;
import org.triptych.formats.Digits;
import org.triptych.runner.charts.Canvas.Anchor;
import org.triptych.runner.charts.Canvas.Point;

/**
 * A chart of categories, with one labelled row for each figure. A logarithmic axis has no zero for
 * a bar to start from, so there a figure is a marker.
 */
final class BarPlot {
  private static final int LABEL_ROOM = 150;
  private static final int LEFT = Chart.MARGIN + LABEL_ROOM + 12;
  private static final int RIGHT = Chart.WIDTH - 62;
  private static final int SIZE = 11;
  private static final int ROW = 17;

  private final Chart chart;
  private final Canvas canvas;
  private final Axis axis;

  BarPlot(Chart chart, Canvas canvas) {
    this.chart = chart;
    this.canvas = canvas;
    axis =
        Axis.over(
            DoubleStream.concat(
                chart.extent(), chart.log() ? DoubleStream.empty() : DoubleStream.of(0)),
            chart.log(),
            4);
  }

  /** Returns where it ends. */
  double draw(double from) {
    boolean grouped = chart.series().size() > 1;
    double y =
        grouped
            ? from
            : Lettering.write(
                canvas,
                new Point(Chart.MARGIN, from),
                chart.across(),
                Anchor.START,
                12,
                Chart.ROOM);
    for (int at = 0; at < chart.categories().size(); at++) {
      String category = chart.categories().get(at);
      if (grouped) {
        y =
            Lettering.write(
                    canvas,
                    new Point(Chart.MARGIN, y + 5),
                    (chart.across() + " " + category).strip(),
                    Anchor.START,
                    12,
                    Chart.ROOM)
                + 2;
      }
      for (Series series : chart.series()) {
        for (Series.Value value : series.values()) {
          if (value.x() == at) {
            y = drawRow(grouped ? series.label() : category, series, value, y);
          }
        }
      }
    }
    int every = axis.labelEvery(RIGHT - LEFT, SIZE);
    for (int at = 0; at < axis.ticks().size(); at += every) {
      canvas.text(
          new Point(x(axis.ticks().get(at)), y + 14),
          Axis.label(axis.ticks().get(at)),
          Anchor.MIDDLE,
          SIZE);
    }
    return Lettering.write(
        canvas,
        new Point((LEFT + RIGHT) / 2.0, y + 20),
        chart.up()
            + (grouped || chart.up().equalsIgnoreCase(chart.series().get(0).label())
                ? ""
                : ": " + chart.series().get(0).label()),
        Anchor.MIDDLE,
        12,
        2.0 * (Chart.WIDTH - Chart.MARGIN) - LEFT - RIGHT);
  }

  private double drawRow(String label, Series series, Series.Value value, double top) {
    double bottom = top + Math.max(ROW, Lettering.height(label, SIZE, LABEL_ROOM) + 3);
    double middle = (top + bottom) / 2;
    Lettering.write(canvas, new Point(LEFT - 12, top + 1), label, Anchor.END, SIZE, LABEL_ROOM);
    axis.ticks()
        .forEach(
            tick ->
                canvas.line(
                    List.of(new Point(x(tick), top), new Point(x(tick), bottom)),
                    Chart.GRID,
                    1,
                    0));
    if (chart.log()) {
      canvas.line(List.of(new Point(LEFT, middle), new Point(RIGHT, middle)), Chart.GRID, 1, 2);
      series.mark(canvas, new Point(x(value.y()), middle));
    } else {
      canvas.polygon(
          List.of(
              new Point(x(0), middle - 5),
              new Point(x(value.y()), middle - 5),
              new Point(x(value.y()), middle + 5),
              new Point(x(0), middle + 5)),
          series.colour(),
          series.origin() == Series.Origin.MEASURED);
    }
    if (value.high() > value.low()) {
      canvas.line(
          List.of(new Point(x(value.low()), middle), new Point(x(value.high()), middle)),
          0x1c2127,
          1.2,
          0);
    }
    // The paper's figure keeps its digits.
    String figure =
        series.origin() == Series.Origin.PAPER
            ? Axis.label(value.y())
            : Digits.inProse(BigDecimal.valueOf(value.y()));
    canvas.text(new Point(Chart.WIDTH - 2, middle + 4), figure, Anchor.END, SIZE);
    return bottom;
  }

  private double x(double value) {
    return LEFT + (RIGHT - LEFT) * axis.place(value);
  }
}
