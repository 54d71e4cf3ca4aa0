package org.triptych.runner.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.triptych.runner.claims.HeadlineVerdict;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.Verdicts;
import org.triptych.runner.display.Html;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Headline;
import org.triptych.runner.results.Run;

/**
 * A headline with the claims that decide it. {@code anchor} is its place in the page, and {@code
 * explanation} is in HTML.
 */
record HeadlineCard(
    String anchor,
    String verdict,
    String statement,
    String where,
    String explanation,
    List<ClaimCard> claims) {
  static List<HeadlineCard> of(
      Run run, Experiment experiment, Function<Judgement, ClaimCard> card) {
    Verdicts verdicts = run.verdicts().of(experiment.name());

    Map<List<String>, List<Judgement>> claims =
        verdicts.claims().stream()
            .collect(
                Collectors.groupingBy(claim -> List.of(claim.claim(), claim.origin().setting())));
    Map<String, List<Headline>> declared =
        experiment.headlines().stream().collect(Collectors.groupingBy(Headline::id));
    List<HeadlineCard> cards = new ArrayList<>();
    for (HeadlineVerdict headline : verdicts.headlines()) {
      cards.add(
          new HeadlineCard(
              experiment.name() + "-headline-" + (cards.size() + 1),
              headline.verdict().label(),
              headline.statement(),
              (headline.where() + " " + headline.setting().replace("=", " set to ")).strip(),
              Html.prose(headline.explanation()),
              claimsOf(declared.getOrDefault(headline.id(), List.of())).stream()
                  .flatMap(
                      id ->
                          claims.getOrDefault(List.of(id, headline.setting()), List.of()).stream())
                  .map(card)
                  .toList()));
    }
    return cards;
  }

  /**
   * As in {@code Of 12 checks, 11 reproduced, 1 not-reproduced.}; empty for one, or if the
   * explanation says so.
   */
  String counts() {
    String of = "Of " + claims.size() + " checks, ";
    return claims.size() < 2 || explanation.startsWith(of)
        ? ""
        : of
            + claims.stream()
                .collect(
                    Collectors.groupingBy(
                        ClaimCard::verdict, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(alike -> alike.getValue() + " " + alike.getKey())
                .collect(Collectors.joining(", "))
            + ".";
  }

  /** The claims that no headline rests on. */
  static List<ClaimCard> otherClaims(
      Run run, Experiment experiment, Function<Judgement, ClaimCard> card) {
    Set<String> ids = claimsOf(experiment.headlines());
    return run.verdicts().of(experiment.name()).claims().stream()
        .filter(claim -> !ids.contains(claim.claim()))
        .map(card)
        .toList();
  }

  private static Set<String> claimsOf(List<Headline> headlines) {
    return headlines.stream()
        .flatMap(headline -> headline.readings().stream())
        .flatMap(List::stream)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
