package org.triptych.runner.report;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.charts.IntervalPicture;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.Run;
import org.triptych.runner.statistics.Interval;

/**
 * What the report says of one claim.
 *
 * @param which its case and its point of a sweep, in words
 * @param evidence its interval and its number of samples
 * @param table the name of the table that it measures; empty if the run lacks that
 * @param samples the same of the table with its samples
 */
record ClaimCard(
    String statement,
    String which,
    String paper,
    String ours,
    String evidence,
    String tolerance,
    boolean wholeTable,
    String remark,
    String verdict,
    String picture,
    List<String> reasons,
    String table,
    String samples) {

  /** Makes the cards of an experiment's claims. */
  static Function<Judgement, ClaimCard> maker(Run run, Experiment experiment) {
    Map<String, String> wordings =
        experiment.claims().stream()
            .filter(claim -> claim.eachAs() != null)
            .collect(Collectors.toMap(Claim::id, claim -> requireNonNull(claim.eachAs())));
    Map<String, String> remarks =
        experiment.claims().stream()
            .filter(claim -> claim.remark() != null)
            .collect(Collectors.toMap(Claim::id, claim -> requireNonNull(claim.remark())));
    Map<String, TableSpec> made =
        experiment.tables().stream()
            .filter(spec -> !run.table(experiment.name(), spec.name()).rows().isEmpty())
            .collect(Collectors.toMap(TableSpec::name, spec -> spec));
    return claim ->
        of(
            claim,
            claim
                .which()
                .map(
                    each ->
                        inWords(
                            each, Optional.ofNullable(wordings.get(claim.claim())), experiment)),
            remarks.getOrDefault(claim.claim(), ""),
            Optional.ofNullable(made.get(claim.table())));
  }

  private static String inWords(
      Judgement.Case which, Optional<String> wording, Experiment experiment) {
    Iterator<String> values = which.values().iterator();
    return wording
        .map(
            words ->
                Pattern.compile("\\{}")
                    .matcher(words)
                    .replaceAll(
                        any ->
                            Matcher.quoteReplacement(
                                values.hasNext()
                                    ? values.next()
                                    : String.join(", ", which.values()))))
        .orElseGet(
            () ->
                which.columns().stream()
                    .map(
                        column ->
                            (column.isEmpty() ? "" : experiment.heading(column) + ": ")
                                + values.next())
                    .collect(Collectors.joining(", ")));
  }

  private static ClaimCard of(
      Judgement claim, Optional<String> which, String remark, Optional<TableSpec> table) {
    Judgement.Origin origin = claim.origin();
    return new ClaimCard(
        claim.statement(),
        Stream.of(which.orElse(""), origin.setting().replace("=", " set to "))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(", ")),
        claim.paperInBrief().orElse(""),
        claim.oursInBrief().orElse(""),
        claim.evidence(),
        claim.tolerance(),
        claim.wholeTable(),
        remark,
        claim.verdict().label(),
        picture(claim),
        Stream.concat(
                claim.notes().stream(),
                Stream.of(origin.reusedFrom())
                    .filter(date -> !date.isEmpty())
                    .map(date -> "timed on " + date + " and reused"))
            .map(reason -> Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".")
            .toList(),
        table.map(TableSpec::name).orElse(""),
        table.map(spec -> spec.repeats() != null ? spec.name() : spec.samples()).orElse(""));
  }

  private static String picture(Judgement claim) {
    if (claim.paper().isEmpty() && claim.ours().value().isEmpty()) {
      return "";
    }
    ToDoubleFunction<Optional<BigDecimal>> place =
        figure -> figure.map(BigDecimal::doubleValue).orElse(Double.NaN);
    return new IntervalPicture(
            "Our figure and the paper's, against what the claim allows: " + claim.tolerance(),
            place.applyAsDouble(claim.ours().value()),
            claim.ours().interval().low().doubleValue(),
            claim.ours().interval().high().doubleValue(),
            place.applyAsDouble(claim.paper()),
            place.applyAsDouble(claim.allowed().map(Interval::low)),
            place.applyAsDouble(claim.allowed().map(Interval::high)))
        .svg();
  }
}
