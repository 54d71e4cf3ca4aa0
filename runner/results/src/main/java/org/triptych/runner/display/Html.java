package org.triptych.runner.display;

import com.samskivert.mustache.Escapers;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Text and tables as HTML. */
public final class Html {
  /** Only a cell with such a word, as a checksum is, may be broken anywhere. */
  private static final Pattern LONG_WORD = Pattern.compile("\\S{24}");

  private Html() {}

  static String text(String text) {
    return Escapers.HTML.escape(text);
  }

  /** A sentence, in which backticks enclose a command. No line ends within an option's name. */
  public static String prose(String text) {
    return text(text)
        .replaceAll("&#x60;(.*?)&#x60;", "<code>$1</code>")
        .replaceAll("(?<![\\w-])--[a-z-]{2,20}( paper)?", "<span class=\"whole\">$0</span>");
  }

  /** Each cell carries its heading, so that a narrow page can set a row out as a block. */
  public static String table(Display table) {
    int count = table.columns().size();
    return table(table, count <= 3 ? "few" : count <= 9 ? "some" : "many", true);
  }

  /** A table whose layout must stay, however narrow the page. */
  public static String printed(Display table) {
    return table(table, "printed", false);
  }

  private static String table(Display table, String style, boolean labelled) {
    if (table.rows().isEmpty()) {
      return "<p>No rows.</p>";
    }
    StringBuilder html =
        new StringBuilder(
            "<div class=\"scroll\" tabindex=\"0\"><table class=\"" + style + "\"><thead>");
    String across = "<tr><th colspan=\"" + table.columns().size() + "\">";
    table.above().forEach(line -> html.append(across).append(text(line)).append("</th></tr>"));
    for (List<Display.Span> spans : table.header()) {
      html.append("<tr>");
      spans.forEach(span -> html.append(heading(table, span)));
      html.append("</tr>");
    }
    html.append("</thead><tbody>\n");
    for (int row = 0; row < table.rows().size(); row++) {
      if (table.startsAPanel(row)) {
        html.append(across)
            .append("<i>")
            .append(text(table.rows().get(row).panel()))
            .append("</i></th></tr>\n");
      }
      html.append("<tr>");
      for (int column = 0; column < table.columns().size(); column++) {
        html.append(cell(table, table.rows().get(row).cells().get(column), column, labelled));
      }
      html.append("</tr>\n");
    }
    return html
        + "</tbody></table></div>"
        + (table.allNotes().isEmpty()
            ? ""
            : "<p class=\"source\"><small>"
                + prose(String.join(" ", table.allNotes()))
                + "</small></p>");
  }

  private static String heading(Display table, Display.Span span) {
    String tag = span.text().isEmpty() ? "td" : "th";
    return "<"
        + tag
        + (span.width() > 1
            ? " class=\"spans\" colspan=\"" + span.width() + "\""
            : table.columns().get(span.from()).numeric() ? " class=\"n\"" : "")
        + ">"
        + text(span.text())
        + "</"
        + tag
        + ">";
  }

  private static String cell(Display table, Display.Cell cell, int column, boolean labelled) {
    Display.Heading heading = table.columns().get(column);
    String tag = column < table.labels() && !cell.text().isEmpty() ? "th" : "td";
    return "<"
        + tag
        + (tag.equals("th") ? " scope=\"row\"" : "")
        + (heading.numeric()
            ? " class=\"n\""
            : LONG_WORD.matcher(cell.text()).find() ? " class=\"long\"" : "")
        + (labelled ? " data-label=\"" + text(String.join(" ", heading.lines())) + "\">" : ">")
        + cell.verdict()
            .map(
                verdict ->
                    "<span class=\"mark "
                        + verdict.label()
                        + "\" title=\""
                        + verdict.label()
                        + "\">"
                        + text(cell.text())
                        + "</span>")
            .orElse(text(cell.text()))
        + cell.below().stream()
            .map(
                aside ->
                    "<span class=\"ours "
                        + aside.style()
                        + "\" title=\""
                        + text(aside.hint())
                        + "\">"
                        + text(aside.text())
                        + "</span>")
            .collect(Collectors.joining())
        + "</"
        + tag
        + ">";
  }
}
