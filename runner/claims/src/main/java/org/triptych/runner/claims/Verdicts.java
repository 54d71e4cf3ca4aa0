package org.triptych.runner.claims;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Headline;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.statistics.Figure;

/** The rows of {@code claims.csv} and {@code headlines.csv}. */
public record Verdicts(ResultTable claims, ResultTable headlines) {
  public static final String CLAIMS = "claims.csv";
  public static final String HEADLINES = "headlines.csv";

  /** The columns of {@code claims.csv} that hold numbers. */
  public static final Set<String> NUMBERS = Set.of("paper", "measured", "spread", "low", "high");

  public static ResultTable noHeadlines() {
    return new ResultTable(
        "experiment", "headline", "statement", "where", "verdict", "explanation");
  }

  /** Judges an experiment's claims and headlines. */
  public static Verdicts of(Plan plan, StepOutputs outputs) {
    Experiment experiment = plan.experiment();
    List<Judgement> judgements = new Judge(plan, outputs).judgements();
    ChartColumns.check(experiment, outputs);
    ResultTable claims =
        new ResultTable(
            "experiment",
            "claim",
            "paper",
            "measured",
            "verdict",
            "data",
            "note",
            "statement",
            "case",
            "tolerance",
            "topology",
            "spread",
            "table",
            "setting",
            "reused_from",
            "headline",
            "low",
            "high",
            "reason");
    judgements.forEach(judgement -> claims.addRow(row(plan, judgement)));
    ResultTable headlines = noHeadlines();
    for (Headline headline : experiment.headlines()) {
      HeadlineVerdict found = HeadlineVerdict.of(headline, judgements, outputs);
      boolean modelled =
          plan.onAScaleModel()
              && experiment.claims().stream()
                  .anyMatch(
                      claim ->
                          headline.claims().contains(claim.id())
                              && experiment.table(claim.measure().table()).timed());
      headlines.add(
          experiment.name(),
          headline.id(),
          headline.statement(),
          Objects.requireNonNullElse(headline.where(), ""),
          found.verdict().label(),
          found.explanation() + (modelled ? " Measured on the " + plan.topology() + "." : ""));
    }
    return new Verdicts(claims, headlines);
  }

  private static List<Object> row(Plan plan, Judgement judgement) {
    Experiment experiment = plan.experiment();
    Claim claim = judgement.claim();
    return List.of(
        experiment.name(),
        judgement.id(),
        ResultTable.cell(judgement.paper()),
        judgement.cell(Figure::value),
        judgement.verdict().label(),
        plan.dataOf(experiment.table(claim.measure().table()).data()),
        judgement.note(),
        claim.statement(),
        judgement.which(),
        claim.expect().describe(),
        plan.topology(),
        judgement.cell(figure -> figure.spread().orElse(Double.NaN)),
        claim.measure().table(),
        // The run fills in the point of a sweep, and the date of a reused timing.
        "",
        "",
        experiment.headlines().stream()
            .filter(
                headline ->
                    headline.readings().stream().anyMatch(reading -> reading.contains(claim.id())))
            .map(Headline::id)
            .findFirst()
            .orElse(""),
        judgement.cell(figure -> figure.interval().low()),
        judgement.cell(figure -> figure.interval().high()),
        judgement.reason().map(Reason::label).orElse(""));
  }
}
