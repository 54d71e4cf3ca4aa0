package org.triptych.runner.claims;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.triptych.formats.Figures;
import org.triptych.runner.experiment.Finding;
import org.triptych.runner.experiment.Headline;
import org.triptych.runner.statistics.Figure;

/** The verdict on a headline, with a sentence that explains it. */
record HeadlineVerdict(Verdict verdict, String explanation) {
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
  static HeadlineVerdict of(Headline headline, List<Judgement> judgements, StepOutputs outputs) {
    Judgement deciding =
        headline.readings().stream()
            .map(
                reading ->
                    judgements.stream()
                        .filter(judgement -> reading.contains(judgement.claim().id()))
                        .min(BY_VERDICT)
                        .orElseThrow())
            .max(BY_VERDICT)
            .orElseThrow();
    String figures =
        Finding.first(headline.explanations(), outputs::value)
            .orElseGet(() -> figures(deciding))
            .strip()
            .replaceFirst("\\.$", "");
    String undecided =
        deciding.verdict() == Verdict.NOT_COMPARABLE
            ? "; undecided here: "
                + deciding.note().split(Pattern.quote(Verdict.BETWEEN_REASONS))[0]
            : "";
    return new HeadlineVerdict(deciding.verdict(), figures + undecided + ".");
  }

  private static String figures(Judgement judgement) {
    String ours =
        judgement.cell(Figure::value) instanceof Double value
            ? "This run measures " + Figures.inProse(value)
            : "This run has no figure";
    return ours
        + (judgement.paper().isPresent()
            ? ", where the paper has " + Figures.inProse(judgement.paper().getAsDouble())
            : ", which must be " + judgement.claim().expect().describe());
  }
}
