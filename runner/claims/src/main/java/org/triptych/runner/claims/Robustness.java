package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.triptych.formats.SpecificationCurve;
import org.triptych.runner.comparison.Outcome;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Settings;

/** How one claim fares over the points of a sweep. */
public final class Robustness {
  private static final double WORTH_NAMING = 0.05;
  private final List<Point> points;
  private final SpecificationCurve<Point> curve;

  /** {@code verdict} is the one that it would get if these were the paper's settings. */
  public record Point(Settings settings, Judgement judgement, Verdict verdict) {
    public double figure() {
      return judgement.ours().value().orElseThrow().doubleValue();
    }
  }

  private Robustness(List<String> swept, List<Point> points) {
    this.points = points;
    curve =
        new SpecificationCurve<>(
            swept,
            points.stream().filter(point -> point.judgement.ours().value().isPresent()).toList(),
            point -> swept.stream().map(point.settings::get).toList(),
            Point::figure);
  }

  /** One for each claim or case; none without a sweep. */
  public static List<Robustness> of(Experiment experiment, Settings parameters, Verdicts verdicts) {
    List<String> swept = parameters.swept(experiment);
    Map<String, Settings> byLabel =
        parameters.points(experiment).stream()
            .collect(Collectors.toMap(Settings::label, point -> point));
    Map<String, Claim> claims =
        experiment.claims().stream().collect(Collectors.toMap(Claim::id, claim -> claim));
    return verdicts.claims().stream()
        .filter(each -> !swept.isEmpty() && byLabel.containsKey(each.origin().setting()))
        .map(
            each ->
                new Point(
                    requireNonNull(byLabel.get(each.origin().setting())),
                    each,
                    Optional.ofNullable(claims.get(each.claim()))
                        .filter(claim -> !claim.searched())
                        .map(claim -> onItsOwnTerms(each, claim, swept, verdicts))
                        .orElse(each.verdict())))
        .collect(
            Collectors.groupingBy(
                point -> point.judgement.id(), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(points -> new Robustness(swept, points))
        .toList();
  }

  /** Other settings say nothing of the paper's, but they are what a sweep is for. */
  private static Verdict onItsOwnTerms(
      Judgement judgement, Claim claim, List<String> swept, Verdicts verdicts) {
    if (judgement.verdict() != Verdict.NOT_COMPARABLE
        || !Obstacles.areOnlySwept(
            judgement.notes().stream().skip(judgement.wholeTable() ? 1 : 0).toList(), swept)) {
      return judgement.verdict();
    }
    if (judgement.wholeTable()) {
      return verdicts.tables().stream()
          .filter(
              checked ->
                  checked.table().equals(judgement.table())
                      && checked.setting().equals(judgement.origin().setting())
                      && checked.tally().count(Outcome.MISSING) == 0)
          .findFirst()
          .map(
              checked ->
                  checked.tally().figures().stream()
                          .anyMatch(figure -> figure.fails(claim.expect().worstAllowed()))
                      ? Verdict.NOT_REPRODUCED
                      : Verdict.REPRODUCED)
          .orElse(Verdict.NOT_COMPARABLE);
    }
    return judgement
        .allowed()
        .map(
            allowed ->
                Weighing.verdict(claim.expect().sideOf(judgement.ours().interval(), allowed)))
        .orElse(Verdict.NOT_COMPARABLE);
  }

  /** Any one of its judgements, for the claim's words. */
  public Judgement claim() {
    return points.get(0).judgement;
  }

  /** Of the points that have a figure. */
  public SpecificationCurve<Point> curve() {
    return curve;
  }

  private long count(Verdict verdict) {
    return points.stream().filter(point -> point.verdict == verdict).count();
  }

  /** As in {@code holds in 2 of 16 settings}. */
  public String tally() {
    return "holds in "
        + count(Verdict.REPRODUCED)
        + " of "
        + points.size()
        + " settings"
        + (count(Verdict.NOT_COMPARABLE) == 0
            ? ""
            : ", and " + count(Verdict.NOT_COMPARABLE) + " cannot decide it");
  }

  /**
   * The range of the figure and the choices that matter most, in sentences; empty without a figure.
   */
  public String details() {
    List<String> ends =
        curve.sorted().stream().flatMap(point -> point.judgement.oursInBrief().stream()).toList();
    if (ends.stream().distinct().count() <= 1) {
      return ends.isEmpty() ? "" : "The figure is always " + ends.get(0) + ".";
    }
    String choices =
        curve.choices().stream()
            .filter(choice -> choice.explained() >= WORTH_NAMING)
            .limit(3)
            .map(choice -> choice.name() + " (" + Math.round(100 * choice.explained()) + "%)")
            .collect(Collectors.joining(", "));
    return "The figure runs from "
        + ends.get(0)
        + " to "
        + ends.get(ends.size() - 1)
        + ". "
        + (choices.isEmpty()
            ? "No choice matters much by itself."
            : "The choices that matter most, by their share of its variance: " + choices + ".");
  }
}
