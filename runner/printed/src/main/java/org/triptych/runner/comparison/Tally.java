package org.triptych.runner.comparison;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checked figures in a sentence. */
public record Tally(List<CheckedFigure> figures) {
  public long count(Outcome outcome) {
    return figures.stream().filter(figure -> figure.outcome() == outcome).count();
  }

  public long changes() {
    return figures.stream().filter(figure -> figure.changes().isPresent()).count();
  }

  /** Those that differ, the worst first. */
  public List<CheckedFigure> differences() {
    return figures.stream()
        .filter(CheckedFigure::differs)
        .sorted(CheckedFigure.WORST_FIRST)
        .toList();
  }

  /** As in {@code 12 figures: 11 same, 1 large; 1 changes a conclusion}. */
  public String counts() {
    return figures.size()
        + (figures.size() == 1 ? " figure: " : " figures: ")
        + Stream.of(Outcome.values())
            .filter(outcome -> count(outcome) > 0)
            .map(outcome -> count(outcome) + " " + outcome.label())
            .collect(Collectors.joining(", "))
        + (changes() == 0
            ? ""
            : "; " + changes() + (changes() == 1 ? " changes" : " change") + " a conclusion");
  }

  /** The counts, and the worst figure by name. */
  public String summary() {
    return counts()
        + differences().stream()
            .findFirst()
            .map(
                worst ->
                    "; the worst is "
                        + worst.place()
                        + ": the paper has "
                        + worst.paper()
                        + (worst.outcome() == Outcome.MISSING
                            ? " and we have none"
                            : " and we have " + worst.oursInBrief())
                        + worst
                            .changes()
                            .map(change -> ", which changes the " + change.label())
                            .orElse("")
                        + (worst.hint().isEmpty() ? "" : " (" + worst.hint() + ")"))
            .orElse("");
  }
}
