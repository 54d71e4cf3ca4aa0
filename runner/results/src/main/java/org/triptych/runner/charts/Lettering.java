package org.triptych.runner.charts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Fits text into a picture. Its font is the reader's, so widths are estimates for a wide one. */
final class Lettering {
  private static final double LEADING = 1.25;
  private static final int MOST_LINES = 8;

  private Lettering() {}

  static double width(String text, double size) {
    return size * text.codePoints().mapToDouble(Lettering::ems).sum();
  }

  private static double ems(int point) {
    if (point >= 0x2e80 || "mwMW%@".indexOf(point) >= 0) {
      return 1;
    }
    return " ijlft.,:;'()/".indexOf(point) >= 0
        ? 0.36
        : Character.isUpperCase(point) ? 0.74 : 0.635;
  }

  /** Broken between words, or within one that is too wide. Endless text is cut short. */
  static List<String> lines(String text, double size, double room) {
    List<String> lines = new ArrayList<>();
    String rest = text.strip();
    while (!rest.isEmpty() && lines.size() < MOST_LINES) {
      int end = rest.offsetByCodePoints(0, 1);
      while (end < rest.length()
          && width(rest.substring(0, rest.offsetByCodePoints(end, 1)), size) <= room) {
        end = rest.offsetByCodePoints(end, 1);
      }
      int space = end < rest.length() ? rest.lastIndexOf(' ', end) : -1;
      lines.add(rest.substring(0, space > 0 ? space : end));
      rest = rest.substring(space > 0 ? space : end).strip();
    }
    return rest.isEmpty() ? lines : Stream.concat(lines.stream(), Stream.of("…")).toList();
  }

  static double height(String text, double size, double room) {
    return LEADING * size * lines(text, size, room).size();
  }

  /** Writes it below a point, and returns where it ends. */
  static double write(
      Canvas canvas,
      Canvas.Point top,
      String text,
      Canvas.Anchor anchor,
      double size,
      double room) {
    double y = top.y();
    for (String line : lines(text, size, room)) {
      canvas.text(new Canvas.Point(top.x(), y + size), line, anchor, size);
      y += LEADING * size;
    }
    return y;
  }
}
