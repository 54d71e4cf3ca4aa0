package org.triptych.runner.cli.runs;

import java.io.PrintWriter;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Figures;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.RunFolder;
import org.triptych.runner.results.Table;
import org.triptych.runner.results.Topology;
import picocli.CommandLine.Option;

/** The {@code --claims} option, and the verdicts for someone who has not read the papers. */
final class Summary {
  private static final String INDENT = " ".repeat(18);

  @Option(names = "--claims", description = "Also list every claim, with its interval and note.")
  private boolean everyClaim;

  void print(Run run, PrintWriter out) {
    for (Provenance.ExperimentRecord experiment : run.provenance().experiments()) {
      print(
          experiment.definition(),
          run.headlines().where("experiment", experiment.name()),
          run.claims(experiment.name()),
          out);
      if (!experiment.swept().isEmpty()) {
        out.println(
            "  The sweep in one table: " + run.folder().tableFile(experiment.name(), "sweep"));
      }
    }
    out.println();
    printMeanings(
        Stream.concat(
                run.headlines().values("verdict").stream(), run.claims().values("verdict").stream())
            .toList(),
        out);
    if (!everyClaim && !run.headlines().rows().isEmpty()) {
      out.println(
          "All " + run.claims().rows().size() + " claims: triptych runs show --claims " + run.id());
    }
    out.println("Report: " + run.folder().report());
  }

  static void printMeanings(Collection<String> shown, PrintWriter out) {
    Stream.of(Verdict.values())
        .filter(verdict -> shown.contains(verdict.label()))
        .forEach(verdict -> out.println(verdict.label() + ": " + verdict.meaning() + "."));
  }

  /** An experiment without headlines shows its claims. */
  void print(Experiment experiment, Table headlines, Table claims, PrintWriter out) {
    out.println();
    out.println(
        experiment.name()
            + (experiment.paper().equals(experiment.name()) ? "" : ": " + experiment.paper()));
    List<String> about =
        Stream.concat(
                Stream.concat(
                    claims.values("data").stream().map(data -> "Data: " + data + "."),
                    claims.values("topology").stream()
                        .filter(nodes -> !nodes.equals(Topology.oneMachine().label()))
                        .map(nodes -> "On the " + nodes + ".")),
                claims.values(RunFolder.REUSED_FROM).stream()
                    .map(date -> "Timings reused from " + date + "; --force measures again."))
            .toList();
    if (!about.isEmpty()) {
      out.println("  " + String.join(" ", about));
    }
    for (Map<String, String> headline : headlines.rows()) {
      printVerdict(headline, cell(headline, "where"), out);
      out.println(INDENT + cell(headline, "explanation"));
    }
    if (claims.rows().isEmpty()) {
      out.println("  No claim was judged.");
    } else if (everyClaim || headlines.rows().isEmpty()) {
      if (!headlines.rows().isEmpty()) {
        out.println("  The claims:");
      }
      claims.rows().forEach(claim -> printClaim(claim, out));
    }
  }

  private static void printVerdict(Map<String, String> row, String detail, PrintWriter out) {
    String details =
        Stream.of(detail, cell(row, "setting"))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(", "));
    out.printf(
        "  %-15s %s%s%n",
        cell(row, "verdict"),
        cell(row, "statement"),
        details.isEmpty() ? "" : " (" + details + ")");
  }

  private static void printClaim(Map<String, String> claim, PrintWriter out) {
    printVerdict(claim, cell(claim, "claim"), out);
    out.println(
        INDENT
            + (cell(claim, "paper").isEmpty()
                ? ""
                : "Paper " + Figures.brief(cell(claim, "paper")) + "; ")
            + (cell(claim, "measured").isEmpty()
                ? "no figure of ours"
                : "ours " + Figures.brief(cell(claim, "measured")))
            + Figures.interval(claim).map(interval -> " (95% interval " + interval + ")").orElse("")
            + "; must be "
            + cell(claim, "tolerance")
            + ".");
    if (Stream.of(Verdict.NOT_COMPARABLE, Verdict.CONTRADICTORY)
        .anyMatch(verdict -> verdict.label().equals(claim.get("verdict")))) {
      out.println(
          INDENT
              + (cell(claim, "reason").isEmpty() ? "Why" : "Undecided for " + cell(claim, "reason"))
              + ": "
              + cell(claim, "note").replace(Verdict.BETWEEN_REASONS, "; ")
              + ".");
    }
  }

  private static String cell(Map<String, String> row, String column) {
    return row.getOrDefault(column, "");
  }
}
