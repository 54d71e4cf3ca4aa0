package org.triptych.runner.report;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.display.Display;
import org.triptych.runner.display.Latex;
import org.triptych.runner.display.Markdown;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;

/** The forms in which a run's tables can go into a paper. The charts come with each. */
public enum Export {
  LATEX(".tex"),
  MARKDOWN(".md"),
  CSV(".csv");

  private final String extension;

  Export(String extension) {
    this.extension = extension;
  }

  /** Writes into a folder that is new or empty. */
  public void write(Run run, Path folder) throws IOException {
    Files.createDirectories(folder);
    ExportIndex index = new ExportIndex(run);
    Function<Table, Supplier<Display>> plain =
        table ->
            () ->
                table
                    .display(column -> Column.heading(column.name()))
                    .noting(FurtherTable.source(table));
    write(
        folder,
        index,
        new ExportIndex.Entry("claims", "The claims and their verdicts"),
        run.claims(),
        plain.apply(
            run.claims()
                .without(List.of("note", "statement", "case", "spread", "table", "headline"))));
    write(
        folder,
        index,
        new ExportIndex.Entry("cells", "Each printed figure, with ours beside it"),
        run.cells(),
        plain.apply(run.cells()));
    write(
        folder,
        index,
        new ExportIndex.Entry("headlines", "What each paper says it found, and whether that holds"),
        run.headlines(),
        plain.apply(run.headlines()));
    for (ExperimentRecord record : run.provenance().experiments()) {
      Experiment experiment = record.definition();
      writeItems(run, experiment, folder, index);
      for (TableSpec spec :
          Stream.concat(record.tables().stream(), Stream.of(TableSpec.SWEEP)).toList()) {
        if (this == CSV || !experiment.holdsSamples(spec)) {
          write(
              folder,
              index,
              new ExportIndex.Entry(experiment.name() + "_" + spec.name(), spec.title()),
              run.table(experiment.name(), spec.name()),
              () -> FurtherTable.of(run, experiment, spec, Integer.MAX_VALUE));
        }
      }
      for (Map.Entry<String, Chart> chart : run.charts(experiment.name()).entrySet()) {
        String name = experiment.name() + "_" + chart.getKey();
        Files.writeString(folder.resolve(name + ".svg"), chart.getValue().svg());
        Files.write(folder.resolve(name + ".pdf"), chart.getValue().pdf());
        index.list(new ExportIndex.Entry(name + ".pdf", chart.getValue().title()));
      }
    }
    if (this != CSV) {
      Files.writeString(
          folder.resolve("index" + extension), this == LATEX ? index.latex() : index.markdown());
    }
  }

  private void write(
      Path folder,
      ExportIndex index,
      ExportIndex.Entry entry,
      Table table,
      Supplier<Display> display)
      throws IOException {
    if (table.rows().isEmpty()) {
      return;
    }
    try (Writer out = Files.newBufferedWriter(folder.resolve(entry.file() + extension))) {
      switch (this) {
        case LATEX ->
            out.write(Latex.table(display.get(), entry.title(), entry.title() + ".", entry.file()));
        case MARKDOWN ->
            out.write(Markdown.text(entry.title()) + ".\n\n" + Markdown.table(display.get()));
        case CSV -> table.toResultTable().writeForSpreadsheet(out);
      }
    }
    index.list(new ExportIndex.Entry(entry.file() + extension, entry.title()));
  }

  /**
   * The paper's own tables and figures, under its numbers. A second one of a number gets its name
   * too.
   */
  private void writeItems(Run run, Experiment experiment, Path folder, ExportIndex index)
      throws IOException {
    Set<String> taken = new HashSet<>();
    for (PaperItem item : PaperItem.of(run, experiment)) {
      String name =
          experiment.name()
              + "-"
              + item.label()
                  .map(label -> label.toLowerCase(Locale.ROOT).replace(" ", "").replace('.', '-'))
                  .orElse(item.name());
      while (!taken.add(name)) {
        name += "-" + item.name();
      }
      if (item.chart().isPresent()) {
        Files.write(folder.resolve(name + ".pdf"), item.chart().get().pdfUnderCaption());
        if (this == MARKDOWN) {
          Files.writeString(folder.resolve(name + ".svg"), item.chart().get().svgUnderCaption());
        }
      }
      if (this != CSV) {
        String text = this == LATEX ? latex(experiment, item, name) : markdown(item, name);
        Files.writeString(folder.resolve(name + extension), text);
        index.include(new ExportIndex.Included(experiment.name(), name, item, text));
      }
    }
  }

  /** A thesis numbers its tables itself, so the paper's number goes into the caption. */
  private static String latex(Experiment experiment, PaperItem item, String name) {
    String subject =
        item.subject().isEmpty()
            ? item.title()
            : Character.toUpperCase(item.subject().charAt(0)) + item.subject().substring(1);
    String caption =
        (item.subject().isEmpty()
                ? "Our figures beside the printed ones"
                : subject.replaceFirst("\\.$", ""))
            + "; after "
            + item.label().map(label -> label + " of ").orElse("")
            + experiment.paper()
            + ".";
    String whole = (caption + " " + item.note()).strip();
    return item.display()
        .map(table -> Latex.table(table, subject, whole, name))
        .orElseGet(() -> Latex.figure(subject, whole, name));
  }

  /** {@code name} is that of a figure's picture. */
  public static String markdown(PaperItem item, String name) {
    return "**"
        + Markdown.text(item.title())
        + ".**"
        + (item.note().isEmpty() ? "" : " " + Markdown.text(item.note()))
        + "\n\n"
        + item.display()
            .map(Markdown::table)
            .orElse("![" + Markdown.text(item.title()) + "](" + name + ".svg)\n");
  }
}
