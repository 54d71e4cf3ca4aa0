package org.triptych.runner.charts;

import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/**
 * A specification curve: the figure of each setting in rising order, and below each the options
 * that made it.
 *
 * @param limits the ends of what the claim allows
 */
public record CurvePicture(
    String title, List<Dot> dots, List<String> options, List<Double> limits) {
  private static final int WIDTH = 440;
  private static final int LEFT = 130;
  private static final int TOP = 12;
  private static final int BOTTOM = 170;
  private static final int ROW = 14;
  private static final int MOST_CHARACTERS = 21;

  /** One setting. An end that nothing bounds is infinite. */
  public record Dot(double figure, double low, double high, boolean holds, Set<String> options) {}

  /** An SVG element, of at least one dot. */
  public String svg() {
    SvgCanvas canvas = new SvgCanvas(title, WIDTH, BOTTOM + ROW * (options.size() + 2));
    Axis axis =
        Axis.over(
            DoubleStream.concat(
                    dots.stream()
                        .flatMapToDouble(dot -> DoubleStream.of(dot.figure, dot.low, dot.high)),
                    limits.stream().mapToDouble(limit -> limit))
                .filter(Double::isFinite),
            false);
    DoubleUnaryOperator y = value -> BOTTOM - (BOTTOM - TOP) * axis.place(value);
    axis.ticks().forEach(tick -> rule(canvas, y.applyAsDouble(tick), Axis.label(tick)));
    limits.forEach(
        limit ->
            canvas.line(
                List.of(
                    new Canvas.Point(LEFT, y.applyAsDouble(limit)),
                    new Canvas.Point(WIDTH, y.applyAsDouble(limit))),
                0x1c2127,
                1,
                5));
    options.forEach(
        option ->
            rule(
                canvas,
                rowOf(option),
                option.length() > MOST_CHARACTERS
                    ? option.substring(0, MOST_CHARACTERS - 1) + "…"
                    : option));
    double step = (double) (WIDTH - LEFT) / dots.size();
    for (int at = 0; at < dots.size(); at++) {
      Dot dot = dots.get(at);
      double x = LEFT + step * (at + 0.5);
      int colour = dot.holds ? 0x14663b : 0xa5113a;
      canvas.line(
          List.of(
              new Canvas.Point(x, y.applyAsDouble(dot.low)),
              new Canvas.Point(x, y.applyAsDouble(dot.high))),
          colour,
          1,
          0);
      DoubleStream.concat(
              DoubleStream.of(y.applyAsDouble(dot.figure)),
              options.stream().filter(dot.options::contains).mapToDouble(this::rowOf))
          .forEach(
              height -> {
                double half = Math.max(1, Math.min(3.5, step / 2));
                canvas.polygon(
                    List.of(
                        new Canvas.Point(x - half, height),
                        new Canvas.Point(x, height - 4),
                        new Canvas.Point(x + half, height),
                        new Canvas.Point(x, height + 4)),
                    colour,
                    dot.holds);
              });
    }
    return canvas.finish();
  }

  private double rowOf(String option) {
    return BOTTOM + ROW * (options.indexOf(option) + 1.5);
  }

  private static void rule(Canvas canvas, double y, String label) {
    canvas.line(List.of(new Canvas.Point(LEFT, y), new Canvas.Point(WIDTH, y)), 0xdddddd, 1, 0);
    canvas.text(new Canvas.Point(LEFT - 6, y + 4), label, Canvas.Anchor.END, 11);
  }
}
