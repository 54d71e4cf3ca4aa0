package org.triptych.runner.report;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.claims.CheckedTable;
import org.triptych.runner.comparison.CheckedFigure;
import org.triptych.runner.comparison.Outcome;
import org.triptych.runner.display.Markdown;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Reduction;

/** The letter's table of the figures that are far off, or fail a claim. */
final class LetterFigures {
  private static final int MOST = 12;
  private static final String HEADER =
      """
      | Table | Figure | Paper | Ours | Difference | We noticed |
      |---|---|--:|--:|---|---|
      """;

  private LetterFigures() {}

  /** Empty if there are none. */
  static String markdown(Experiment experiment, List<CheckedTable> tables) {
    List<Map.Entry<String, CheckedFigure>> figures =
        tables.stream()
            .flatMap(
                checked ->
                    checked.tally().differences().stream()
                        .filter(figure -> matters(figure, checked.table(), experiment))
                        .map(figure -> Map.entry(LetterWords.title(experiment, checked), figure)))
            .sorted(Map.Entry.comparingByValue(CheckedFigure.WORST_FIRST))
            .toList();
    return figures.isEmpty()
        ? ""
        : HEADER
            + figures.stream()
                .limit(MOST)
                .map(each -> row(each.getKey(), each.getValue()))
                .collect(Collectors.joining())
            + (figures.size() > MOST
                ? "\n" + (figures.size() - MOST) + " lesser differences are not listed.\n\n"
                : "\n");
  }

  private static boolean matters(CheckedFigure figure, String table, Experiment experiment) {
    return figure.outcome() == Outcome.LARGE
        || (figure.outcome() != Outcome.MISSING
            && experiment.claims().stream()
                .anyMatch(
                    claim ->
                        claim.measure().kind() == Reduction.CELLS
                            && claim.measure().table().equals(table)
                            && figure.fails(claim.expect().worstAllowed())));
  }

  private static String row(String table, CheckedFigure figure) {
    return Stream.of(
            table,
            LetterWords.place(figure),
            figure.paper(),
            figure.oursInBrief(),
            figure.outcome()
                + figure.changes().map(change -> "; the " + change.label() + " changes").orElse(""),
            figure.hint())
        .map(Markdown::text)
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
