package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.triptych.runner.experiment.Finding;
import org.triptych.runner.experiment.Headline;

/**
 * The verdict on a headline: a row of {@code headlines.csv}.
 *
 * @param setting the point of a sweep, as in {@code k=10}
 * @param where the section of the paper
 */
public record HeadlineVerdict(
    String experiment,
    String setting,
    String id,
    String statement,
    String where,
    Verdict verdict,
    String explanation) {
  /** A reading of the paper is as good as its worst claim. */
  private static final List<Verdict> WORST_FIRST =
      List.of(
          Verdict.CONTRADICTORY,
          Verdict.NOT_REPRODUCED,
          Verdict.NOT_COMPARABLE,
          Verdict.REPRODUCED);

  private static final Comparator<Judgement> BY_VERDICT =
      Comparator.comparingInt(judgement -> WORST_FIRST.indexOf(judgement.verdict()));

  /** The headline is as good as its best reading. */
  static HeadlineVerdict of(
      Plan plan, Headline headline, Map<String, List<Judgement>> byClaim, ProseFigures prose) {
    Judgement deciding =
        headline.readings().stream()
            .map(
                reading ->
                    reading.stream()
                        .flatMap(claim -> requireNonNull(byClaim.get(claim)).stream())
                        .min(BY_VERDICT)
                        .orElseThrow())
            .max(BY_VERDICT)
            .orElseThrow();
    String figures =
        Finding.first(headline.explanations(), prose::value)
            .orElseGet(() -> figures(deciding))
            .strip()
            .replaceFirst("\\.$", "");
    String undecided =
        deciding.verdict() == Verdict.NOT_COMPARABLE
            ? "; undecided here: " + deciding.notes().get(0)
            : "";
    boolean modelled =
        plan.nodes().scaleModel()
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
            + "."
            + (modelled ? " Measured on the " + plan.nodes().label() + "." : ""));
  }

  private static String figures(Judgement judgement) {
    return judgement
            .oursInBrief()
            .map(ours -> "This run measures " + ours)
            .orElse("This run has no figure")
        + judgement
            .paperInBrief()
            .map(paper -> ", where the paper has " + paper)
            .orElse(", which must be " + judgement.tolerance());
  }

  public HeadlineVerdict explained(String words) {
    return new HeadlineVerdict(experiment, setting, id, statement, where, verdict, words);
  }
}
