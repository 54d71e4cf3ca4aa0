package org.triptych.runner.charts;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One line of a chart.
 *
 * @param style lines with the same number share a colour and a marker
 */
public record Series(String label, Origin origin, int style, List<Value> values) {
  private static final int[] COLOURS = {0x0b62a4, 0xc2500a, 0x1a7f4b, 0x8a3fa0, 0x555555, 0xa5113a};
  private static final int[] CORNERS = {16, 4, 3, 4, 3, 5};
  private static final double[] TURNS = {0, 0.125, 0.75, 0, 0.25, 0.75};

  /** Where a line's figures come from, which its dashes and markers show. */
  public enum Origin {
    MEASURED,
    PAPER,
    PREDICTED
  }

  /**
   * One figure.
   *
   * @param low the foot of its bar; there is no bar if that is also its top
   * @param note written above the marker
   */
  public record Value(double x, double y, double low, double high, String note) {
    /** With a bar of the same length to either side. */
    public Value(double x, double y, double spread, String note) {
      this(x, y, y - spread, y + spread, note);
    }
  }

  int colour() {
    return COLOURS[style % COLOURS.length];
  }

  /** Once the colours have run out, each gets another shape. */
  void mark(Canvas canvas, Canvas.Point centre) {
    int shape = (style + style / COLOURS.length) % CORNERS.length;
    double radius = shape == 0 ? 3.6 : 4.8;
    canvas.polygon(
        IntStream.range(0, CORNERS[shape])
            .mapToDouble(corner -> 2 * Math.PI * (TURNS[shape] + (double) corner / CORNERS[shape]))
            .mapToObj(
                angle ->
                    new Canvas.Point(
                        centre.x() + radius * Math.cos(angle),
                        centre.y() + radius * Math.sin(angle)))
            .toList(),
        colour(),
        origin == Origin.MEASURED);
  }
}
