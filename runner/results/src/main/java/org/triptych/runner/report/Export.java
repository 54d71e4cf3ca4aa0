package org.triptych.runner.report;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.runner.charts.Chart;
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
    Function<Column, String> plain = column -> Column.heading(column.name());
    write(
        folder,
        "claims",
        "The claims and their verdicts",
        this == CSV
            ? run.claims()
            : run.claims()
                .without(List.of("note", "statement", "case", "spread", "table", "headline")),
        plain);
    write(folder, "cells", "Each printed figure, with ours beside it", run.cells(), plain);
    write(
        folder,
        "headlines",
        "What each paper says it found, and whether that holds",
        run.headlines(),
        plain);
    for (ExperimentRecord experiment : run.provenance().experiments()) {
      for (TableSpec spec :
          Stream.concat(experiment.tables().stream(), Stream.of(TableSpec.SWEEP)).toList()) {
        write(
            folder,
            experiment.name() + "_" + spec.name(),
            spec.title(),
            run.table(experiment.name(), spec.name()),
            experiment.definition()::heading);
      }

      for (Map.Entry<String, Chart> chart : run.charts(experiment.name()).entrySet()) {
        String name = experiment.name() + "_" + chart.getKey();
        Files.writeString(folder.resolve(name + ".svg"), chart.getValue().svg());
        Files.write(folder.resolve(name + ".pdf"), chart.getValue().pdf());
      }
    }
  }

  private void write(
      Path folder, String name, String title, Table table, Function<Column, String> heading)
      throws IOException {
    if (table.rows().isEmpty()) {
      return;
    }
    String caption = title + (table.source().isEmpty() ? "." : ". Data: " + table.source() + ".");
    try (Writer out = Files.newBufferedWriter(folder.resolve(name + extension))) {
      switch (this) {
        case LATEX -> out.write(latex(table.brief(), heading, caption, name));
        case MARKDOWN ->
            out.write(markdown(table.brief(), heading) + "\n" + markdownText(caption) + "\n");
        case CSV -> table.toResultTable().writeForSpreadsheet(out);
      }
    }
  }

  /** A table in GitHub's Markdown. */
  public static String markdown(Table table, Function<Column, String> heading) {
    Function<Stream<String>, String> line =
        cells -> cells.collect(Collectors.joining(" | ", "| ", " |\n"));
    return line.apply(
            table.toResultTable().schema().stream().map(heading).map(Export::markdownText))
        + line.apply(
            table.columns().stream().map(column -> table.isNumeric(column) ? "--:" : "---"))
        + table.rows().stream()
            .map(row -> line.apply(row.values().stream().map(Export::markdownText)))
            .collect(Collectors.joining());
  }

  static String markdownText(String text) {
    return text.replaceAll("[\\\\`*\\[\\]<>|&$~]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})", "\\\\$0")
        .replaceAll("\\p{Cc}+", " ");
  }

  private static String latex(
      Table table, Function<Column, String> heading, String caption, String name) {
    // The braces keep a row that starts with [ or * from being read as part of the last line break.
    Function<Stream<String>, String> line =
        cells -> cells.map(Export::latexText).collect(Collectors.joining(" & ", "{}", " \\\\\n"));
    return "% Needs booktabs and graphicx; Chinese or Japanese text also needs XeLaTeX with"
        + " xeCJK.\n"
        + "\\begin{table}\n"
        + "\\centering\n"
        + "\\caption{"
        + latexText(caption)
        + "}\n"
        + "\\label{tab:"
        + name
        + "}\n"
        + "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n"
        + "\\begin{tabular}{"
        + table.columns().stream()
            .map(column -> table.isNumeric(column) ? "r" : "l")
            .collect(Collectors.joining())
        + "}\n\\toprule\n"
        + line.apply(table.toResultTable().schema().stream().map(heading))
        + "\\midrule\n"
        + table.rows().stream()
            .map(row -> line.apply(row.values().stream()))
            .collect(Collectors.joining())
        + "\\bottomrule\n\\end{tabular}}\n\\end{table}\n";
  }

  private static String latexText(String text) {
    return text.codePoints()
        .mapToObj(
            point ->
                switch (point) {
                  case '&', '%', '$', '#', '_', '{', '}' -> "\\" + (char) point;
                  case '\\' -> "\\textbackslash{}";
                  case '~' -> "\\textasciitilde{}";
                  case '^' -> "\\textasciicircum{}";
                  case '<' -> "\\textless{}";
                  case '>' -> "\\textgreater{}";
                  case '|' -> "\\textbar{}";
                  case '±' -> "$\\pm$";
                  default -> Character.isISOControl(point) ? " " : Character.toString(point);
                })
        .collect(Collectors.joining());
  }
}
