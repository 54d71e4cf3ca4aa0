package org.triptych.runner.results;

import com.samskivert.mustache.Escapers;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.triptych.formats.Column;
import org.triptych.formats.ResultRow;

/**
 * A table as HTML. Each cell carries its heading, so that a narrow page can set a row out as a
 * block.
 */
final class HtmlTable {
  private HtmlTable() {}

  static String of(Table table, Function<Column, String> headings, BinaryOperator<String> cells) {
    if (table.rows().isEmpty()) {
      return "<p>No rows.</p>";
    }
    Table brief = table.brief();
    List<String> columns = brief.columns();
    List<String> labels =
        brief.toResultTable().schema().stream().map(headings).map(Escapers.HTML::escape).toList();
    List<String> kinds =
        columns.stream().map(column -> brief.isNumeric(column) ? " class=\"n\"" : "").toList();
    int count = columns.size();
    StringBuilder html =
        new StringBuilder(
            "<table class=\""
                + (count <= 3
                    ? "few"
                    : count <= 6 ? "some" : count <= 9 ? "many" : count <= 14 ? "more" : "most")
                + "\"><thead><tr>");
    for (int i = 0; i < count; i++) {
      html.append("<th").append(kinds.get(i)).append('>').append(labels.get(i)).append("</th>");
    }
    html.append("</tr></thead><tbody>\n");
    for (ResultRow row : brief.toResultTable().records()) {
      html.append("<tr>");
      for (int i = 0; i < count; i++) {
        html.append("<td")
            .append(kinds.get(i))
            .append(" data-label=\"")
            .append(labels.get(i))
            .append("\">")
            .append(Escapers.HTML.escape(cells.apply(columns.get(i), row.text(columns.get(i)))))
            .append("</td>");
      }
      html.append("</tr>\n");
    }
    return html
        + "</tbody></table>"
        + (table.source().isEmpty()
            ? ""
            : "<p class=\"source\"><small>"
                + Escapers.HTML.escape(table.source())
                + "</small></p>");
  }
}
