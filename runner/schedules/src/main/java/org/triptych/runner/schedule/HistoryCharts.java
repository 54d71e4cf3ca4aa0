package org.triptych.runner.schedule;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.charts.Series;

/** Each claim's figure from slot to slot, between the limits that the claim had at the time. */
final class HistoryCharts {
  private static final int MOST_POINTS = 100;

  private record Point(Slot slot, Slot.Measured figure) {}

  private HistoryCharts() {}

  /** A later attempt ran on later code and data, so each slot is shown by its first results. */
  static List<String> of(List<Slot> slots) {
    Map<Integer, Slot> firstResults = new TreeMap<>();
    slots.stream()
        .filter(slot -> slot.outcome().hasResults())
        .forEach(slot -> firstResults.putIfAbsent(slot.slot(), slot));
    Map<String, List<Point>> points = new LinkedHashMap<>();
    for (Slot slot :
        Iterables.skip(firstResults.values(), Math.max(0, firstResults.size() - MOST_POINTS))) {
      slot.figures()
          .forEach(
              figure ->
                  points
                      .computeIfAbsent(figure.name(), name -> new ArrayList<>())
                      .add(new Point(slot, figure)));
    }
    return points.values().stream().map(HistoryCharts::chart).toList();
  }

  private static String chart(List<Point> points) {
    Slot.Measured latest = Iterables.getLast(points).figure;
    List<Series.Value> values = new ArrayList<>();
    for (Point point : points) {
      Slot.Measured figure = point.figure;
      boolean moved =
          values.isEmpty() ? figure.drifted() : Iterables.getLast(values).y() != figure.value();
      values.add(
          new Series.Value(
              point.slot.slot(),
              figure.value(),
              Objects.requireNonNullElse(figure.low(), figure.value()),
              Objects.requireNonNullElse(figure.high(), figure.value()),
              moved && !figure.timed() ? kindsOfCause(point.slot) : ""));
    }
    return new Chart(
            latest.name(),
            "slot",
            "measured",
            false,
            List.of(),
            Stream.of(
                    new Series(
                        latest.timed() ? "rests on timings" : "deterministic",
                        Series.Origin.MEASURED,
                        0,
                        values),
                    limit(
                        "highest allowed",
                        2,
                        points,
                        figure -> Optional.ofNullable(figure.highestAllowed())),
                    limit(
                        "lowest allowed",
                        4,
                        points,
                        figure -> Optional.ofNullable(figure.lowestAllowed())))
                .filter(series -> !series.values().isEmpty())
                .toList(),
            latest.data())
        .svg();
  }

  private static Series limit(
      String label, int style, List<Point> points, Function<Slot.Measured, Optional<Double>> end) {
    return new Series(
        label,
        Series.Origin.PAPER,
        style,
        points.stream()
            .flatMap(
                point ->
                    end
                        .apply(point.figure)
                        .map(y -> new Series.Value(point.slot.slot(), y, 0, ""))
                        .stream())
            .toList());
  }

  private static String kindsOfCause(Slot slot) {
    Comparison previous = slot.previous();
    String kinds =
        (previous == null ? Comparison.causes(slot.drift()) : previous.why())
            .stream()
                .filter(cause -> cause.matches("(?s)\\w+: .*"))
                .map(cause -> cause.substring(0, cause.indexOf(':')))
                .distinct()
                .collect(Collectors.joining(", "));
    return kinds.isEmpty() ? "changed" : kinds;
  }
}
