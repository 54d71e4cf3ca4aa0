package org.triptych.runner.claims;

import java.util.List;

/** The verdicts of a run, or of a part of one. */
public record Verdicts(
    List<Judgement> claims, List<HeadlineVerdict> headlines, List<CheckedTable> tables) {

  /** Those of several parts, one after another. */
  public static Verdicts joined(List<Verdicts> parts) {
    return new Verdicts(
        parts.stream().flatMap(part -> part.claims.stream()).toList(),
        parts.stream().flatMap(part -> part.headlines.stream()).toList(),
        parts.stream().flatMap(part -> part.tables.stream()).toList());
  }

  public Verdicts of(String experiment) {
    return new Verdicts(
        claims.stream().filter(claim -> claim.origin().experiment().equals(experiment)).toList(),
        headlines.stream().filter(headline -> headline.experiment().equals(experiment)).toList(),
        tables.stream().filter(table -> table.experiment().equals(experiment)).toList());
  }
}
