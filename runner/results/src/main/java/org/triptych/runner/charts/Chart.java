package org.triptych.runner.charts;

import java.util.List;
import java.util.stream.DoubleStream;
import org.triptych.runner.charts.Canvas.Anchor;
import org.triptych.runner.charts.Canvas.Point;

/**
 * A chart of lines, or of bars for categories. Markers and dashes tell its series apart as well as
 * colours do.
 *
 * @param across what x stands for
 * @param up what the figures measure
 * @param categories the names that x = 0, 1 and so on stand for; none where x is a number
 * @param source the data and topology behind it
 */
public record Chart(
    String title,
    String across,
    String up,
    boolean log,
    List<String> categories,
    List<Series> series,
    String source) {
  /** In points. */
  public static final int WIDTH = 440;

  static final int MARGIN = 8;
  static final int ROOM = WIDTH - 2 * MARGIN;
  static final int GRID = 0xdddddd;

  /** An SVG element. */
  public String svg() {
    return svg(title);
  }

  /** A PDF file's content. */
  public byte[] pdf() {
    return pdf(title);
  }

  /** A PNG file's content. */
  public byte[] png() {
    PngCanvas canvas = new PngCanvas(WIDTH, draw(Canvas.NONE, title));
    draw(canvas, title);
    return canvas.finish();
  }

  /** For a page on which a caption takes the title's place. */
  public String svgUnderCaption() {
    return svg("");
  }

  public byte[] pdfUnderCaption() {
    return pdf("");
  }

  private String svg(String heading) {
    SvgCanvas canvas = new SvgCanvas(title, WIDTH, draw(Canvas.NONE, heading));
    draw(canvas, heading);
    return canvas.finish();
  }

  private byte[] pdf(String heading) {
    PdfCanvas canvas = new PdfCanvas(WIDTH, draw(Canvas.NONE, heading));
    draw(canvas, heading);
    return canvas.finish();
  }

  /** Returns its height. */
  private int draw(Canvas canvas, String heading) {
    double y = Lettering.write(canvas, new Point(MARGIN, 4), heading, Anchor.START, 14, ROOM) + 6;
    y =
        categories.isEmpty()
            ? new LinePlot(this, canvas).draw(y)
            : new BarPlot(this, canvas).draw(y);
    return (int) Lettering.write(canvas, new Point(MARGIN, y + 4), source, Anchor.START, 10, ROOM)
        + 6;
  }

  /** Every figure and the ends of its bar, as far as the scale can show them. */
  DoubleStream extent() {
    return series.stream()
        .flatMap(line -> line.values().stream())
        .flatMapToDouble(value -> DoubleStream.of(value.y(), value.low(), value.high()))
        .filter(value -> Double.isFinite(value) && (!log || value > 0));
  }
}
