package org.triptych.runner.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Figures;
import org.triptych.runner.charts.IntervalPicture;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.statistics.Interval;

/**
 * What the report says of one claim.
 *
 * @param which its case and its point of a sweep, in words
 * @param table the name of the table that it measures; empty if the run lacks that
 * @param samples the same of the table with its samples
 */
record ClaimCard(
    String statement,
    String which,
    String paper,
    String ours,
    String interval,
    String tolerance,
    String verdict,
    String picture,
    List<String> reasons,
    String table,
    String samples) {
  static ClaimCard of(Map<String, String> row, Run run, Experiment experiment) {
    UnaryOperator<String> cell = column -> row.getOrDefault(column, "");
    Optional<Claim> claim = claimOf(row, experiment);
    List<String> reasons =
        new ArrayList<>(List.of(cell.apply("note").split(Pattern.quote(Verdict.BETWEEN_REASONS))));
    if (!cell.apply(RunFolder.REUSED_FROM).isEmpty()) {
      reasons.add("timed on " + cell.apply(RunFolder.REUSED_FROM) + " and reused");
    }
    Optional<TableSpec> table =
        claim
            .map(known -> experiment.table(known.measure().table()))
            .filter(spec -> !run.table(experiment.name(), spec.name()).rows().isEmpty());
    return new ClaimCard(
        cell.apply("statement"),
        which(row, claim, experiment),
        cell.apply("paper").isEmpty() ? "" : Figures.brief(cell.apply("paper")),
        // A run of format 1 has a standard deviation and no interval.
        Figures.withSpread(
            cell.apply("measured"), row.containsKey("low") ? "" : cell.apply("spread")),
        Figures.interval(row).orElse(""),
        cell.apply("tolerance"),
        cell.apply("verdict"),
        claim.map(known -> picture(row, known)).orElse(""),
        reasons.stream()
            .filter(reason -> !reason.isEmpty())
            .map(reason -> Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".")
            .toList(),
        table.map(TableSpec::name).orElse(""),
        table.map(spec -> spec.repeats() != null ? spec.name() : spec.samples()).orElse(""));
  }

  /** The claim that a row of {@code claims.csv} is a case of. */
  static Optional<Claim> claimOf(Map<String, String> row, Experiment experiment) {
    String value = row.getOrDefault("case", "").replaceFirst("^[^=]*=", "_");
    return experiment.claims().stream()
        .filter(claim -> (claim.id() + value).equals(row.get("claim")))
        .findFirst();
  }

  private static String which(
      Map<String, String> row, Optional<Claim> claim, Experiment experiment) {
    String[] which = row.getOrDefault("case", "").split("=", 2);
    return Stream.concat(
            Stream.of(
                which.length < 2
                    ? ""
                    : claim
                        .map(Claim::eachAs)
                        .map(words -> words.replace("{}", which[1]))
                        .orElse(experiment.heading(which[0]) + ": " + which[1])),
            Stream.of(row.getOrDefault("setting", "").replace("=", " set to ")))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }

  private static String picture(Map<String, String> row, Claim claim) {
    double paper = Figures.number(row, "paper");
    double ours = Figures.number(row, "measured");
    if (Double.isNaN(paper) && Double.isNaN(ours)) {
      return "";
    }
    Interval allowed = claim.expect().allowed(paper);
    DoubleUnaryOperator open = end -> row.containsKey("low") ? end : ours;
    return new IntervalPicture(
            "Our figure and the paper's, against what the claim allows: "
                + claim.expect().describe(),
            ours,
            Figures.isNumber(row.getOrDefault("low", ""))
                ? Figures.number(row, "low")
                : open.applyAsDouble(Double.NEGATIVE_INFINITY),
            Figures.isNumber(row.getOrDefault("high", ""))
                ? Figures.number(row, "high")
                : open.applyAsDouble(Double.POSITIVE_INFINITY),
            paper,
            allowed.low(),
            allowed.high())
        .svg();
  }
}
