package org.triptych.runner.report;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Literal;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.claims.CheckedTable;
import org.triptych.runner.claims.ShownTable;
import org.triptych.runner.display.Display;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.LayoutSpec;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.Run;

/**
 * One of the paper's own tables or figures, with our results in it.
 *
 * @param name that of its layout, chart or table in the experiment's file
 * @param title as that file has it
 * @param table the name of the table that it shows, of which {@code where} picks the rows
 * @param note a sentence with this run's figures; else empty
 */
public record PaperItem(
    String name,
    String title,
    String table,
    Map<String, Literal> where,
    Optional<Display> display,
    Optional<Chart> chart,
    String note) {
  private static final Pattern NUMBERED =
      Pattern.compile(
          "(?is)(tab|fig)(?:le|ure|\\.)?"
              + " ?([a-z]{0,2}\\.?\\d{1,4}(?:\\.\\d{1,4})?[a-z]?|[ivx]{1,5})\\b[\\s.:,;–—-]*(.*)");

  /** Those that the run has, by their numbers, with a figure before the table of its values. */
  public static List<PaperItem> of(Run run, Experiment experiment) {
    Stream<PaperItem> figures =
        experiment.charts().stream()
            .filter(chart -> NUMBERED.matcher(chart.title()).matches())
            .map(
                chart ->
                    new PaperItem(
                        chart.name(),
                        chart.title(),
                        chart.table(),
                        chart.where(),
                        Optional.empty(),
                        Optional.of(run.chart(experiment.name(), chart.name())),
                        run.firstFilled(experiment.name(), chart.notes())))
            .filter(item -> !item.chart.orElseThrow().series().isEmpty());
    Stream<PaperItem> tables =
        Stream.concat(
                experiment.layouts().stream().map(layout -> laidOut(run, experiment, layout)),
                experiment.tables().stream().flatMap(spec -> published(run, experiment, spec)))
            .filter(item -> !item.display.orElseThrow().rows().isEmpty());
    return Stream.concat(figures, tables).sorted(Comparator.comparingInt(PaperItem::rank)).toList();
  }

  private static PaperItem laidOut(Run run, Experiment experiment, LayoutSpec layout) {
    ShownTable table = run.shown(experiment.name(), experiment.table(layout.table()));
    return new PaperItem(
        layout.name(),
        layout.title(),
        layout.table(),
        layout.where(),
        Optional.of(
            SideBySide.of(experiment, layout, table)
                .noting(source(run, experiment, layout.table()))),
        Optional.empty(),
        run.firstFilled(experiment.name(), layout.notes()));
  }

  /**
   * A table that was checked cell by cell, once for each point of a sweep; or else, in a file
   * without layouts, any with the paper's figures.
   */
  private static Stream<PaperItem> published(Run run, Experiment experiment, TableSpec spec) {
    List<CheckedTable> points =
        run.verdicts().of(experiment.name()).tables().stream()
            .filter(checked -> checked.table().equals(spec.name()))
            .toList();
    if (points.isEmpty() && spec.published() != null && experiment.layouts().isEmpty()) {
      return Stream.of(
          laidOut(
              run,
              experiment,
              SideBySide.usualLayout(experiment, spec, run.shown(experiment.name(), spec))));
    }
    return IntStream.range(0, points.size())
        .mapToObj(
            at ->
                new PaperItem(
                    spec.name() + (at == 0 ? "" : "-" + (at + 1)),
                    (spec.title() + " " + points.get(at).setting()).strip(),
                    spec.name(),
                    Map.of(),
                    Optional.of(
                        PrintedLayout.of(
                                requireNonNull(spec.published()).layout(), points.get(at).tally())
                            .noting(source(run, experiment, spec.name()))),
                    Optional.empty(),
                    ""));
  }

  private static String source(Run run, Experiment experiment, String table) {
    return FurtherTable.source(run.table(experiment.name(), table));
  }

  private Optional<Matcher> parts() {
    return Optional.of(NUMBERED.matcher(title)).filter(Matcher::matches);
  }

  /** The paper's number for it, as in {@code 2} or {@code S1}. */
  Optional<String> number() {
    return parts().map(found -> found.group(2));
  }

  /** What the paper calls it, as in {@code Table 2}. */
  Optional<String> label() {
    return parts()
        .map(
            found ->
                (found.group(1).equalsIgnoreCase("tab") ? "Table " : "Figure ") + found.group(2));
  }

  /** Its title without that. */
  String subject() {
    return parts().map(found -> found.group(3)).orElse(title);
  }

  private int rank() {
    return number()
        .filter(number -> number.matches("\\d+"))
        .map(Integer::parseInt)
        .orElse(Integer.MAX_VALUE);
  }

  /** Its place in the report. */
  String anchor(String experiment) {
    return experiment + (chart.isPresent() ? "-figure-" : "-paper-") + name;
  }
}
