package org.triptych.runner.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.Verdicts;
import org.triptych.runner.display.Latex;
import org.triptych.runner.display.Markdown;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;

/**
 * The page of an export that has each paper's verdicts, tables and figures, and lists the other
 * files.
 */
final class ExportIndex {
  private static final String PREAMBLE =
      """
      %% !TEX program = %s
      \\documentclass[a4paper]{article}
      \\usepackage{booktabs,graphicx%s}
      \\addtolength{\\textwidth}{4cm}\\addtolength{\\oddsidemargin}{-2cm}
      \\addtolength{\\textheight}{4cm}\\addtolength{\\topmargin}{-2cm}
      \\renewcommand{\\textfraction}{0}\\setcounter{totalnumber}{9}
      \\setlength{\\parindent}{0pt}\\setlength{\\parskip}{6pt}\\sloppy
      """;

  private final Run run;
  private final List<Included> included = new ArrayList<>();
  private final List<Entry> listed = new ArrayList<>();

  /** A file that the page only names. */
  record Entry(String file, String title) {}

  /** A file that the page shows. {@code name} lacks the extension. */
  record Included(String experiment, String name, PaperItem item, String text) {}

  ExportIndex(Run run) {
    this.run = run;
  }

  void include(Included file) {
    included.add(file);
  }

  void list(Entry file) {
    listed.add(file);
  }

  private Stream<Included> includedOf(String experiment) {
    return included.stream().filter(file -> file.experiment.equals(experiment));
  }

  private String made() {
    Provenance made = run.provenance();
    return "Triptych run "
        + run.id()
        + " of "
        + made.started().substring(0, 10)
        + (made.status() == Provenance.Status.DONE ? "" : ", which did not finish")
        + ". Machine: "
        + made.hardware().describe()
        + ".";
  }

  /** Each as its verdict and a sentence. An experiment without headlines has its claims. */
  private Stream<Map.Entry<String, String>> verdicts(String experiment) {
    Verdicts verdicts = run.verdicts().of(experiment);
    BinaryOperator<String> of =
        (statement, details) ->
            statement + (details.isBlank() ? "" : " (" + details.strip() + ")") + ".";
    return verdicts.headlines().isEmpty()
        ? verdicts.claims().stream()
            .collect(
                Collectors.groupingBy(Judgement::claim, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .flatMap(
                cases ->
                    cases.stream()
                        .collect(
                            Collectors.groupingBy(
                                Judgement::verdict, TreeMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .map(
                            alike ->
                                Map.entry(
                                    alike.getKey().label(),
                                    of.apply(
                                        cases.get(0).statement(),
                                        cases.size() == 1
                                            ? ""
                                            : alike.getValue()
                                                + " of "
                                                + cases.size()
                                                + " cases"))))
        : verdicts.headlines().stream()
            .map(
                headline ->
                    Map.entry(
                        headline.verdict().label(),
                        of.apply(headline.statement(), headline.setting())
                            + " "
                            + headline.explanation()));
  }

  String latex() {
    StringBuilder body =
        new StringBuilder(
            "\\begin{document}\n\\section*{Do the claims hold?}\n" + Latex.text(made()) + "\n");
    for (ExperimentRecord experiment : run.provenance().experiments()) {
      body.append("\n\\subsection*{")
          .append(Latex.text(experiment.definition().paper()))
          .append("}\n");
      verdicts(experiment.name())
          .forEach(
              each ->
                  body.append("\\textbf{")
                      .append(each.getKey())
                      .append(":} ")
                      .append(Latex.prose(each.getValue()))
                      .append("\n\n"));
      includedOf(experiment.name())
          .forEach(
              file -> {
                String kind = file.item.chart().isPresent() ? "figure" : "table";
                // Here each keeps the paper's number.
                body.append(
                        file.item
                            .label()
                            .map(
                                label ->
                                    "{\\renewcommand{\\"
                                        + kind
                                        + "name}{"
                                        + label.split(" ")[0]
                                        + "}\\renewcommand{\\the"
                                        + kind
                                        + "}{"
                                        + file.item.number().orElseThrow()
                                        + "}")
                            .orElse("{\\renewcommand{\\thetable}{(unnumbered)}"))
                    .append("\\input{")
                    .append(file.name)
                    .append("}}\n");
              });
      body.append("\\clearpage\n");
    }
    body.append("\n\\section*{The files}\n\\raggedright\\small\\setlength{\\parskip}{2pt}\n");
    Stream.concat(
            included.stream().map(file -> new Entry(file.name + ".tex", file.item.title())),
            listed.stream())
        .forEach(
            file ->
                body.append("\\texttt{")
                    .append(Latex.text(file.file))
                    .append("}: ")
                    .append(Latex.text(file.title))
                    .append("\\par\n"));
    boolean xetex =
        Latex.needsXetex(
            body + included.stream().map(Included::text).collect(Collectors.joining()));
    return PREAMBLE.formatted(xetex ? "xelatex" : "pdflatex", xetex ? ",xeCJK" : "")
        + body
        + "\\end{document}\n";
  }

  String markdown() {
    StringBuilder page =
        new StringBuilder("# Do the claims hold?\n\n" + Markdown.text(made()) + "\n");
    for (ExperimentRecord experiment : run.provenance().experiments()) {
      page.append("\n## ").append(Markdown.text(experiment.definition().paper())).append("\n\n");
      verdicts(experiment.name())
          .forEach(
              each ->
                  page.append("- **")
                      .append(each.getKey())
                      .append(":** ")
                      .append(Markdown.text(each.getValue()))
                      .append('\n'));
      includedOf(experiment.name()).forEach(file -> page.append('\n').append(file.text));
    }
    page.append("\n## Further files\n\n");
    listed.forEach(
        file ->
            page.append("- [")
                .append(Markdown.text(file.title))
                .append("](")
                .append(file.file)
                .append(")\n"));
    return page.toString();
  }
}
