package org.triptych.runner.schedule;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.claims.Verdicts;
import org.triptych.runner.results.Run;
import org.triptych.runner.statistics.Interval;

/** The verdicts and measures of a run that its slot keeps. */
final class SlotResults {
  private SlotResults() {}

  static Map<String, Integer> verdicts(Run run) {
    Map<String, Integer> verdicts = new LinkedHashMap<>();
    Stream.of(Verdict.values())
        .forEach(verdict -> verdicts.put(verdict.label(), run.count(verdict)));
    return verdicts;
  }

  /** Claims stand in for the headlines of an experiment that has none. */
  static List<Slot.Headline> headlines(Run run) {
    List<Slot.Headline> headlines = new ArrayList<>();
    for (String experiment : run.experiments()) {
      Verdicts own = run.verdicts().of(experiment);
      own.headlines()
          .forEach(
              each ->
                  headlines.add(
                      headline(
                          name(experiment, each.id(), each.setting()),
                          each.statement(),
                          each.setting(),
                          each.verdict())));
      if (own.headlines().isEmpty()) {
        own.claims()
            .forEach(
                each ->
                    headlines.add(
                        headline(name(each), each.statement(), detail(each), each.verdict())));
      }
    }
    return headlines;
  }

  private static Slot.Headline headline(
      String name, String statement, String detail, Verdict verdict) {
    return new Slot.Headline(
        name, statement + (detail.isBlank() ? "" : " [" + detail.strip() + "]"), verdict.label());
  }

  static List<Slot.Measured> figures(Run run, Run baseline) {
    Map<String, Optional<Double>> earlier = new HashMap<>();
    baseline
        .verdicts()
        .claims()
        .forEach(
            claim -> earlier.put(name(claim), claim.ours().value().map(BigDecimal::doubleValue)));
    List<Slot.Measured> figures = new ArrayList<>();
    for (Judgement claim : run.verdicts().claims()) {
      Optional<Double> value = claim.ours().value().map(BigDecimal::doubleValue);
      if (value.isPresent()) {
        boolean timed = isTimed(run, claim);
        Interval interval = claim.ours().interval();
        figures.add(
            new Slot.Measured(
                name(claim),
                claim.origin().data(),
                value.get(),
                end(interval.low()),
                end(interval.high()),
                claim.allowed().map(limits -> end(limits.low())).orElse(null),
                claim.allowed().map(limits -> end(limits.high())).orElse(null),
                timed,
                !timed && !value.equals(earlier.getOrDefault(name(claim), value))));
      }
    }
    return figures;
  }

  static boolean isTimed(Run run, Judgement claim) {
    return run.provenance()
        .experiment(claim.origin().experiment())
        .orElseThrow()
        .definition()
        .table(claim.table())
        .timed();
  }

  /** Its case and its point of a sweep. */
  static String detail(Judgement claim) {
    return (claim.which().map(Judgement.Case::label).orElse("") + " " + claim.origin().setting())
        .strip();
  }

  static String name(Judgement claim) {
    return name(claim.origin().experiment(), claim.id(), claim.origin().setting());
  }

  private static String name(String experiment, String id, String setting) {
    return (experiment + " " + id + " " + setting).strip();
  }

  private static @Nullable Double end(BigDecimal value) {
    return Interval.finite(value).map(BigDecimal::doubleValue).orElse(null);
  }
}
