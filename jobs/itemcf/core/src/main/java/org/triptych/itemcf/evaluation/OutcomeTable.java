package org.triptych.itemcf.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.inference.TTest;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;
import org.triptych.itemcf.Metrics;
import org.triptych.itemcf.RatingErrors;

/** Lays outcomes out: the means, what was run, the spreads, the paired tests, and the intervals. */
final class OutcomeTable {
  private static final List<String> MEASURES =
      List.of(
          "precision",
          "recall",
          "coverage",
          "ndcg",
          "map",
          "hit_rate",
          "popularity",
          "rmse",
          "item_mean_rmse");

  /** A smaller p-value is reported as this: the test's assumptions do not hold that far out. */
  private static final double SMALLEST_P = 1e-6;

  private final ResultTable rows =
      new ResultTable(
          Stream.of(
                  MEASURES.stream(),
                  Stream.of("method", "k", "n", "parameters", "splits"),
                  MEASURES.stream().map(name -> name + "_sd"),
                  Stream.of("precision_gain", "precision_p", "ndcg_gain", "ndcg_p"),
                  Stream.of(
                      "precision_low",
                      "precision_high",
                      "ndcg_low",
                      "ndcg_high",
                      "user_recall",
                      "user_recall_sd"))
              .flatMap(names -> names)
              .toList());

  void add(Outcome outcome, Outcome reference) {
    List<Samples> samples =
        Stream.concat(
                Stream.<ToDoubleFunction<Metrics>>of(
                        Metrics::precision,
                        Metrics::recall,
                        Metrics::coverage,
                        Metrics::ndcg,
                        Metrics::map,
                        Metrics::hitRate,
                        Metrics::popularity)
                    .map(measure -> Samples.of(outcome.metrics, measure)),
                Stream.of(
                    Samples.of(outcome.errors, RatingErrors::rmse),
                    Samples.of(outcome.errors, RatingErrors::baselineRmse)))
            .toList();
    List<Integer> ks =
        outcome.recipes.stream()
            .flatMap(
                recipe ->
                    recipe instanceof Recipe.ItemBased itemBased
                        ? Stream.of(itemBased.training().k())
                        : Stream.empty())
            .distinct()
            .toList();
    List<Object> row = new ArrayList<>();
    samples.forEach(each -> row.add(each.values().length == 0 ? "" : each.mean()));
    row.addAll(
        List.of(
            outcome.method,
            ks.size() == 1 ? ks.get(0) : "",
            outcome.n,
            outcome.recipes.stream()
                .map(Recipe::describe)
                .distinct()
                .collect(Collectors.joining("; ")),
            outcome.metrics.size()));
    samples.forEach(each -> row.add(ResultTable.cell(each.spread())));
    if (outcome.equals(reference)) {
      row.addAll(List.of("", "", "", ""));
    } else {
      row.addAll(pairedTest(outcome.precisionByUser(), reference.precisionByUser()));
      row.addAll(pairedTest(outcome.ndcgByUser(), reference.ndcgByUser()));
    }
    row.addAll(
        interval(
            Samples.of(outcome.metrics, Metrics::precision).mean(), outcome.pullOnPrecision()));
    row.addAll(interval(Samples.of(outcome.metrics, Metrics::ndcg).mean(), outcome.ndcgByUser()));
    Samples userRecall = Samples.of(outcome.metrics, Metrics::userRecall);
    row.addAll(List.of(userRecall.mean(), ResultTable.cell(userRecall.spread())));
    rows.addRow(row);
  }

  /** The 95% interval over users. */
  private static List<Object> interval(double value, double[] byUser) {
    OptionalDouble spread = new Samples(byUser).spread();
    if (spread.isEmpty()) {
      return List.of("", "");
    }
    double half =
        new TDistribution(byUser.length - 1.0).inverseCumulativeProbability(0.975)
            * spread.getAsDouble()
            / Math.sqrt(byUser.length);
    return List.of(Math.max(0, value - half), Math.min(1, value + half));
  }

  /** The mean difference and its two-sided p-value. */
  static List<Object> pairedTest(double[] values, double[] reference) {
    double gain = new Samples(values).mean() - new Samples(reference).mean();
    double p =
        Arrays.equals(values, reference)
            ? 1
            : values.length < 2 ? Double.NaN : new TTest().pairedTTest(values, reference);
    return List.of(gain, Double.isNaN(p) ? "" : Math.max(SMALLEST_P, p));
  }

  ResultTable rows() {
    return rows;
  }
}
