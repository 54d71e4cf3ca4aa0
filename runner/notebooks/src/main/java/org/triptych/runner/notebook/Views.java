package org.triptych.runner.notebook;

import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.kernel.display.Renderer;
import org.triptych.formats.ResultTable;
import org.triptych.runner.charts.Chart;
import org.triptych.runner.display.Display;
import org.triptych.runner.display.Html;
import org.triptych.runner.display.Markdown;
import org.triptych.runner.results.Table;

/** How a notebook displays a value. */
public final class Views {
  static final int MOST_ROWS = 1000;

  private Views() {}

  /** Several tables or charts give one view each. {@code others} renders any other value. */
  public static List<DisplayData> of(Object thing, Renderer others) {
    Object values = thing instanceof Map<?, ?> map ? map.values() : thing;
    if (values instanceof Collection<?> several
        && !several.isEmpty()
        && several.stream().allMatch(each -> each instanceof Chart || each instanceof Table)) {
      return several.stream().flatMap(each -> of(each, others).stream()).toList();
    }
    if (thing instanceof tech.tablesaw.api.Table frame) {
      return List.of(of(Frames.table(frame, ResultTable::text)));
    }
    if (thing instanceof Table table) {
      return List.of(of(table));
    }
    if (thing instanceof Chart chart) {
      return List.of(of(chart));
    }
    return List.of(thing instanceof DisplayData ready ? ready : others.render(thing));
  }

  private static DisplayData of(Table table) {
    if (table.columns().isEmpty()) {
      return new DisplayData("No rows: the run did not make this table.");
    }
    Display display =
        table
            .first(MOST_ROWS)
            .asStored()
            .noting(
                table.rows().size() > MOST_ROWS
                    ? "These are the first "
                        + MOST_ROWS
                        + " of "
                        + table.rows().size()
                        + " rows; write(file) saves them all."
                    : "");
    DisplayData view = new DisplayData(table.isEmpty() ? "No rows." : Markdown.table(display));
    // Jupyter would set the text between two dollar signs as a formula.
    view.putHTML(
        "<div class=\"tex2jax_ignore mathjax_ignore\">" + Html.printed(display) + "</div>");
    return view;
  }

  /** Jupyter shows no SVG in a notebook that is not yet trusted, and Debian's exports none. */
  private static DisplayData of(Chart chart) {
    if (chart.series().isEmpty()) {
      return new DisplayData(chart.title() + ": the run has no figures to draw.");
    }
    DisplayData view = new DisplayData(chart.title());
    view.putData("image/png", Base64.getEncoder().encodeToString(chart.png()));
    view.putMetaData("image/png", Map.of("width", Chart.WIDTH));
    return view;
  }
}
