package org.triptych.runner.comparison;

import java.util.List;
import org.triptych.formats.Source;
import org.triptych.runner.printed.OurTable;
import org.triptych.runner.printed.PrintedTable;
import org.triptych.runner.printed.TableFile;

/** The comparison of two tables, as {@code check} makes it. */
record Checked(Comparison comparison) {
  static Checked of(TableFile paper, TableFile ours, Pairing pairing) {
    PrintedTable printed = paper.read().requireReadable(paper.source().name());
    return new Checked(
        new Comparison(
            printed,
            new OurTable(ours, List.of(), List.of())
                .readToCompare(table -> Comparison.fits(printed, table, pairing)),
            pairing));
  }

  static TableFile text(String name, String text) {
    return new TableFile(Source.ofText(TableFile.fileOf(name), text), TableFile.choiceOf(name));
  }

  /** Pasted text against CSV. */
  static Checked of(String paper, String ours) {
    return of(paper, ours, Pairing.BY_LABELS);
  }

  static Checked of(String paper, String ours, Pairing pairing) {
    return of(text("paper.txt", paper), text("ours.csv", ours), pairing);
  }

  List<CheckedFigure> figures() {
    return comparison.tally().figures();
  }

  String counts() {
    return comparison.tally().counts();
  }

  /** Each as its place, outcome and any change. */
  List<String> differences() {
    return figures().stream()
        .filter(CheckedFigure::differs)
        .map(
            figure ->
                figure.place()
                    + ": "
                    + figure.outcome()
                    + figure.changes().map(change -> " " + change.label()).orElse(""))
        .toList();
  }
}
