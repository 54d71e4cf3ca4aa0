package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.triptych.formats.Figure;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;

/** Refuses a row that sums up the others, where it would be judged as one of them. */
final class SummaryRows {
  private static final Predicate<String> NAME =
      Pattern.compile(
              "(?i)(grand"
                  + " |sub)?totals?|sum|all|overall|summary|mean|average|avg|median|std|stdev|sd|se|sem|var|min|max|count|[合总總][计計]|平均[值値]?")
          .asMatchPredicate();

  private SummaryRows() {}

  /**
   * Among samples, such a row has one of the usual names, no name, or a word where the others have
   * numbers.
   */
  static void refuseAmongSamples(ResultTable table, List<ResultRow> rows, String repeat) {
    boolean numbered = rows.stream().anyMatch(row -> row.number(repeat).isPresent());
    // Short hashes and the like may be all digits by chance.
    Predicate<String> isWord =
        name ->
            numbered
                && !Figure.isNumber(name)
                && !name.matches("\\p{XDigit}{6,}|\\p{Alnum}*\\d\\p{Alnum}*");
    for (ResultRow row : rows) {
      String name = row.text(repeat);
      if (rows.size() > 1 && (name.isEmpty() || NAME.test(name) || isWord.test(name))) {
        throw table.fault(
            row,
            repeat
                + " is \""
                + name
                + "\", like a row that sums up the samples; remove the row, or give it a number");
      }
    }
  }

  /**
   * Among measurements, a method may be called "mean", so the row's figure must also be such a
   * summary.
   */
  static void refuseAmongMeasurements(ResultTable table, List<ResultRow> rows, String column) {
    Map<Boolean, List<ResultRow>> named =
        rows.stream()
            .filter(row -> row.number(column).isPresent())
            .collect(
                Collectors.partitioningBy(
                    row -> table.columns().stream().anyMatch(each -> NAME.test(row.text(each)))));
    Samples others = Samples.of(requireNonNull(named.get(false)), row -> row.approximately(column));
    if (others.spread().orElse(0) == 0) {
      return;
    }
    double count = others.values().length;
    double deviation = others.spread().orElseThrow();
    double[] summaries = {
      others.mean(),
      others.mean() * count,
      others.median(),
      deviation,
      deviation * Math.sqrt(1 - 1 / count)
    };
    for (ResultRow row : requireNonNull(named.get(true))) {
      double figure = row.approximately(column);
      double rounding =
          Math.max(
              row.number(column).orElseThrow().ulp().doubleValue() / 2, 1e-9 * Math.abs(figure));
      if (Arrays.stream(summaries).anyMatch(summary -> Math.abs(summary - figure) <= rounding)) {
        throw table.fault(
            row,
            "by its name and its "
                + column
                + ", this row sums up the others; remove it, or give it another name");
      }
    }
  }
}
