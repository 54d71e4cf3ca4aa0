package org.triptych.runner.charts;

import java.util.List;

/** A surface measured in points from its top left corner. Colours are RGB. */
interface Canvas {
  /** Draws nothing, for finding out how much room a picture takes. */
  Canvas NONE =
      new Canvas() {
        @Override
        public void line(List<Point> points, int colour, double width, int dash) {}

        @Override
        public void polygon(List<Point> corners, int colour, boolean filled) {}

        @Override
        public void text(Point at, String text, Anchor anchor, double size) {}
      };

  /** A place on the surface, or in a chart's own units. */
  record Point(double x, double y) {}

  /** Which part of a text lies at its place. */
  enum Anchor {
    START,
    MIDDLE,
    END
  }

  /** {@code dash} is the length of a dash, or 0 for a solid line. */
  void line(List<Point> points, int colour, double width, int dash);

  void polygon(List<Point> corners, int colour, boolean filled);

  void text(Point at, String text, Anchor anchor, double size);
}
