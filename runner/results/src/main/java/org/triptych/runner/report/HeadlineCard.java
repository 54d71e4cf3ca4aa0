package org.triptych.runner.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Headline;
import org.triptych.runner.results.Run;

/** A headline with the claims that decide it. {@code anchor} is its place in the page. */
record HeadlineCard(
    String anchor,
    String verdict,
    String statement,
    String where,
    String explanation,
    List<ClaimCard> claims) {
  static List<HeadlineCard> of(Run run, Experiment experiment) {
    List<HeadlineCard> cards = new ArrayList<>();
    for (Map<String, String> row : run.headlines().where("experiment", experiment.name()).rows()) {
      UnaryOperator<String> cell = column -> row.getOrDefault(column, "");
      Set<String> ids =
          claimsOf(
              experiment.headlines().stream()
                  .filter(headline -> headline.id().equals(row.get("headline"))));
      cards.add(
          new HeadlineCard(
              experiment.name() + "-headline-" + (cards.size() + 1),
              cell.apply("verdict"),
              cell.apply("statement"),
              (cell.apply("where") + " " + cell.apply("setting").replace("=", " set to ")).strip(),
              cell.apply("explanation"),
              run.claims(experiment.name()).rows().stream()
                  .filter(
                      claim ->
                          claim.getOrDefault("setting", "").equals(cell.apply("setting"))
                              && isAmong(ids, claim, experiment))
                  .map(claim -> ClaimCard.of(claim, run, experiment))
                  .toList()));
    }
    return cards;
  }

  /** The claims that no headline rests on. */
  static List<ClaimCard> otherClaims(Run run, Experiment experiment) {
    Set<String> ids = claimsOf(experiment.headlines().stream());
    return run.claims(experiment.name()).rows().stream()
        .filter(claim -> !isAmong(ids, claim, experiment))
        .map(claim -> ClaimCard.of(claim, run, experiment))
        .toList();
  }

  private static Set<String> claimsOf(Stream<Headline> headlines) {
    return headlines
        .flatMap(headline -> headline.readings().stream())
        .flatMap(List::stream)
        .collect(Collectors.toSet());
  }

  private static boolean isAmong(Set<String> ids, Map<String, String> row, Experiment experiment) {
    return ClaimCard.claimOf(row, experiment).filter(claim -> ids.contains(claim.id())).isPresent();
  }
}
