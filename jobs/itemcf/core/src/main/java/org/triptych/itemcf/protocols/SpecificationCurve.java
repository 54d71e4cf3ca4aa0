package org.triptych.itemcf.protocols;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Ratings;

/**
 * Runs every protocol on one split, sorts them by their distance from the paper's table, and runs
 * the closest again on splits that had no part in choosing them.
 */
public final class SpecificationCurve {
  private static final List<String> MEASURES = List.of("precision", "recall", "coverage");
  private static final int CLOSEST = 5;

  /** Beyond the seeds of the search and of the experiment's other tables. */
  private static final long FRESH = 1_000_000;

  private final Ratings ratings;
  private final Workers workers;
  private final List<Integer> lengths;
  private final double[] paper;
  private final List<Fit> curve;
  private final Map<Protocol, List<Fit>> checks = new LinkedHashMap<>();

  /** {@code distance} is the mean absolute difference from the paper's figures. */
  private record Fit(Protocol protocol, long seed, double[] figures, double distance) {}

  /**
   * Runs the search.
   *
   * @param published rows of {@code l}, precision, recall and coverage; with none, nothing is run
   * @param whole false for a small corner of the grid
   * @param repeats fresh splits for each of the closest protocols
   */
  public SpecificationCurve(
      Ratings ratings,
      List<ResultRow> published,
      boolean whole,
      long seed,
      int repeats,
      Workers workers) {
    this.ratings = ratings;
    this.workers = workers;
    lengths = published.stream().map(row -> Integer.valueOf(row.text("l"))).toList();
    paper =
        published.stream()
            .flatMapToDouble(row -> MEASURES.stream().mapToDouble(row::approximately))
            .toArray();
    curve =
        fits(published.isEmpty() ? List.of() : Protocol.grid(whole), seed).stream()
            .sorted(Comparator.comparingDouble(Fit::distance))
            .toList();
    curve.stream().limit(CLOSEST).forEach(fit -> checks.put(fit.protocol(), new ArrayList<>()));
    for (int repeat = 0; repeat < repeats; repeat++) {
      fits(List.copyOf(checks.keySet()), seed + FRESH + repeat)
          .forEach(fit -> requireNonNull(checks.get(fit.protocol())).add(fit));
    }
    checks.values().removeIf(List::isEmpty);
  }

  private List<Fit> fits(List<Protocol> protocols, long seed) {
    List<Fit> fits = new ArrayList<>();
    for (List<Protocol> alike :
        protocols.stream()
            .collect(
                Collectors.groupingBy(
                    Protocol::preparation, LinkedHashMap::new, Collectors.toList()))
            .values()) {
      SharedSplit split = new SharedSplit(ratings, seed, alike, lengths, workers);
      // A threshold can leave nothing of ratings on another scale.
      for (Protocol protocol : split.isUsable() ? alike : List.<Protocol>of()) {
        double[] figures = split.figures(protocol);
        fits.add(
            new Fit(
                protocol,
                seed,
                figures,
                IntStream.range(0, paper.length)
                    .mapToDouble(i -> Math.abs(figures[i] - paper[i]))
                    .average()
                    .orElseThrow()));
      }
    }
    return fits;
  }

  private static ResultTable table(String... first) {
    return new ResultTable(Stream.concat(Stream.of(first), Protocol.CHOICES.stream()).toList());
  }

  private static List<Object> row(Fit fit, Object... first) {
    return Stream.concat(Stream.of(first), fit.protocol().options().stream()).toList();
  }

  /** Every protocol, the closest first. */
  public ResultTable protocols() {
    ResultTable table = table("rank", "distance");
    IntStream.range(0, curve.size())
        .forEach(i -> table.addRow(row(curve.get(i), i + 1, curve.get(i).distance())));
    return table;
  }

  /** How close each option of each choice can come; first the choice that explains most. */
  public ResultTable choices() {
    ResultTable table =
        new ResultTable(
            "choice", "variance_explained", "option", "closest_distance", "median_distance");
    IntStream.range(0, Protocol.CHOICES.size())
        .boxed()
        .filter(choice -> byOption(choice).size() > 1)
        .sorted(Comparator.comparingDouble(choice -> -explained(choice)))
        .forEach(
            choice ->
                byOption(choice)
                    .forEach(
                        (option, fits) ->
                            table.add(
                                Protocol.CHOICES.get(choice),
                                explained(choice),
                                option,
                                fits.get(0).distance(),
                                Samples.of(fits, Fit::distance).median())));
    return table;
  }

  private Map<String, List<Fit>> byOption(int choice) {
    return curve.stream()
        .collect(
            Collectors.groupingBy(
                fit -> fit.protocol().options().get(choice),
                LinkedHashMap::new,
                Collectors.toList()));
  }

  /** The share of the distances' variance that lies between this choice's options. */
  private double explained(int choice) {
    double mean = Samples.of(curve, Fit::distance).mean();
    double between =
        byOption(choice).values().stream()
            .mapToDouble(
                fits -> fits.size() * Math.pow(Samples.of(fits, Fit::distance).mean() - mean, 2))
            .sum();
    return between == 0
        ? 0
        : between / curve.stream().mapToDouble(fit -> Math.pow(fit.distance() - mean, 2)).sum();
  }

  private int rank(Protocol protocol) {
    return curve.stream().map(Fit::protocol).toList().indexOf(protocol) + 1;
  }

  /** The closest protocols' distances on each fresh split. */
  public ResultTable freshSplits() {
    ResultTable table = table("rank", "seed", "distance");
    checks.forEach(
        (protocol, fits) ->
            fits.forEach(
                fit -> table.addRow(row(fit, rank(protocol), fit.seed(), fit.distance()))));
    return table;
  }

  /** Table 3 by the closest protocol, as the mean of the fresh splits. */
  public ResultTable closest() {
    ResultTable table =
        new ResultTable(
            Stream.concat(
                    Stream.of("l"),
                    MEASURES.stream().flatMap(name -> Stream.of(name, name + "_sd")))
                .toList());
    for (List<Fit> fits : checks.values().stream().limit(1).toList()) {
      for (int i = 0; i < lengths.size(); i++) {
        List<Object> row = new ArrayList<>(List.of(lengths.get(i)));
        IntStream.range(i * MEASURES.size(), (i + 1) * MEASURES.size())
            .mapToObj(place -> Samples.of(fits, fit -> fit.figures()[place]))
            .forEach(
                samples -> row.addAll(List.of(samples.mean(), ResultTable.cell(samples.spread()))));
        table.addRow(row);
      }
    }
    return table;
  }
}
