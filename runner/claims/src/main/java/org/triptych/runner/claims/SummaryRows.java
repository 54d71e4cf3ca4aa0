package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.triptych.formats.Figure;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Samples;
import org.triptych.runner.experiment.TableSpec;

/** Refuses a row that sums up the others, where it would be judged as one of them. */
final class SummaryRows {
  private static final String WORDS =
      "(?i)((grand"
          + " |sub)?totals?|sum|all|overall|summary|mean|average|avg|median|std|stdev|sd|se|sem|var|min|max|count|[合总總][计計]|平均[值値]?)";
  private static final Predicate<String> WORD =
      Pattern.compile("|" + WORDS + "[:.]?").asMatchPredicate();
  private static final Predicate<String> NAME =
      Pattern.compile(WORDS + "([\\s:(.].*)?").asMatchPredicate();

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
  static void refuseAmongMeasurements(
      ResultTable table, TableSpec spec, List<ResultRow> rows, String column) {
    List<String> keys = spec.naming().isEmpty() ? table.columns().subList(0, 1) : spec.naming();
    Predicate<ResultRow> named =
        row ->
            keys.stream().anyMatch(key -> row.text(key).isEmpty())
                || table.columns().stream()
                    .anyMatch(each -> !each.equals(spec.repeats()) && NAME.test(row.text(each)));
    List<ResultRow> figures = rows.stream().filter(row -> row.number(column).isPresent()).toList();
    if (figures.stream().noneMatch(named)) {
      return;
    }
    // With samples, a method may meet the others' mean by chance in one repeat, but not in all.
    List<Optional<ResultRow>> found =
        figures.stream()
            .collect(
                Collectors.groupingBy(
                    row -> spec.repeats() == null ? "" : row.text(spec.repeats()),
                    LinkedHashMap::new,
                    Collectors.partitioningBy(named)))
            .values()
            .stream()
            .filter(parts -> !requireNonNull(parts.get(true)).isEmpty())
            .map(
                parts ->
                    summary(
                        requireNonNull(parts.get(true)),
                        requireNonNull(parts.get(false)),
                        keys,
                        column))
            .toList();
    if (found.stream().allMatch(Optional::isPresent)) {
      throw table.fault(
          found.get(0).orElseThrow(),
          "by its name and its "
              + column
              + ", this row sums up the others; remove it, or give it another name");
    }
  }

  private static Optional<ResultRow> summary(
      List<ResultRow> named, List<ResultRow> others, List<String> keys, String column) {
    if (others.size() < 2) {
      return Optional.empty();
    }
    ToDoubleFunction<ResultRow> rounding =
        row ->
            Math.max(
                row.number(column).orElseThrow().ulp().doubleValue() / 2,
                1e-9 * Math.abs(row.approximately(column)));
    Samples values = Samples.of(others, row -> row.approximately(column));
    double count = others.size();
    double deviation = values.spread().orElse(0);
    double theirRounding = others.stream().mapToDouble(rounding).sum();
    return named.stream()
        .filter(
            row -> {
              double figure = row.approximately(column);
              double own = rounding.applyAsDouble(row);
              DoublePredicate near = summary -> Math.abs(summary - figure) <= own;
              // Rows such as "mean pooling" often lie at the others' mean.
              boolean bare = keys.stream().map(row::text).anyMatch(WORD);
              return Math.abs(values.mean() * count - figure) <= own + theirRounding
                  || (deviation > 0
                      && (DoubleStream.of(deviation, deviation * Math.sqrt(1 - 1 / count))
                              .anyMatch(near)
                          || (bare
                              && DoubleStream.of(values.mean(), values.median()).anyMatch(near))));
            })
        .findFirst();
  }
}
