package org.triptych.runner.report;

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
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.display.Html;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.results.Run;
import org.triptych.runner.statistics.Interval;

/**
 * What the report says of one claim.
 *
 * @param statement in HTML, as are the {@code reasons}
 * @param which its case and its point of a sweep, in words
 * @param evidence its interval and its number of samples
 * @param table the place in the report of the table that it measures; empty if the run lacks that
 * @param rows those that it rests on, if the run has any
 * @param run the run that gave the verdict, where several were combined
 * @param elsewhere the place of its rows in that run's report, if it is another run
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
    List<ClaimRows.Shown> rows,
    String run,
    String elsewhere) {
  /** Makes the cards of an experiment's claims. */
  static Function<Judgement, ClaimCard> maker(
      Run run, Experiment experiment, List<PaperItem> items) {
    Map<String, Claim> declared =
        experiment.claims().stream().collect(Collectors.toMap(Claim::id, claim -> claim));
    ClaimRows rows = new ClaimRows(run, experiment);
    return judged -> {
      Optional<Claim> claim = Optional.ofNullable(declared.get(judged.claim()));
      boolean filledIn = judged.isFromOtherThan(run.id());
      Optional<Measure> measure =
          claim.filter(any -> !filledIn).map(each -> judged.narrowing(each.measure()));
      Judgement.Origin origin = judged.origin();
      return new ClaimCard(
          Html.prose(judged.statement()),
          Stream.of(
                  judged
                      .which()
                      .map(each -> inWords(each, claim.map(Claim::eachAs), experiment))
                      .orElse(""),
                  origin.setting().replace("=", " set to "))
              .filter(part -> !part.isEmpty())
              .collect(Collectors.joining(", ")),
          judged.paperInBrief().orElse(""),
          judged.oursInBrief().orElse(""),
          judged.evidence(),
          judged.tolerance(),
          judged.wholeTable(),
          claim.map(Claim::remark).orElse(""),
          judged.verdict().label(),
          picture(judged),
          Stream.concat(
                  judged.notes().stream(),
                  Stream.of(origin.reusedFrom())
                      .filter(date -> !date.isEmpty())
                      .map(date -> "timed on " + date + " and reused"))
              .map(
                  reason ->
                      Html.prose(
                          Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + "."))
              .toList(),
          measure.map(each -> placeOfTable(run, experiment, items, each)).orElse(""),
          measure
              .filter(any -> !judged.wholeTable())
              .flatMap(each -> rows.of(each, origin.setting()))
              .stream()
              .toList(),
          origin.run(),
          filledIn ? Report.linkTo(origin.run()) + "#claims-" + experiment.name() : "");
    };
  }

  /** The paper's own layout of the claim's rows, if there is one. */
  private static String placeOfTable(
      Run run, Experiment experiment, List<PaperItem> items, Measure measure) {
    return items.stream()
        .filter(
            item ->
                item.display().isPresent()
                    && item.table().equals(measure.table())
                    && measure.where().entrySet().containsAll(item.where().entrySet()))
        .map(item -> item.anchor(experiment.name()))
        .findFirst()
        .orElseGet(
            () ->
                run.table(experiment.name(), measure.table()).rows().isEmpty()
                    ? ""
                    : experiment.name() + "-table-" + measure.table());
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

  /** Our figure has no part in a contradiction, so its place beside the limit would mislead. */
  private static String picture(Judgement claim) {
    if (claim.verdict() == Verdict.CONTRADICTORY
        || (claim.paper().isEmpty() && claim.ours().value().isEmpty())) {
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
