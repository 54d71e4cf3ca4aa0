package org.triptych.runner.results;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.Figure;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.charts.Series;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.RunTable;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.Reduction;
import org.triptych.runner.statistics.Interval;

/** Draws the figures behind one verdict, whether or not the experiment's file declares a chart. */
final class SampleChart {
  private static final int MOST_SERIES = 12;
  private static final int MOST_BARS = 40;

  /** A difference or an exponent has limits too, but not on the scale of the samples. */
  private static final Set<Reduction> ON_THE_SAMPLES_SCALE =
      EnumSet.of(Reduction.VALUE, Reduction.SMALLEST, Reduction.LARGEST, Reduction.LAST);

  private final Experiment experiment;
  private final Judgement judged;
  private final Measure measure;
  private final ResultTable table;
  private final List<ResultRow> rows;

  /** The columns in which the rows' measurements differ. */
  private final List<String> keys;

  private SampleChart(Experiment experiment, Judgement judged, Measure measure, ResultTable table) {
    this.experiment = experiment;
    this.judged = judged;
    this.measure = measure;
    this.table = table;
    rows = table.records().stream().filter(row -> Double.isFinite(y(row))).toList();
    keys =
        Stream.concat(
                table.columns(column -> column.role() == Column.Role.KEY).stream(),
                Stream.concat(
                    experiment.table(measure.table()).naming().stream(),
                    measure.compared().stream()))
            .distinct()
            .filter(key -> !key.equals(measure.along()))
            .filter(key -> rows.stream().map(row -> row.text(key)).distinct().count() > 1)
            .toList();
  }

  /** A verdict that another run filled in is drawn from that run's samples. */
  static List<Chart> all(Run run, String experiment) {
    Map<String, Function<Judgement, Optional<Chart>>> byRun = new HashMap<>();
    Stream.concat(run.others().stream(), Stream.of(run))
        .forEach(
            each ->
                each.provenance()
                    .experiment(experiment)
                    .ifPresent(record -> byRun.put(each.id(), drawer(each, record.definition()))));
    return run.verdicts().of(experiment).claims().stream()
        .filter(judged -> !judged.wholeTable())
        .flatMap(
            judged ->
                Optional.ofNullable(
                    byRun.get(judged.isFromOtherThan(run.id()) ? judged.origin().run() : run.id()))
                    .flatMap(drawer -> drawer.apply(judged))
                    .stream())
        .toList();
  }

  private static Function<Judgement, Optional<Chart>> drawer(Run run, Experiment experiment) {
    Map<String, Measure> measures =
        experiment.claims().stream().collect(Collectors.toMap(Claim::id, Claim::measure));
    ClaimSamples samples = new ClaimSamples(run, experiment);
    return judged ->
        Optional.ofNullable(measures.get(judged.claim()))
            .map(judged::narrowing)
            .flatMap(
                measure ->
                    new SampleChart(
                            experiment,
                            judged,
                            measure,
                            samples.of(measure, judged.origin().setting()))
                        .chart());
  }

  private static double number(ResultRow row, String column) {
    return Figure.number(RunTable.undressed(row.text(column)))
        .map(BigDecimal::doubleValue)
        .orElse(Double.NaN);
  }

  private double y(ResultRow row) {
    return number(row, measure.column())
        / (measure.over() == null ? 1 : number(row, measure.over()));
  }

  private Optional<Chart> chart() {
    String along = measure.along();
    List<List<ResultRow>> groups =
        List.copyOf(
            rows.stream()
                .filter(row -> along == null || Double.isFinite(number(row, along)))
                .collect(
                    Collectors.groupingBy(
                        row -> row.texts(keys), LinkedHashMap::new, Collectors.toList()))
                .values());
    if (groups.isEmpty()) {
      return Optional.empty();
    }
    if (along == null && groups.size() == rows.size() && rows.size() <= MOST_BARS) {
      return Optional.of(bars());
    }
    List<Series> series = new ArrayList<>();
    for (List<ResultRow> group : groups) {
      List<Series.Value> values =
          IntStream.range(0, group.size())
              .mapToObj(
                  at ->
                      dot(along == null ? at + 1 : number(group.get(at), along), y(group.get(at))))
              .sorted(Comparator.comparingDouble(Series.Value::x))
              .toList();
      series.add(new Series(name(group.get(0)), Series.Origin.MEASURED, series.size(), values));
    }
    List<Series.Value> all = series.stream().flatMap(line -> line.values().stream()).toList();
    if (series.size() > MOST_SERIES) {
      series.clear();
      series.add(
          new Series("all " + groups.size() + " measurements", Series.Origin.MEASURED, 0, all));
    }
    DoubleSummaryStatistics across = all.stream().mapToDouble(Series.Value::x).summaryStatistics();
    marks()
        .forEach(
            (name, y) ->
                series.add(
                    new Series(
                        name,
                        Series.Origin.PAPER,
                        series.size(),
                        List.of(dot(across.getMin(), y), dot(across.getMax(), y)))));
    return Optional.of(
        chart(along == null ? "sample" : experiment.label(along), List.of(), series));
  }

  /** For exact figures, which have no samples. */
  private Chart bars() {
    List<String> names =
        rows.stream().map(this::name).collect(Collectors.toCollection(ArrayList::new));
    DoubleStream.Builder figures = DoubleStream.builder();
    rows.forEach(row -> figures.add(y(row)));
    marks()
        .forEach(
            (name, y) -> {
              names.add(name);
              figures.add(y);
            });
    double[] ys = figures.build().toArray();
    return chart(
        "",
        names,
        List.of(
            new Series(
                up(),
                Series.Origin.MEASURED,
                0,
                IntStream.range(0, ys.length).mapToObj(at -> dot(at, ys[at])).toList())));
  }

  private static Series.Value dot(double x, double y) {
    return new Series.Value(x, y, 0, "");
  }

  private String name(ResultRow row) {
    return keys.isEmpty() ? "ours" : row.name(keys);
  }

  /** The paper's figure and the claim's limits, by name. */
  private Map<String, Double> marks() {
    Map<String, Double> marks = new LinkedHashMap<>();
    BiConsumer<String, Optional<BigDecimal>> mark =
        (name, figure) ->
            figure.flatMap(Interval::finite).ifPresent(y -> marks.put(name, y.doubleValue()));
    if (ON_THE_SAMPLES_SCALE.contains(measure.kind())) {
      mark.accept("the paper's", judged.paper());
      mark.accept("highest allowed", judged.allowed().map(Interval::high));
      mark.accept("lowest allowed", judged.allowed().map(Interval::low));
    }
    return marks;
  }

  private String up() {
    return measure.figures().stream().map(experiment::label).collect(Collectors.joining(" over "));
  }

  private Chart chart(String across, List<String> categories, List<Series> series) {
    String which =
        (judged.which().map(Judgement.Case::label).orElse("") + " " + judged.origin().setting())
            .strip();
    return new Chart(
        judged.statement()
            + (which.isEmpty() ? "" : " (" + which + ")")
            + ": "
            + judged.verdict().label(),
        across,
        up(),
        false,
        categories,
        series,
        Stream.of(
                judged.oursInBrief().map(figure -> "The claim's figure is " + figure).orElse(""),
                judged.evidence(),
                "allowed: " + judged.tolerance(),
                new Table(table).source())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("; ")));
  }
}
