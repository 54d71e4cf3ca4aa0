package org.triptych.runner.charts;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.triptych.runner.charts.Canvas.Anchor;
import org.triptych.runner.charts.Canvas.Point;

/**
 * A line chart. Markers and dashes tell its lines apart as well as colours do.
 *
 * @param across what the horizontal axis measures
 * @param up what the vertical axis measures
 * @param source the data and topology behind it
 */
public record Chart(
    String title, String across, String up, boolean log, List<Series> series, String source) {
  private static final int WIDTH = 440;
  private static final int LEFT = 56;
  private static final int RIGHT = WIDTH - 30;
  private static final int TOP = 52;
  private static final int BOTTOM = 262;
  private static final int LEGEND = BOTTOM + 56;
  private static final int ROW = 17;
  private static final int MOST_MARKERS = 200;
  private static final int[] COLOURS = {0x0b62a4, 0xc2500a, 0x1a7f4b, 0x8a3fa0, 0x555555, 0xa5113a};

  /** An SVG element. */
  public String svg() {
    SvgCanvas canvas = new SvgCanvas(title, WIDTH, height());
    draw(canvas);
    return canvas.finish();
  }

  /** A PDF file's content. */
  public byte[] pdf() {
    PdfCanvas canvas = new PdfCanvas(WIDTH, height());
    draw(canvas);
    return canvas.finish();
  }

  private int height() {
    return LEGEND + ROW * series.size() + 13 * sourceLines().size() + 2;
  }

  private List<String> sourceLines() {
    return Pattern.compile("\\S.{0,74}(?=\\s|$)|\\S{75}")
        .matcher(source)
        .results()
        .map(MatchResult::group)
        .toList();
  }

  private void draw(Canvas canvas) {
    List<Series.Value> all = series.stream().flatMap(line -> line.values().stream()).toList();
    Axis x = Axis.over(all.stream().mapToDouble(Series.Value::x), log);
    Axis y =
        Axis.over(
            all.stream().flatMapToDouble(value -> DoubleStream.of(low(value), value.high())), log);
    canvas.text(new Point(8, 18), title, Anchor.START, Math.min(14, 800.0 / title.length()));
    canvas.text(new Point(8, TOP - 12), up, Anchor.START, 12);
    canvas.text(new Point((LEFT + RIGHT) / 2.0, BOTTOM + 34), across, Anchor.MIDDLE, 12);
    for (double tick : x.ticks()) {
      Point foot = point(x, y, tick, y.ticks().get(0));
      canvas.line(List.of(foot, new Point(foot.x(), TOP)), 0xdddddd, 1, 0);
      canvas.text(new Point(foot.x(), BOTTOM + 16), Axis.label(tick), Anchor.MIDDLE, 11);
    }
    for (double tick : y.ticks()) {
      Point start = point(x, y, x.ticks().get(0), tick);
      canvas.line(List.of(start, new Point(RIGHT, start.y())), 0xdddddd, 1, 0);
      canvas.text(new Point(LEFT - 7, start.y() + 4), Axis.label(tick), Anchor.END, 11);
    }
    int row = LEGEND;
    for (Series line : series) {
      List<Point> points =
          line.values().stream().map(value -> point(x, y, value.x(), value.y())).toList();
      for (Series.Value value : line.values()) {
        Point high = point(x, y, value.x(), value.high());
        if (value.high() > value.low()) {
          canvas.line(List.of(point(x, y, value.x(), low(value)), high), colour(line), 1, 0);
        }
        if (!value.note().isEmpty()) {
          canvas.text(new Point(high.x(), high.y() - 9), value.note(), Anchor.MIDDLE, 11);
        }
      }
      trace(canvas, line, points, points.size() > MOST_MARKERS ? List.of() : points);
      trace(
          canvas,
          line,
          List.of(new Point(10, row - 4), new Point(46, row - 4)),
          List.of(new Point(28, row - 4)));
      canvas.text(
          new Point(LEFT, row),
          line.label(),
          Anchor.START,
          Math.min(12, 660 / Math.max(1, line.label().length())));
      row += ROW;
    }
    for (String text : sourceLines()) {
      canvas.text(new Point(8, row), text, Anchor.START, 10);
      row += 13;
    }
  }

  /** A logarithmic axis has no room for a bar that reaches zero. */
  private double low(Series.Value value) {
    return log ? Math.max(value.low(), value.y() / 3) : value.low();
  }

  private static Point point(Axis x, Axis y, double across, double up) {
    return new Point(
        LEFT + (RIGHT - LEFT) * x.place(across), BOTTOM - (BOTTOM - TOP) * y.place(up));
  }

  private static int colour(Series line) {
    return COLOURS[line.style() % COLOURS.length];
  }

  private static void trace(Canvas canvas, Series line, List<Point> path, List<Point> markers) {
    canvas.line(
        path,
        colour(line),
        1.6,
        switch (line.origin()) {
          case MEASURED -> 0;
          case PAPER -> 7;
          case PREDICTED -> 2;
        });
    int corners = new int[] {16, 4, 3, 4, 3, 5}[line.style() % COLOURS.length];
    double turn = new double[] {0, 0.125, 0.75, 0, 0.25, 0.75}[line.style() % COLOURS.length];
    double radius = corners == 16 ? 3.6 : 4.8;
    for (Point centre : markers) {
      canvas.polygon(
          IntStream.range(0, corners)
              .mapToDouble(corner -> 2 * Math.PI * (turn + (double) corner / corners))
              .mapToObj(
                  angle ->
                      new Point(
                          centre.x() + radius * Math.cos(angle),
                          centre.y() + radius * Math.sin(angle)))
              .toList(),
          colour(line),
          line.origin() == Series.Origin.MEASURED);
    }
  }
}
