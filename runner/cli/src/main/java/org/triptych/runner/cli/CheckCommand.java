package org.triptych.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Action;
import org.triptych.commands.Output;
import org.triptych.commands.Pipes;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;
import org.triptych.formats.ResultTable;
import org.triptych.runner.comparison.Axis;
import org.triptych.runner.comparison.CheckedFigure;
import org.triptych.runner.comparison.Comparison;
import org.triptych.runner.comparison.Outcome;
import org.triptych.runner.comparison.Pairing;
import org.triptych.runner.comparison.Tally;
import org.triptych.runner.printed.OurTable;
import org.triptych.runner.printed.PrintedTable;
import org.triptych.runner.printed.TableFile;
import org.triptych.system.Programs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** One table of ours against the paper's, with no experiment. */
@Command(
    name = "check",
    description = "Say whether your table is the one that a paper prints, figure by figure.",
    footer = {
      "%nIt exits with 3 if a figure is worse than --allow, or changes a sign or a significance.",
      "%nExample:  triptych check --paper table2.txt --ours output/table2.tex"
    })
public final class CheckCommand extends Action {
  private static final int MOST_SHOWN = 40;

  @Option(
      names = "--paper",
      required = true,
      paramLabel = "FILE",
      description =
          "The paper's table: pasted text, LaTeX, Markdown, HTML, JSON, CSV or .xlsx. Of several,"
              + " FILE#2 or 'FILE#Table 4' takes one.")
  private String paper;

  @Option(
      names = "--ours",
      required = true,
      paramLabel = "FILE",
      description = "Your table, in any of those forms.")
  private String ours;

  @Option(
      names = "--allow",
      paramLabel = "OUTCOME",
      description =
          "The worst that passes: same, last-digit, within-noise (the default), small, large or"
              + " missing.")
  private String allow = Outcome.WITHIN_NOISE.label();

  @Option(
      names = "--rename",
      paramLabel = "OURS=PAPER",
      description =
          "The paper's label for one of yours. PAPER:error, PAPER:low or PAPER:high makes yours"
              + " that part of its cells.")
  private List<String> renames = List.of();

  @Option(
      names = "--by-position",
      split = ",",
      paramLabel = "AXIS",
      description =
          "rows, columns or both, divided by a comma: pair them in their order, whatever their"
              + " labels.")
  private Set<Axis> byPosition = Set.of();

  @Option(
      names = "--where",
      paramLabel = "COLUMN=VALUE",
      description = "Keep only those of your rows that have this value.")
  private Map<String, String> where = new LinkedHashMap<>();

  @Option(
      names = "--repeats",
      paramLabel = "COLUMN",
      description =
          "Your column that tells repeated runs apart (default: one named seed, run, fold or the"
              + " like).")
  private @Nullable String repeats;

  @Option(
      names = "--paper-runs",
      paramLabel = "N",
      description = "How many runs each printed figure is the mean of (default: 1).")
  private int paperRuns = 1;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Of both files (default: UTF-8).")
  private Charset encoding = UTF_8;

  @Mixin private Output output;

  @Override
  protected void run() throws IOException {
    Outcome allowed = Outcome.of(allow);
    TableFile papers = open(paper);
    PrintedTable printed = papers.read().requireReadable(papers.source().name());
    Pairing pairing = pairing(printed);
    List<String> named =
        Stream.concat(where.keySet().stream(), Stream.ofNullable(repeats)).toList();
    Comparison comparison =
        new Comparison(
            printed,
            new OurTable(open(ours), named, named)
                .readToCompare(table -> Comparison.fits(printed, table, pairing)),
            pairing);
    Tally tally = comparison.tally();
    long failing = tally.figures().stream().filter(figure -> figure.fails(allowed)).count();
    status = failing == 0 ? 0 : DRIFTED;
    if (output.forPeople()) {
      describe(comparison, common.out());
      common
          .out()
          .println(
              failing == 0
                  ? "Passed: no figure is worse than " + allowed + ", and no conclusion changes."
                  : "Not passed: "
                      + failing
                      + (failing == 1 ? " figure is" : " figures are")
                      + " worse than "
                      + allowed
                      + ", or "
                      + (failing == 1 ? "changes" : "change")
                      + " a conclusion.");
    } else {
      ResultTable rows = new ResultTable(CheckedFigure.COLUMNS);
      tally.figures().forEach(figure -> rows.addRow(figure.cells()));
      output.print(rows);
    }
  }

  private TableFile open(String reference) {
    boolean whole = Files.exists(Path.of(reference));
    Path file = Path.of(whole ? reference : TableFile.fileOf(reference));
    InputException.require(
        !reference.toLowerCase(Locale.ROOT).matches(".*\\.(pdf|docx?)(#.*)?"),
        file + " is not read; copy the table from it into a text file");

    return new TableFile(
        Pipes.open(file).encodedAs(encoding).unzipped(List.of()),
        whole ? "" : TableFile.choiceOf(reference));
  }

  private Pairing pairing(PrintedTable printed) {
    Set<String> papers =
        Stream.concat(
                printed.columns().stream().flatMap(List::stream),
                printed.rows().stream().flatMap(row -> row.cells().stream()))
            .collect(Collectors.toSet());
    Map<String, String> renamed = new LinkedHashMap<>();
    for (String rename : renames) {
      InputException.require(
          rename.indexOf('=') > 0,
          "--rename takes your label, = and the paper's, as in educ=Education");
      // Either label may hold an = of its own.
      int sign =
          IntStream.range(1, rename.length())
              .filter(at -> rename.charAt(at) == '=' && papers.contains(rename.substring(at + 1)))
              .findFirst()
              .orElse(rename.indexOf('='));
      InputException.require(
          renamed.put(rename.substring(0, sign), rename.substring(sign + 1)) == null,
          "--rename names " + rename.substring(0, sign) + " twice");
    }
    Map<String, Literal> kept = new LinkedHashMap<>();
    where.forEach((column, value) -> kept.put(column, Literal.unquoted(value)));
    return new Pairing(
        renamed, byPosition, kept, paperRuns, List.of(), Optional.ofNullable(repeats));
  }

  private void describe(Comparison comparison, PrintWriter out) throws IOException {
    out.println(comparison.tally().counts() + ".");
    comparison.remarks().forEach(out::println);
    Set<String> listedBelow =
        comparison.unpaired().stream().map(Comparison.Unpaired::why).collect(Collectors.toSet());
    List<CheckedFigure> differences =
        comparison.tally().differences().stream()
            .filter(figure -> !listedBelow.contains(figure.hint()))
            .toList();
    if (!differences.isEmpty()) {
      ResultTable rows = new ResultTable(CheckedFigure.COLUMNS);
      differences.stream()
          .limit(MOST_SHOWN)
          .forEach(figure -> rows.addRow(figure.inBrief().cells()));
      out.println();
      output.print(rows);
      sayHowManyMore(differences.size(), out);
    }
    if (!comparison.unpaired().isEmpty()) {
      out.println();
      out.println("Without a partner:");
      comparison.unpaired().stream()
          .limit(MOST_SHOWN)
          .forEach(
              lone ->
                  out.println(
                      "  "
                          + lone.axis().noun()
                          + " \""
                          + lone.name()
                          + "\": "
                          + lone.why()
                          + lone.rename()
                              .map(
                                  pair ->
                                      ". If that is it: --rename "
                                          + Programs.quoted(pair.getKey() + "=" + pair.getValue()))
                              .orElse("")));
      sayHowManyMore(comparison.unpaired().size(), out);
    }
    out.println();
    Stream.of(Outcome.values())
        .filter(outcome -> outcome != Outcome.SAME && comparison.tally().count(outcome) > 0)
        .forEach(outcome -> out.println(outcome + ": our figure " + outcome.meaning() + "."));
  }

  private static void sayHowManyMore(int all, PrintWriter out) {
    if (all > MOST_SHOWN) {
      out.println("And " + (all - MOST_SHOWN) + " more; --format csv lists every figure.");
    }
  }
}
