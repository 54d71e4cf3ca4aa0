package org.triptych.runner.cli.runs;

import java.io.PrintWriter;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.claims.HeadlineVerdict;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.Robustness;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.claims.Verdicts;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.results.Topology;
import picocli.CommandLine.Option;

/** The {@code --claims} option, and the verdicts for someone who has not read the papers. */
final class Summary {
  private static final String INDENT = " ".repeat(18);

  @Option(names = "--claims", description = "Also list every claim, with its interval and note.")
  private boolean everyClaim;

  void print(Run run, PrintWriter out) {
    for (ExperimentRecord experiment : run.provenance().experiments()) {
      print(experiment.definition(), run.verdicts().of(experiment.name()), out);
      if (!experiment.swept().isEmpty()) {
        out.println("  Over the sweep:");
        for (Robustness claim : run.robustness(experiment.name())) {
          out.println(
              "    "
                  + claim.claim().statement()
                  + " ("
                  + claim.claim().id()
                  + "): "
                  + claim.tally()
                  + ".");
          Stream.of(claim.details())
              .filter(words -> !words.isEmpty())
              .forEach(words -> out.println("      " + words));
        }
        out.println(
            "  The sweep in one table: "
                + run.folder().tableFile(experiment.name(), TableSpec.SWEEP.name()));
      }
    }
    out.println();
    printMeanings(run.verdicts(), out);
    if (!everyClaim && !run.verdicts().headlines().isEmpty()) {
      out.println(
          "All "
              + run.verdicts().claims().size()
              + " claims: triptych runs show --claims "
              + run.id());
    }
    if (!run.verdicts().tables().isEmpty()) {
      out.println(
          "Every figure beside the printed one: " + run.folder().path().resolve(RunFolder.CELLS));
    }
    out.println("Report: " + run.folder().report());
  }

  static void printMeanings(Verdicts verdicts, PrintWriter out) {
    Set<Verdict> shown =
        Stream.concat(
                verdicts.headlines().stream().map(HeadlineVerdict::verdict),
                verdicts.claims().stream().map(Judgement::verdict))
            .collect(Collectors.toSet());
    Stream.of(Verdict.values())
        .filter(shown::contains)
        .forEach(verdict -> out.println(verdict.label() + ": " + verdict.meaning() + "."));
  }

  /** An experiment without headlines shows its claims. */
  void print(Experiment experiment, Verdicts verdicts, PrintWriter out) {
    out.println();
    out.println(
        experiment.name()
            + (experiment.paper().equals(experiment.name()) ? "" : ": " + experiment.paper()));
    Function<Function<Judgement.Origin, String>, Stream<String>> said =
        part ->
            verdicts.claims().stream()
                .map(Judgement::origin)
                .map(part)
                .filter(text -> !text.isEmpty())
                .distinct();
    String about =
        Stream.of(
                said.apply(Judgement.Origin::data).map(data -> "Data: " + data + "."),
                said.apply(Judgement.Origin::topology)
                    .filter(nodes -> !nodes.equals(Topology.oneMachine().label()))
                    .map(nodes -> "On the " + nodes + "."),
                said.apply(Judgement.Origin::reusedFrom)
                    .map(date -> "Timings reused from " + date + "; --force measures again."))
            .flatMap(parts -> parts)
            .collect(Collectors.joining(" "));
    if (!about.isEmpty()) {
      out.println("  " + about);
    }
    for (HeadlineVerdict headline : verdicts.headlines()) {
      printVerdict(
          headline.verdict(),
          headline.statement(),
          List.of(headline.where(), headline.setting()),
          out);
      out.println(INDENT + headline.explanation());
    }
    if (verdicts.claims().isEmpty()) {
      out.println("  No claim was judged.");
    } else if (everyClaim || verdicts.headlines().isEmpty()) {
      if (!verdicts.headlines().isEmpty()) {
        out.println("  The claims:");
      }
      verdicts.claims().forEach(claim -> printClaim(claim, out));
    }
  }

  private static void printVerdict(
      Verdict verdict, String statement, List<String> parts, PrintWriter out) {
    String details =
        parts.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
    out.printf(
        "  %-15s %s%s%n",
        verdict.label(), statement, details.isEmpty() ? "" : " (" + details + ")");
  }

  private static void printClaim(Judgement claim, PrintWriter out) {
    printVerdict(
        claim.verdict(),
        claim.statement(),
        List.of(
            claim.id(),
            claim.origin().setting(),
            claim.origin().run().replaceFirst(".+", "run $0")),
        out);
    out.println(
        claim.wholeTable()
            ? INDENT + claim.notes().get(0) + "."
            : INDENT
                + claim.paperInBrief().map(paper -> "Paper " + paper + "; ").orElse("")
                + claim.oursInBrief().map(ours -> "ours " + ours).orElse("no figure of ours")
                + (claim.evidence().isEmpty() ? "" : " (" + claim.evidence() + ")")
                + "; must be "
                + claim.tolerance()
                + ".");
    String lead =
        claim
            .reason()
            .map(
                reason ->
                    reason == Reason.FAILED
                        ? "Undecided, as it failed"
                        : "Undecided for " + reason.label())
            .orElse(
                claim.verdict() == Verdict.CONTRADICTORY
                        || claim.verdict() == Verdict.NOT_COMPARABLE
                    ? "Why"
                    : "Note");
    // A decided claim's first note is its limit, which the line above has.
    List<String> notes =
        claim.notes().stream()
            .skip((lead.equals("Note") ? 1L : 0) + (claim.wholeTable() ? 1 : 0))
            .toList();
    if (!notes.isEmpty()) {
      out.println(INDENT + lead + ": " + String.join("; ", notes) + ".");
    }
  }
}
