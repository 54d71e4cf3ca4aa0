package org.triptych.itemcf.protocols;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;
import org.triptych.formats.SpecificationCurve;
import org.triptych.formats.Workers;
import org.triptych.itemcf.Ratings;

/**
 * Runs every protocol on one split, sorts them by their distance from the paper's table, and runs
 * the closest again on splits that had no part in choosing them.
 */
public final class ProtocolSearch {
  private static final List<String> MEASURES = List.of("precision", "recall", "coverage");
  private static final int CLOSEST = 5;

  /** Beyond the seeds of the search and of the experiment's other tables. */
  private static final long FRESH = 1_000_000;

  private final Ratings ratings;
  private final Workers workers;
  private final List<Integer> lengths;
  private final double[] paper;
  private final SpecificationCurve<Fit> curve;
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
  public ProtocolSearch(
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
        new SpecificationCurve<>(
            Protocol.CHOICES,
            fits(published.isEmpty() ? List.of() : Protocol.grid(whole), seed),
            fit -> fit.protocol().options(),
            Fit::distance);
    curve.sorted().stream()
        .limit(CLOSEST)
        .forEach(fit -> checks.put(fit.protocol(), new ArrayList<>()));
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
    IntStream.range(0, curve.sorted().size())
        .forEach(
            i -> table.addRow(row(curve.sorted().get(i), i + 1, curve.sorted().get(i).distance())));
    return table;
  }

  /** How close each option of each choice can come; first the choice that explains most. */
  public ResultTable choices() {
    ResultTable table =
        new ResultTable(
            "choice", "variance_explained", "option", "closest_distance", "median_distance");
    curve
        .choices()
        .forEach(
            choice ->
                choice
                    .figures()
                    .forEach(
                        (option, distances) ->
                            table.add(
                                choice.name(),
                                choice.explained(),
                                option,
                                distances.values()[0],
                                distances.median())));
    return table;
  }

  private int rank(Protocol protocol) {
    return curve.sorted().stream().map(Fit::protocol).toList().indexOf(protocol) + 1;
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
