package org.triptych.runner.printed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.triptych.formats.Limits;

/** The tables of an HTML page. */
final class HtmlTables {
  /** On a page made from Markdown, a row's line in that file. */
  static final String LINE = "data-line";

  private HtmlTables() {}

  static List<Grid> of(String html) {
    Document page = Jsoup.parse(html, "", Parser.htmlParser().setTrackPosition(true));
    return page.select("table").stream()
        .filter(table -> table.select("table").size() == 1)
        .map(HtmlTables::grid)
        .toList();
  }

  private static Grid grid(Element table) {
    List<Grid.Line> lines = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    Map<Integer, Integer> takenUntil = new HashMap<>();
    boolean hasHead = !table.select("thead").isEmpty();
    int above = -1;
    for (Element row : table.select("tr")) {
      above++;
      List<String> cells = new ArrayList<>();
      for (Element cell : row.select("> td, > th")) {
        while (takenUntil.getOrDefault(cells.size(), 0) > above) {
          cells.add("");
        }
        for (int column = 0;
            column < span(cell, "colspan") && cells.size() < Limits.PRINTED_COLUMNS + 1;
            column++) {
          takenUntil.put(cells.size(), above + span(cell, "rowspan"));
          cells.add(column == 0 ? text(cell) : Grid.SPANNED);
        }
      }
      Grid.Line line =
          new Grid.Line(
              row.hasAttr(LINE) ? span(row, LINE) : row.sourceRange().start().lineNumber(),
              cells,
              row.closest("thead") != null
                      || (!hasHead
                          && row.select("td").text().isBlank()
                          && row.select("th").size() > 1)
                  ? Grid.Place.HEADER
                  : hasHead ? Grid.Place.BODY : Grid.Place.UNKNOWN);
      if (row.closest("tfoot") != null && !line.hasFigures()) {
        notes.add(String.join(" ", line.filled()));
      } else {
        lines.add(line);
      }
    }
    Optional.ofNullable(table.nextElementSibling())
        .filter(next -> next.is("p"))
        .map(HtmlTables::text)
        .filter(Rows.NOTE.asMatchPredicate())
        .ifPresent(notes::add);
    return new Grid(caption(table), lines, notes, List.of());
  }

  private static int span(Element cell, String attribute) {
    return cell.attr(attribute).matches("[1-9]\\d{0,8}")
        ? Integer.parseInt(cell.attr(attribute))
        : 1;
  }

  private static String caption(Element table) {
    return Optional.ofNullable(table.selectFirst("caption"))
        .or(
            () ->
                Optional.ofNullable(table.closest("figure"))
                    .map(figure -> figure.selectFirst("figcaption")))
        .or(
            () ->
                Optional.ofNullable(table.previousElementSibling())
                    .filter(
                        above ->
                            above.is("h1, h2, h3, h4, h5, h6")
                                || (above.is("p") && Grid.CAPTION.matcher(above.text()).matches())))
        .map(HtmlTables::text)
        .orElse("");
  }

  private static String text(Element cell) {
    Element copy = cell.clone();
    copy.select("annotation, [hidden]").remove();
    copy.select("sup, msup > :last-child")
        .forEach(raised -> raised.text(Typography.raised(raised.text())));
    copy.select("sub")
        .forEach(
            lowered ->
                lowered.text(
                    Typography.lowered(
                        lowered.previousSibling() instanceof TextNode before ? before.text() : "",
                        lowered.text())));
    String text = copy.text();
    // Markdown and pages for MathJax leave formulas as LaTeX.
    return text.matches(".*(\\$.*[\\\\^_].*\\$|\\$-\\$|\\\\\\().*")
        ? LatexText.of(text.replaceAll("(?<!\\\\)%", "\\\\%"))
        : text;
  }
}
