package org.triptych.itemcf.spark;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;
import org.triptych.itemcf.Holdout;
import org.triptych.itemcf.Interest;
import org.triptych.itemcf.Metrics;
import org.triptych.itemcf.Neighbours;
import org.triptych.itemcf.RatingErrors;
import org.triptych.itemcf.UserResult;
import picocli.CommandLine.Option;

/** The paper's Table 3 under both readings of its column L, and the RMSE that it only defines. */
public final class EvaluateOnSpark extends SparkStep {
  @Option(names = "--l", required = true, split = ",")
  private List<Integer> lengths;

  @Option(names = "--k-reading-test-share", required = true)
  private double kReadingTestShare;

  private final Map<Setting, List<Metrics>> results = new LinkedHashMap<>();
  private final List<RatingErrors> errors = new ArrayList<>();

  private record Setting(String reading, int l, int k, int n, double testShare) {}

  public static void main(String[] args) {
    new EvaluateOnSpark().execute(args);
  }

  @Override
  void runOn(SparkRatings ratings) throws IOException {
    for (int repeat = 0; repeat < repeats; repeat++) {
      try (SparkEngine engine = ratings.split(Holdout.share(seed + repeat, testShare), blocks)) {
        Neighbours neighbours = engine.train(training(k));
        List<UserResult> lists =
            engine.test(new Interest(neighbours, reading), Collections.max(lengths));
        lengths.forEach(
            l ->
                keep(
                    new Setting("list_length", l, k, l, testShare),
                    Metrics.of(lists, l, engine.itemTotals())));
        errors.add(engine.predict(neighbours));
      }
      try (SparkEngine engine =
          ratings.split(Holdout.share(seed + repeat, kReadingTestShare), blocks)) {
        Neighbours neighbours = engine.train(training(Collections.max(lengths)));
        Map<Integer, List<UserResult>> lists = engine.testEach(lengths, neighbours, reading, n);
        lengths.forEach(
            l ->
                keep(
                    new Setting("neighbours", l, l, n, kReadingTestShare),
                    Metrics.of(requireNonNull(lists.get(l)), n, engine.itemTotals())));
      }
    }
    out.resolve("table3.csv").write(table3());
    out.resolve("splits.csv").write(splits());
    out.resolve("rmse.csv").write(rmse());
  }

  private void keep(Setting setting, Metrics metrics) {
    results.computeIfAbsent(setting, key -> new ArrayList<>()).add(metrics);
  }

  private ResultTable table3() {
    ResultTable table =
        new ResultTable(
            "reading",
            "l",
            "k",
            "n",
            "test_share",
            "precision",
            "precision_sd",
            "recall",
            "recall_sd",
            "coverage",
            "coverage_sd");
    results.forEach(
        (setting, splits) -> {
          Samples precision = Samples.of(splits, Metrics::precision);
          Samples recall = Samples.of(splits, Metrics::recall);
          Samples coverage = Samples.of(splits, Metrics::coverage);
          table.add(
              setting.reading(),
              setting.l(),
              setting.k(),
              setting.n(),
              setting.testShare(),
              precision.mean(),
              ResultTable.cell(precision.spread()),
              recall.mean(),
              ResultTable.cell(recall.spread()),
              coverage.mean(),
              ResultTable.cell(coverage.spread()));
        });
    return table;
  }

  private ResultTable splits() {
    ResultTable table = new ResultTable("reading", "l", "seed", "precision", "recall", "coverage");
    results.forEach(
        (setting, splits) -> {
          for (int repeat = 0; repeat < splits.size(); repeat++) {
            Metrics metrics = splits.get(repeat);
            table.add(
                setting.reading(),
                setting.l(),
                seed + repeat,
                metrics.precision(),
                metrics.recall(),
                metrics.coverage());
          }
        });
    return table;
  }

  private ResultTable rmse() {
    ResultTable table = new ResultTable("prediction", "rmse", "rmse_sd");
    Samples method = Samples.of(errors, RatingErrors::rmse);
    Samples baseline = Samples.of(errors, RatingErrors::baselineRmse);
    table.add("similarity_weighted", method.mean(), ResultTable.cell(method.spread()));
    table.add("item_mean", baseline.mean(), ResultTable.cell(baseline.spread()));
    return table;
  }
}
