package org.triptych.runner.charts;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;

/** Draws a PNG image with this machine's fonts, and two pixels to a point for sharp screens. */
final class PngCanvas implements Canvas {
  private static final int SCALE = 2;

  private final BufferedImage image;
  private final Graphics2D pen;

  PngCanvas(int width, int height) {
    image = new BufferedImage(SCALE * width, SCALE * height, BufferedImage.TYPE_INT_RGB);
    pen = image.createGraphics();
    pen.scale(SCALE, SCALE);
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setColor(Color.WHITE);
    pen.fillRect(0, 0, width, height);
  }

  @Override
  public void line(List<Point> points, int colour, double width, int dash) {
    pen.setColor(new Color(colour));
    pen.setStroke(
        new BasicStroke(
            (float) width,
            BasicStroke.CAP_BUTT,
            BasicStroke.JOIN_ROUND,
            1,
            dash == 0 ? null : new float[] {dash, 3},
            0));
    pen.draw(path(points));
  }

  @Override
  public void polygon(List<Point> corners, int colour, boolean filled) {
    Path2D outline = path(corners);
    outline.closePath();
    pen.setColor(filled ? new Color(colour) : Color.WHITE);
    pen.fill(outline);
    pen.setColor(new Color(colour));
    pen.setStroke(new BasicStroke(1));
    pen.draw(outline);
  }

  private static Path2D path(List<Point> points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points.get(0).x(), points.get(0).y());
    points.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
    return path;
  }

  @Override
  public void text(Point at, String text, Anchor anchor, double size) {
    pen.setColor(Color.BLACK);
    pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, (int) size));
    double before =
        switch (anchor) {
          case START -> 0;
          case MIDDLE -> 0.5;
          case END -> 1;
        };
    pen.drawString(
        text, (float) (at.x() - before * pen.getFontMetrics().stringWidth(text)), (float) at.y());
  }

  byte[] finish() {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", png);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return png.toByteArray();
  }
}
