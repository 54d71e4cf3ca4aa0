package org.triptych.runner.report;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.runner.comparison.CheckedFigure;
import org.triptych.runner.comparison.Outcome;
import org.triptych.runner.comparison.Tally;
import org.triptych.runner.display.Display;
import org.triptych.runner.printed.Part;
import org.triptych.runner.printed.PrintedTable;

/** The paper's table in its own layout, with our figure in each cell that differs. */
final class PrintedLayout {
  private final PrintedTable table;
  private final Iterator<CheckedFigure> figures;

  private PrintedLayout(PrintedTable table, Tally tally) {
    this.table = table;
    figures = tally.figures().iterator();
  }

  /** The tally has one figure for each that the table prints, in the same order. */
  static Display of(PrintedTable table, Tally tally) {
    PrintedLayout layout = new PrintedLayout(table, tally);
    String signs =
        Stream.of(Outcome.values())
            .filter(outcome -> outcome != Outcome.SAME && tally.count(outcome) > 0)
            .map(
                outcome ->
                    " " + outcome.sign() + " " + outcome + ": ours " + outcome.meaning() + ".")
            .collect(Collectors.joining());
    return new Display(
            IntStream.range(0, table.columns().size())
                .mapToObj(at -> new Display.Heading(table.columns().get(at), at >= table.labels()))
                .toList(),
            table.labels(),
            Stream.concat(
                    Stream.of(table.caption()).filter(caption -> !caption.isEmpty()),
                    table.unsplit().stream())
                .toList(),
            table.rows().stream().map(layout::row).toList(),
            table.notes())
        .noting(
            tally.counts() + ".",
            "The figures are the paper's. Where ours differs, it stands below."
                + signs
                + (tally.changes() > 0 ? " ⚠ Ours changes a conclusion." : ""));
  }

  private Display.Row row(PrintedTable.Row row) {
    return new Display.Row(
        row.panel(),
        Stream.concat(
                row.cells().stream().limit(table.labels()).map(Display.Cell::new),
                table.figureColumns().mapToObj(column -> cell(row, column)))
            .toList());
  }

  private Display.Cell cell(PrintedTable.Row row, int column) {
    List<CheckedFigure> own = new ArrayList<>();
    while (own.size() < table.cell(row, column).figures().size() && figures.hasNext()) {
      own.add(figures.next());
    }
    boolean lacking = own.stream().allMatch(figure -> figure.outcome() == Outcome.MISSING);
    return new Display.Cell(
        row.cells().get(column),
        Optional.empty(),
        own.stream()
            .filter(CheckedFigure::differs)
            .limit(lacking ? 1 : own.size())
            .map(figure -> aside(figure, lacking))
            .toList());
  }

  private static Display.Aside aside(CheckedFigure figure, boolean lacking) {
    return new Display.Aside(
        figure.outcome().sign()
            + (figure.part() == Part.VALUE || lacking ? " " : " " + figure.part().label() + " ")
            + (figure.outcome() == Outcome.MISSING ? "missing" : figure.oursInBrief())
            + figure.changes().map(change -> " ⚠ " + change.label()).orElse(""),
        figure.changes().isPresent() ? "changes" : figure.outcome().label(),
        figure.outcome() + (figure.hint().isEmpty() ? "" : ": " + figure.hint()));
  }
}
