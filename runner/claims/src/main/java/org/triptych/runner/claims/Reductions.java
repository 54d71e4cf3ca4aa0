package org.triptych.runner.claims;

import java.util.List;
import org.triptych.formats.InputException;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.statistics.Estimate;
import org.triptych.runner.statistics.Statistic;

/** Turns the chosen rows, ours or the paper's, into the figure that a measure asks for. */
final class Reductions {
  private Reductions() {}

  /** Of at least one point, in the measure's order. With too few for it, nothing is known. */
  static Statistic apply(List<Statistic.Point> points, Measure measure, String table) {
    List<Estimate> ys = points.stream().map(Statistic.Point::y).toList();
    Statistic unknown = Statistic.of(Estimate.UNKNOWN);
    return switch (measure.kind()) {
      case VALUE, LAST -> Statistic.of(ys.get(ys.size() - 1));
      case SMALLEST -> Statistic.smallest(ys);
      case LARGEST -> Statistic.largest(ys);
      case RANGE -> ys.size() > 1 ? Statistic.range(ys) : unknown;
      case FIRST_ABOVE_ONE -> Statistic.firstAboveOne(points);
      case SMALLEST_STEP -> ys.size() > 1 ? Statistic.smallestStep(ys) : unknown;
      case DIFFERENCE, LEAD ->
          ys.size() > 1
              ? Statistic.lead(
                  ys.get(0), ys.subList(1, ys.size()), measure.better() == Measure.Better.LOWER)
              : unknown;
      case DEVIATION -> Statistic.deviation(ys.get(0));
      case CELLS ->
          throw new InputException(
              "cells gives no one figure, so only a claim's measure can be of that kind");
      case EXPONENT -> {
        InputException.require(
            points.stream()
                .allMatch(
                    point ->
                        point.x().doubleValue() > 0
                            && (!point.y().isKnown() || point.y().value().doubleValue() > 0)),
            table
                + " has no exponent: "
                + measure.column()
                + " and "
                + measure.along()
                + " must be above 0");
        yield points.get(0).x().doubleValue() < points.get(points.size() - 1).x().doubleValue()
            ? Statistic.exponent(points)
            : unknown;
      }
    };
  }
}
