package org.triptych.runner.report;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.triptych.runner.charts.CurvePicture;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.Robustness;
import org.triptych.runner.claims.Verdict;

/** What the report says of one claim over a sweep. */
record RobustnessCard(String statement, String tally, String details, String picture) {
  private static final int MOST_OPTIONS = 40;

  static RobustnessCard of(Robustness robustness) {
    Judgement claim = robustness.claim();
    String statement =
        claim.statement() + claim.which().map(each -> " (" + each.label() + ")").orElse("");
    List<CurvePicture.Dot> dots =
        robustness.curve().sorted().stream()
            .map(
                point ->
                    new CurvePicture.Dot(
                        point.figure(),
                        point.judgement().ours().interval().low().doubleValue(),
                        point.judgement().ours().interval().high().doubleValue(),
                        point.verdict() == Verdict.REPRODUCED,
                        point.settings().values().entrySet().stream()
                            .map(Object::toString)
                            .collect(Collectors.toSet())))
            .toList();
    List<String> options =
        robustness.curve().choices().stream()
            .flatMap(
                choice ->
                    choice.figures().keySet().stream().map(option -> choice.name() + "=" + option))
            .limit(MOST_OPTIONS)
            .toList();
    List<Double> limits =
        claim.allowed().stream()
            .flatMap(allowed -> allowed.finiteEnds().stream())
            .map(BigDecimal::doubleValue)
            .toList();
    return new RobustnessCard(
        statement,
        robustness.tally(),
        robustness.details(),
        dots.size() < 2
            ? ""
            : new CurvePicture("Specification curve: " + statement, dots, options, limits).svg());
  }
}
