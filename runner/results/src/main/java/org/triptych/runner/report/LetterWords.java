package org.triptych.runner.report;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.data.DataChoice;
import org.triptych.runner.claims.CheckedTable;
import org.triptych.runner.claims.Failure;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.comparison.CheckedFigure;
import org.triptych.runner.display.Markdown;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.experiment.Unit;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;

/** The letter's words for a run's results, for a reader who has never heard of Triptych. */
final class LetterWords {
  private static final Pattern VERSION = Pattern.compile("\\d+(\\.\\d+)+");

  private LetterWords() {}

  static String title(Experiment experiment, CheckedTable checked) {
    return (experiment.table(checked.table()).title() + " " + checked.setting()).strip();
  }

  static Stream<String> cases(Judgement claim) {
    return Stream.of(
        claim.which().map(each -> String.join(", ", each.values())).orElse(""),
        claim.origin().setting());
  }

  static String named(String statement, Stream<String> details) {
    String aside = details.filter(detail -> !detail.isEmpty()).collect(Collectors.joining(", "));
    return sentence(statement, aside.isEmpty() ? "" : " (" + aside + ")");
  }

  static String finding(Verdict verdict, String statement, Stream<String> details) {
    return Markdown.text(named(statement, details)) + ": **" + inWords(verdict) + "**.";
  }

  static String inWords(Verdict verdict) {
    return switch (verdict) {
      case REPRODUCED -> "reproduced";
      case NOT_REPRODUCED -> "not reproduced";
      case CONTRADICTORY -> "at odds with the paper's own figures";
      case NOT_COMPARABLE -> "undecided";
    };
  }

  static String figures(Judgement claim) {
    return claim
            .oursInBrief()
            .map(
                ours ->
                    "We find "
                        + ours
                        + (claim.evidence().isEmpty() ? "" : " (" + claim.evidence() + ")"))
            .orElse("We have no figure")
        + claim.paperInBrief().map(paper -> "; the paper has " + paper).orElse("")
        + ". For the statement to hold, our figure had to be "
        + claim.tolerance()
        + (claim.tolerance().matches("within.*")
            ? " of the paper's."
            : claim.tolerance().equals("equal") ? " to the paper's." : ".");
  }

  /** A claim's own note tells the user what to do, which is nothing to the letter's reader. */
  static String because(Reason reason) {
    return ", because "
        + switch (reason) {
          case DATA -> "we lack the paper's data or figure";
          case HARDWARE -> "we lack the paper's hardware";
          case SETTINGS -> "our run did not cover all of the paper's settings or results";
          case NOISE -> "our results vary too much from run to run";
          case FAILED -> "the code gave no figure in our run";
        };
  }

  static String some(List<String> all) {
    return all.stream().limit(3).collect(Collectors.joining("; "))
        + (all.size() > 3 ? "; and " + (all.size() - 3) + " more" : "");
  }

  static Stream<String> software(ExperimentRecord experiment) {
    Function<Map<String, String>, List<String>> listed =
        versions ->
            versions.entrySet().stream()
                .map(each -> each.getKey() + " " + each.getValue())
                .toList();
    // Of the programs that say their version, the shell's own small ones are of no interest.
    Map<String, String> programs = new TreeMap<>();
    experiment
        .programs()
        .forEach(
            (name, said) ->
                VERSION
                    .matcher(said)
                    .results()
                    .findFirst()
                    .filter(
                        any ->
                            !said.matches(
                                ".*(GNU (coreutils|sed|grep|Awk)|Python|R(script)?"
                                    + " \\(?(version|R|script)).*"))
                    .ifPresent(found -> programs.put(name, found.group())));
    Stream.of("Python", "R")
        .filter(experiment.packages()::containsKey)
        .forEach(language -> programs.put(language, experiment.packages().get(language)));
    return Stream.of(
            Map.entry("Programs: ", listed.apply(programs)),
            Map.entry(
                "Data: ",
                experiment.data().values().stream().map(DataChoice::label).distinct().toList()),
            Map.entry(
                "The run's record has the versions of ",
                experiment.packages().isEmpty()
                    ? List.<String>of()
                    : List.of(experiment.packages().size() + " packages")))
        .filter(each -> !each.getValue().isEmpty())
        .map(each -> each.getKey() + String.join("; ", each.getValue()) + ".");
  }

  static String sentence(String statement, String end) {
    return statement.strip().replaceFirst("\\.$", "") + end;
  }

  /** Names a figure for a reader who has the paper's table at hand. */
  static String place(CheckedFigure figure) {
    return Stream.of(
            figure.row().isEmpty() ? "" : "row " + figure.row(),
            figure.column().isEmpty() ? "" : "column " + figure.column(),
            switch (figure.part()) {
              case VALUE -> "";
              case ERROR -> "its error";
              case LOW -> "lower end";
              case HIGH -> "upper end";
            })
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }

  /** Of the runs of one step that gave no output. */
  static String stopped(List<Provenance.StepRecord> records) {
    Provenance.StepRecord first = records.get(0);
    String step = "The step " + Unit.stepOf(first.step());
    Failure failure = first.failure();
    String times =
        records.size() > 1
            ? " " + records.size() + " times"
            : first.step().contains("/") ? " for " + first.step().split("/", 2)[1] : "";
    return first.status() != Provenance.Status.FAILED
        ? step
            + (failure == null
                ? " was not completed."
                : " could not run without " + failure.cause() + ".")
        : step
            + " stopped with an error"
            + times
            + (failure == null || failure.printed() == null
                ? "."
                : ": \"" + failure.printed() + "\"");
  }
}
