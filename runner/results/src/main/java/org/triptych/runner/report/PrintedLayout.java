package org.triptych.runner.report;

import com.samskivert.mustache.Escapers;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.comparison.CheckedFigure;
import org.triptych.runner.comparison.Outcome;
import org.triptych.runner.comparison.Tally;
import org.triptych.runner.printed.Part;
import org.triptych.runner.printed.PrintedTable;

/** The paper's table as HTML, in its own layout, with our figure in each cell that differs. */
final class PrintedLayout {
  private final PrintedTable table;
  private final Iterator<CheckedFigure> figures;
  private final StringBuilder html = new StringBuilder();

  private PrintedLayout(PrintedTable table, Tally tally) {
    this.table = table;
    figures = tally.figures().iterator();
  }

  /** The tally has one figure for each that the table prints, in the same order. */
  static String html(PrintedTable table, Tally tally) {
    PrintedLayout layout = new PrintedLayout(table, tally);
    String signs =
        Stream.of(Outcome.values())
            .filter(outcome -> outcome != Outcome.SAME && tally.count(outcome) > 0)
            .map(
                outcome ->
                    " " + outcome.sign() + " " + outcome + ": ours " + outcome.meaning() + ".")
            .collect(Collectors.joining());
    layout
        .html
        .append("<p>")
        .append(escaped(tally.counts()))
        .append(".</p><div class=\"scroll\" tabindex=\"0\"><table class=\"printed\">");
    layout.header();
    layout.body();
    return layout.html
        + "</table></div>"
        + table.notes().stream()
            .map(note -> "<p class=\"source\"><small>" + escaped(note) + "</small></p>")
            .collect(Collectors.joining())
        + "<p class=\"source\"><small>The figures are the paper's. Where ours differs, it stands"
        + " below."
        + escaped(signs)
        + (tally.changes() > 0 ? " ⚠ Ours changes a conclusion." : "")
        + "</small></p>";
  }

  private static String escaped(String text) {
    return Escapers.HTML.escape(text);
  }

  /** Neighbours that share a heading, and all above it, get it once. */
  private void header() {
    int depth = table.columns().stream().mapToInt(List::size).max().orElse(0);
    List<List<String>> columns =
        table.columns().stream()
            .map(
                headings ->
                    Stream.concat(
                            Collections.nCopies(depth - headings.size(), "").stream(),
                            headings.stream())
                        .toList())
            .toList();
    html.append(
            table.caption().isEmpty() ? "" : "<caption>" + escaped(table.caption()) + "</caption>")
        .append("<thead>");
    table
        .unsplit()
        .forEach(
            line ->
                html.append("<tr><th colspan=\"")
                    .append(columns.size())
                    .append("\">")
                    .append(escaped(line))
                    .append("</th></tr>"));
    for (int level = 1; level <= depth; level++) {
      html.append("<tr>");
      for (int from = 0, to = 1; from < columns.size(); from = to++) {
        while (level < depth
            && to < columns.size()
            && columns.get(to).subList(0, level).equals(columns.get(from).subList(0, level))) {
          to++;
        }
        html.append(
                to - from > 1
                    ? "<th class=\"spans\" colspan=\"" + (to - from) + "\">"
                    : from < table.labels() ? "<th>" : "<th class=\"n\">")
            .append(escaped(columns.get(from).get(level - 1)))
            .append("</th>");
      }
      html.append("</tr>");
    }
    html.append("</thead>");
  }

  private void body() {
    String panel = "";
    html.append("<tbody>\n");
    for (PrintedTable.Row row : table.rows()) {
      if (!row.panel().equals(panel)) {
        panel = row.panel();
        html.append("<tr><th colspan=\"")
            .append(table.columns().size())
            .append("\"><i>")
            .append(escaped(panel))
            .append("</i></th></tr>\n");
      }
      html.append("<tr>");
      row.cells().stream()
          .limit(table.labels())
          .forEach(
              label -> html.append("<th scope=\"row\">").append(escaped(label)).append("</th>"));
      table.figureColumns().forEach(column -> cell(row, column));
      html.append("</tr>\n");
    }
    html.append("</tbody>");
  }

  private void cell(PrintedTable.Row row, int column) {
    html.append("<td class=\"n\">").append(escaped(row.cells().get(column)));
    List<CheckedFigure> own =
        Stream.generate(
                () -> figures.hasNext() ? Stream.of(figures.next()) : Stream.<CheckedFigure>empty())
            .limit(table.cell(row, column).figures().size())
            .flatMap(one -> one)
            .toList();
    boolean lacking = own.stream().allMatch(figure -> figure.outcome() == Outcome.MISSING);
    for (CheckedFigure figure :
        own.stream().filter(CheckedFigure::differs).limit(lacking ? 1 : own.size()).toList()) {
      html.append("<span class=\"ours ")
          .append(figure.changes().isPresent() ? "changes" : figure.outcome().label())
          .append("\" title=\"")
          .append(escaped(figure.outcome() + (figure.hint().isEmpty() ? "" : ": " + figure.hint())))
          .append("\">")
          .append(figure.outcome().sign())
          .append(figure.part() == Part.VALUE || lacking ? " " : " " + figure.part().label() + " ")
          .append(escaped(figure.outcome() == Outcome.MISSING ? "missing" : figure.oursInBrief()))
          .append(figure.changes().map(change -> " ⚠ " + change.label()).orElse(""))
          .append("</span>");
    }
    html.append("</td>");
  }
}
