package org.triptych.runner.report;

import static org.triptych.runner.report.LetterWords.cases;
import static org.triptych.runner.report.LetterWords.figures;
import static org.triptych.runner.report.LetterWords.finding;
import static org.triptych.runner.report.LetterWords.inWords;
import static org.triptych.runner.report.LetterWords.named;
import static org.triptych.runner.report.LetterWords.sentence;
import static org.triptych.runner.report.LetterWords.some;
import static org.triptych.runner.report.LetterWords.title;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.claims.Verdicts;
import org.triptych.runner.comparison.Outcome;
import org.triptych.runner.display.Markdown;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Unit;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;

/**
 * A run on a page or two, for an editor or the authors. It states what was found, and blames
 * nobody.
 */
public final class Letter {
  private static final int MOST_FINDINGS = 10;

  private static final int MOST_LISTED = 6;
  private final Run run;
  private final StringBuilder text = new StringBuilder();

  private record Model(String title, String body) {}

  private final Run original;

  private Letter(Run run, Run original) {
    this.run = run;
    this.original = original;
  }

  /**
   * Writes {@code letter.md} and {@code letter.html} into a folder. Of the {@code original}, it
   * takes only the patches' names and the errors.
   */
  public static void write(Run run, Run original, Path folder) throws IOException {
    String markdown = new Letter(run, original).markdown();
    List<Extension> tables = List.of(TablesExtension.create());
    Files.writeString(folder.resolve("letter.md"), markdown);
    Page.write(
        "letter",
        new Model(
            "Reproduction report",
            HtmlRenderer.builder()
                .extensions(tables)
                .escapeHtml(true)
                .build()
                .render(Parser.builder().extensions(tables).build().parse(markdown))),
        folder.resolve("letter.html"));
  }

  private String markdown() throws IOException {
    Provenance made = run.provenance();
    text.append("# Reproduction report\n\n");
    paragraph(
        "We ran the analysis again on "
            + made.started().substring(0, 10)
            + ", and compared its results with the published ones. A difference need not be an"
            + " error: other software, data or settings can cause one.");
    for (ExperimentRecord experiment : made.experiments()) {
      Verdicts verdicts = run.verdicts().of(experiment.name());
      text.append("## ").append(Markdown.text(experiment.definition().paper())).append("\n\n");
      findings(experiment.definition(), verdicts);
      differences(experiment.definition(), verdicts);
      list(
          "How robust the results are",
          run.robustness(experiment.name()).stream()
              .map(
                  each ->
                      named(
                              each.claim().statement(),
                              each.claim().which().stream()
                                  .flatMap(which -> which.values().stream()))
                          + ": "
                          + each.tally()
                          + ". "
                          + each.details())
              .toList(),
          MOST_LISTED);
      list(
          "What we changed in the code",
          Patch.of(original.folder(), experiment).stream()
              .map(patch -> "The patch " + patch.summary() + ".")
              .toList(),
          Integer.MAX_VALUE);
      list("What could not be run or decided", undecided(experiment, verdicts), MOST_LISTED);
      list(
          "Our notes on the causes",
          experiment.definition().claims().stream()
              .filter(claim -> claim.remark() != null)
              .map(claim -> sentence(claim.statement(), ":") + " " + claim.remark())
              .toList(),
          Integer.MAX_VALUE);
    }
    text.append("## Software and data\n\n");
    paragraph(
        Stream.concat(
                made.experiments().stream().flatMap(LetterWords::software).distinct(),
                Stream.of(
                    "Machine: " + made.hardware().describe() + "; " + made.where() + ".",
                    "The comparison was made by the tool Triptych "
                        + made.software().version()
                        + ", run "
                        + run.id()
                        + "."))
            .collect(Collectors.joining(" ")));
    return text.toString().stripTrailing() + "\n";
  }

  private void findings(Experiment experiment, Verdicts verdicts) {
    Stream<String> headlines =
        verdicts.headlines().stream()
            .map(
                each ->
                    finding(
                            each.verdict(),
                            each.statement(),
                            Stream.of(each.where(), each.setting()))
                        + " "
                        + Markdown.text(each.explanation()));
    Stream<String> claims =
        verdicts.claims().stream()
            .filter(each -> each.headline().isEmpty())
            .sorted(
                Comparator.comparing((Judgement each) -> each.verdict() == Verdict.NOT_COMPARABLE)
                    .thenComparing(each -> each.verdict() == Verdict.REPRODUCED))
            .map(
                each ->
                    finding(each.verdict(), each.statement(), cases(each))
                        + (each.wholeTable() ? "" : " " + Markdown.text(figures(each))));
    // Where there are headlines, they are the paper's findings, and the other claims are only
    // counted.
    List<String> all = (experiment.headlines().isEmpty() ? claims : headlines).toList();
    items(all, MOST_FINDINGS);
    int count = verdicts.claims().size();
    paragraph(
        count == 0
            ? "No claim could be tested."
            : "We made "
                + count
                + (count == 1 ? " check: " : " checks: ")
                + Stream.of(Verdict.values())
                    .map(
                        verdict ->
                            verdicts.claims().stream()
                                    .filter(each -> each.verdict() == verdict)
                                    .count()
                                + " "
                                + inWords(verdict))
                    .filter(some -> !some.startsWith("0"))
                    .collect(Collectors.joining(", "))
                + ".");
    items(
        verdicts.tables().stream()
            .map(
                checked ->
                    Markdown.text(
                        title(experiment, checked) + " has " + checked.tally().counts() + "."))
            .toList(),
        MOST_FINDINGS);
    String meanings =
        Stream.of(Outcome.values())
            .filter(
                outcome ->
                    verdicts.tables().stream()
                        .anyMatch(checked -> checked.tally().count(outcome) > 0))
            .map(outcome -> "\"" + outcome + "\" if it " + outcome.meaning())
            .collect(Collectors.joining("; "));
    if (!meanings.isEmpty()) {
      paragraph("Our figure counts as " + meanings + ".");
    }
  }

  private List<String> undecided(ExperimentRecord experiment, Verdicts verdicts) {
    Stream<String> steps =
        original.provenance().steps().stream()
            .filter(
                step ->
                    step.experiment().equals(experiment.name())
                        && step.status() != Provenance.Status.DONE)
            .collect(
                Collectors.groupingBy(
                    step -> Unit.stepOf(step.step()), LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(LetterWords::stopped);
    Stream<String> lacking =
        verdicts.tables().stream()
            .filter(checked -> checked.tally().count(Outcome.MISSING) > 0)
            .map(
                checked ->
                    title(experiment.definition(), checked)
                        + ": we have no figure for "
                        + some(
                            checked.tally().figures().stream()
                                .filter(figure -> figure.outcome() == Outcome.MISSING)
                                .map(LetterWords::place)
                                .toList())
                        + ".");
    Stream<String> claims =
        verdicts.claims().stream()
            .filter(claim -> claim.verdict() == Verdict.NOT_COMPARABLE)
            .collect(
                Collectors.groupingBy(
                    claim -> claim.reason().map(LetterWords::because).orElse(""),
                    LinkedHashMap::new,
                    Collectors.mapping(
                        claim -> sentence(claim.statement(), ""),
                        Collectors.toCollection(LinkedHashSet::new))))
            .entrySet()
            .stream()
            .map(
                group ->
                    "Undecided"
                        + group.getKey()
                        + ": "
                        + some(List.copyOf(group.getValue()))
                        + ".");
    Stream<String> unchecked =
        verdicts.tables().stream()
            .map(checked -> experiment.definition().table(checked.table()))
            .distinct()
            .flatMap(
                spec ->
                    Stream.ofNullable(spec.published())
                        .map(paper -> paper.layout().unchecked())
                        .filter(all -> !all.isEmpty())
                        .map(
                            all ->
                                spec.title()
                                    + ": we did not compare its words and asides ("
                                    + some(all)
                                    + ")."));
    return Stream.of(steps, claims, lacking, unchecked).flatMap(lines -> lines).toList();
  }

  private void paragraph(String words) {
    text.append(Markdown.text(words)).append("\n\n");
  }

  private void list(String heading, List<String> lines, int most) {
    text.append(lines.isEmpty() ? "" : "### " + heading + "\n\n");
    items(lines.stream().map(Markdown::text).toList(), most);
  }

  /** A sign at the start of a line would begin a heading or a list of its own. */
  private void items(List<String> lines, int most) {
    lines.stream()
        .limit(most)
        .forEach(
            line ->
                text.append("- ")
                    .append(line.strip().replaceFirst("^(\\d*)([#+.)-])", "$1\\\\$2"))
                    .append('\n'));
    text.append(
        lines.size() > most
            ? "- " + (lines.size() - most) + " more of these are not listed.\n\n"
            : lines.isEmpty() ? "" : "\n");
  }

  /** The figures that fail a claim, and the claims behind a headline that do not hold. */
  private void differences(Experiment experiment, Verdicts verdicts) {
    String figures = LetterFigures.markdown(experiment, verdicts.tables());
    List<String> claims =
        verdicts.claims().stream()
            .filter(
                claim ->
                    !experiment.headlines().isEmpty()
                        && !claim.wholeTable()
                        && (claim.verdict() == Verdict.NOT_REPRODUCED
                            || claim.verdict() == Verdict.CONTRADICTORY))
            .map(
                claim ->
                    finding(claim.verdict(), claim.statement(), cases(claim))
                        + " "
                        + Markdown.text(figures(claim)))
            .toList();
    text.append(figures.isEmpty() && claims.isEmpty() ? "" : "### The differences that matter\n\n")
        .append(figures);
    items(claims, MOST_LISTED);
  }
}
