package org.triptych.runner.claims;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Figures;
import org.triptych.formats.InputException;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.Slowed;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.statistics.Estimate;
import org.triptych.runner.statistics.Figure;

/**
 * A table with its samples, from which measures are drawn.
 *
 * @param repeats the column that tells the samples of one measurement apart, in the table or else
 *     in its samples
 * @param samples the table that holds the samples, where this one holds their means
 */
public record Measurements(
    MeasuredTable table,
    List<String> keys,
    boolean timed,
    Optional<String> repeats,
    Optional<MeasuredTable> samples) {
  private static final Pattern SUMMARY =
      Pattern.compile("(?i)|total|sum|mean|average|avg|[合总總][计計]|平均值?");

  /** A table taken as it stands, without any other that holds its samples. */
  public static Measurements of(TableSpec spec, MeasuredTable table) {
    return new Measurements(
        table, spec.keys(), spec.timed(), Optional.ofNullable(spec.repeats()), Optional.empty());
  }

  /** The largest interference that the table records, as a share; 0 if it records none. */
  double interference(Slowed slowed) {
    return table.lines().stream()
        .filter(line -> !line.cell(slowed.by()).isEmpty())
        .mapToDouble(line -> table.number(line, slowed.by()))
        .reduce(0, Math::max);
  }

  /** The times that nodes which do not slow each other would have had at best. */
  Measurements without(Slowed slowed) {
    double divisor = 1 + interference(slowed);
    return new Measurements(
        table.divided(slowed.column(), divisor),
        keys,
        timed,
        repeats,
        samples.map(all -> all.divided(slowed.column(), divisor)));
  }

  /** The figure alone, for a sentence; none unless the table gives one. */
  public OptionalDouble value(Measure measure) {
    try {
      return figure(measure).stream()
          .mapToDouble(Figure::value)
          .filter(Double::isFinite)
          .findFirst();
    } catch (InputException unusable) {
      return OptionalDouble.empty();
    }
  }

  /**
   * None if the table has too few of the rows that the measure asks for. A bad cell is an error.
   */
  Optional<Figure> figure(Measure measure) {
    List<Figure.Point> points = points(measure);
    List<Estimate> ys = points.stream().map(Figure.Point::y).toList();
    if (points.isEmpty()) {
      return Optional.empty();
    }
    return switch (measure.kind()) {
      case VALUE -> {
        InputException.require(
            ys.size() == 1,
            table.name()
                + " has "
                + ys.size()
                + " rows where the measure needs one; choose one with where:, or, if they are"
                + " samples of one measurement, name the column that numbers them with repeats:");
        yield Optional.of(Figure.of(ys.get(0)));
      }
      case SMALLEST -> Optional.of(Figure.smallest(ys));
      case LARGEST -> Optional.of(Figure.largest(ys));
      case LAST -> Optional.of(Figure.of(ys.get(ys.size() - 1)));
      case FIRST_ABOVE_ONE -> Optional.of(Figure.firstAboveOne(points));
      case RANGE -> Optional.of(ys).filter(all -> all.size() > 1).map(Figure::range);
      case SMALLEST_STEP -> Optional.of(ys).filter(all -> all.size() > 1).map(Figure::smallestStep);
      case EXPONENT -> {
        InputException.require(
            points.stream().allMatch(point -> point.x() > 0 && point.y().value() > 0),
            table.name()
                + " has no exponent: "
                + measure.column()
                + " and "
                + measure.along()
                + " must be above 0");
        yield Optional.of(points)
            .filter(all -> all.get(0).x() < all.get(all.size() - 1).x())
            .map(Figure::exponent);
      }
    };
  }

  /** One point for each measurement, in rising order along the measure's column. */
  private List<Figure.Point> points(Measure measure) {
    List<Figure.Point> points = new ArrayList<>();
    for (List<MeasuredTable.Line> rows : measurements(measure)) {
      double x = measure.along() == null ? 0 : table.number(rows.get(0), measure.along());
      if (measure.from() == null || x >= measure.from()) {
        Estimate y = estimate(rows, measure.column());
        if (measure.over() != null) {
          Estimate divisor = estimate(rows, measure.over());
          if (divisor.value() == 0) {
            throw table.fault(rows.get(0), measure.over() + " is 0, and the measure divides by it");
          }
          y = y.over(divisor);
        }
        points.add(new Figure.Point(x, y));
      }
    }
    points.sort(Comparator.comparingDouble(Figure.Point::x));
    return points;
  }

  /** The chosen rows, with those together that are samples of one measurement. */
  private Collection<List<MeasuredTable.Line>> measurements(Measure measure) {
    List<MeasuredTable.Line> chosen = table.where(measure.where());
    if (repeats.isEmpty() || samples.isPresent()) {
      return chosen.stream().map(List::of).toList();
    }
    keys.forEach(table::requireColumn);
    List<String> naming =
        Stream.concat(
                keys.stream().filter(key -> !key.equals(repeats.get())),
                Stream.ofNullable(measure.along()))
            .toList();
    return chosen.stream()
        .collect(
            Collectors.groupingBy(
                line -> naming.stream().map(line::cell).map(Figures::plain).toList(),
                LinkedHashMap::new,
                Collectors.toList()))
        .values();
  }

  private Estimate estimate(List<MeasuredTable.Line> rows, String column) {
    if (repeats.isPresent() && samples.isEmpty()) {
      return mean(table, rows, column);
    }
    MeasuredTable.Line row = rows.get(0);
    double stated = table.number(row, column);
    if (samples.isEmpty() || !samples.get().columns().contains(column)) {
      return timed && !keys.contains(column) ? Estimate.unsampled(stated) : Estimate.exact(stated);
    }
    keys.forEach(samples.get()::requireColumn);
    // A slow contender may have run in fewer rounds than the others.
    List<MeasuredTable.Line> own =
        samples.get().where(keys.stream().collect(Collectors.toMap(key -> key, row::cell))).stream()
            .filter(sample -> !timed || !sample.cell(column).isEmpty())
            .toList();
    if (own.isEmpty()) {
      throw table.fault(row, samples.get().name() + " has no samples of this row");
    }
    Estimate mean = mean(samples.get(), own, column);
    double rounding = new BigDecimal(row.cell(column)).ulp().doubleValue();
    if (Math.abs(mean.value() - stated) > rounding + 0.01 * Math.abs(stated)) {
      throw table.fault(
          row,
          column
              + " is "
              + row.cell(column)
              + ", but its samples in "
              + samples.get().name()
              + " average "
              + Figures.brief(mean.value()));
    }
    return mean;
  }

  private Estimate mean(MeasuredTable from, List<MeasuredTable.Line> rows, String column) {
    String repeat = repeats.orElseThrow();
    from.requireColumn(repeat);
    SortedMap<String, Double> values = new TreeMap<>();
    for (MeasuredTable.Line row : rows) {
      if (rows.size() > 1 && SUMMARY.matcher(row.cell(repeat)).matches()) {
        throw from.fault(
            row,
            repeat
                + " is \""
                + row.cell(repeat)
                + "\", like a row that sums up the samples; remove the row, or give it a number");
      }
      if (values.put(Figures.plain(row.cell(repeat)), from.number(row, column)) != null) {
        throw from.fault(
            row,
            "an earlier row of the same measurement also has "
                + repeat
                + "="
                + row.cell(repeat)
                + "; list under keys: the columns that tell the two apart");
      }
    }
    return Estimate.mean(values);
  }
}
