package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.experiment.Finding;
import org.triptych.runner.experiment.Headline;

/**
 * The verdict on a headline: a row of {@code headlines.csv}.
 *
 * @param setting the point of a sweep, as in {@code k=10}
 * @param where the section of the paper
 * @param run the id of the run that gave the verdict, where several were combined; else empty
 */
public record HeadlineVerdict(
    String experiment,
    String setting,
    String id,
    String statement,
    String where,
    Verdict verdict,
    String explanation,
    String run) {
  /** A reading of the paper is as good as its worst claim. */
  private static final List<Verdict> WORST_FIRST =
      List.of(
          Verdict.CONTRADICTORY,
          Verdict.NOT_REPRODUCED,
          Verdict.NOT_COMPARABLE,
          Verdict.REPRODUCED);

  static final Comparator<Judgement> BY_VERDICT =
      Comparator.comparingInt(judgement -> WORST_FIRST.indexOf(judgement.verdict()));

  /** The cases of its best reading, which is what a headline is as good as. */
  static List<Judgement> deciding(Headline headline, Map<String, List<Judgement>> byClaim) {
    return headline.readings().stream()
        .map(
            reading ->
                reading.stream()
                    .flatMap(claim -> requireNonNull(byClaim.get(claim)).stream())
                    .toList())
        .max(Comparator.comparing(reading -> Collections.min(reading, BY_VERDICT), BY_VERDICT))
        .orElseThrow();
  }

  static HeadlineVerdict of(
      Plan plan, Headline headline, Map<String, List<Judgement>> byClaim, ProseFigures prose) {
    List<Judgement> cases = deciding(headline, byClaim);
    Judgement deciding = Collections.min(cases, BY_VERDICT);
    String figures =
        Finding.first(headline.explanations(), prose::value)
            .orElseGet(() -> inWords(cases))
            .strip()
            .replaceFirst("\\.$", "");
    String undecided =
        deciding.verdict() == Verdict.NOT_COMPARABLE
            ? "; undecided here: " + deciding.grounds()
            : "";
    boolean modelled =
        plan.nodes().scaleModel()
            && deciding.verdict() != Verdict.CONTRADICTORY
            && headline.claims().stream()
                .anyMatch(
                    claim ->
                        plan.experiment()
                            .table(requireNonNull(byClaim.get(claim)).get(0).table())
                            .timed());
    return new HeadlineVerdict(
        plan.experiment().name(),
        plan.swept().label(),
        headline.id(),
        headline.statement(),
        Objects.requireNonNullElse(headline.where(), ""),
        deciding.verdict(),
        figures
            + undecided
            + cases.stream()
                .map(each -> plan.experiment().table(each.table()).step())
                .distinct()
                .filter(step -> plan.failures().against(step).isEmpty())
                .flatMap(step -> plan.failures().shortfall(step).stream())
                .distinct()
                .map(note -> "; " + note)
                .collect(Collectors.joining())
            + "."
            + (modelled ? " Measured on the " + plan.nodes().label() + "." : ""),
        "");
  }

  /**
   * The counts of several cases, and the worst by name: of those with the worst verdict, the
   * furthest from what its claim allows.
   */
  static String inWords(List<Judgement> cases) {
    Judgement worst = Collections.min(cases, BY_VERDICT.thenComparingDouble(Judgement::slack));
    if (cases.size() == 1) {
      return (worst.wholeTable() ? "" : "This run ") + figures(worst);
    }
    String counts =
        Stream.of(Verdict.values())
            .map(
                verdict ->
                    cases.stream().filter(each -> each.verdict() == verdict).count()
                        + " "
                        + verdict.label())
            .filter(count -> !count.startsWith("0"))
            .collect(Collectors.joining(", "));
    return "Of "
        + cases.size()
        + " checks, "
        + counts
        + ". The "
        + (worst.verdict() == Verdict.REPRODUCED ? "closest" : "worst")
        + " is "
        + worst.claim()
        + worst.which().map(each -> " at " + each.label()).orElse("")
        + (worst.wholeTable() ? ", with " : ": this run ")
        + figures(worst);
  }

  private static String figures(Judgement judgement) {
    return judgement.wholeTable()
        ? judgement.notes().get(0)
        : judgement.oursInBrief().map(ours -> "measures " + ours).orElse("has no figure")
            + judgement
                .paperInBrief()
                .map(paper -> ", where the paper has " + paper)
                .orElse(", which must be " + judgement.tolerance());
  }

  public HeadlineVerdict explained(String words) {
    return with(run, verdict, words);
  }

  HeadlineVerdict with(String otherRun, Verdict other, String words) {
    return new HeadlineVerdict(experiment, setting, id, statement, where, other, words, otherRun);
  }
}
