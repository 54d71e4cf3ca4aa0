package org.triptych.runner.comparison;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.distribution.FDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.triptych.formats.Digits;
import org.triptych.formats.Figure;
import org.triptych.runner.printed.Part;

/**
 * One of our figures in the paper's unit.
 *
 * @param samples those of which it is the mean or the deviation; else only itself
 * @param term which of those it is
 */
record OurFigure(Figure figure, double[] samples, Term term) {
  private static final MathContext MEANS = new MathContext(30);

  /**
   * {@code power} of ten takes ours to the paper's unit. Samples without errors have this {@code
   * spread} as one.
   */
  static Optional<OurFigure> of(OurCell cell, Part part, int power, Term spread) {
    Term term =
        cell.term != Term.VALUE || part != Part.ERROR || !cell.figures(part).isEmpty()
            ? cell.term
            : spread;
    List<Figure> figures = cell.figures(term == Term.VALUE ? part : Part.VALUE);
    List<BigDecimal> values =
        figures.stream().map(figure -> figure.value().scaleByPowerOfTen(power)).toList();
    double[] samples = values.stream().mapToDouble(BigDecimal::doubleValue).toArray();
    if (term != Term.VALUE) {
      return Optional.of(samples)
          .filter(all -> all.length > 1)
          .map(all -> deviation(all) / (term == Term.ERROR ? Math.sqrt(all.length) : 1))
          .filter(Double::isFinite)
          .map(
              size ->
                  new OurFigure(
                      new Figure(
                          Figure.Kind.NUMBER, BigDecimal.valueOf(size).round(new MathContext(12))),
                      samples,
                      term));
    }
    return values.stream()
        .reduce((sum, value) -> sum.add(value, MEANS))
        .map(
            sum ->
                new OurFigure(
                    new Figure(
                        figures.get(0).kind(),
                        values.size() == 1
                            ? sum
                            : sum.divide(BigDecimal.valueOf(values.size()), MEANS)),
                    samples,
                    term));
  }

  private static double deviation(double[] samples) {
    return Math.sqrt(StatUtils.variance(samples));
  }

  BigDecimal value() {
    return figure.value();
  }

  /** With the digits that decided its outcome. */
  String text(Figure printed) {
    BigDecimal shown =
        samples.length == 1
            ? value()
            : Digits.stored(
                    value(),
                    List.of(
                        printed.value().add(printed.rounding()),
                        printed.value().subtract(printed.rounding())))
                .stripTrailingZeros();
    return new Figure(
            figure.kind(),
            shown.scale() < 0 && shown.scale() > -16
                ? shown.setScale(0, RoundingMode.UNNECESSARY)
                : shown)
        .text();
  }

  /**
   * The chance that so many further runs like ours give a figure at least as far off as the printed
   * one. It is 0 without samples that vary.
   */
  double chance(Figure printed, int paperRuns) {
    int count = samples.length;
    double deviation = count < 2 ? 0 : deviation(samples);
    if (deviation == 0 || !Double.isFinite(deviation)) {
      return 0;
    }
    double papers = printed.value().doubleValue();
    if (term != Term.VALUE) {
      // A deviation takes several runs; unless told, the paper had as many as we.
      int runs = paperRuns > 1 ? paperRuns : count;
      double below =
          new FDistribution(null, runs - 1.0, count - 1.0)
              .cumulativeProbability(
                  Math.pow(papers / deviation, 2) * (term == Term.ERROR ? runs : 1));
      return 2 * Math.min(below, 1 - below);
    }
    return 2
        * new TDistribution(null, count - 1.0)
            .cumulativeProbability(
                -Math.abs(papers - value().doubleValue())
                    / (deviation * Math.sqrt(1.0 / count + 1.0 / paperRuns)));
  }
}
