package org.triptych.wordnet.search;

import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import org.triptych.formats.Header;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.formats.TableReader;

/** The metadata of a programme or a page. */
public record Content(String id, String title, String description, String url) {
  private static final List<String> ID = List.of("id", "contentid");
  private static final List<String> TITLE = List.of("title", "name");
  private static final List<String> DESCRIPTION = List.of("description", "text", "summary");
  private static final List<String> URL = List.of("url", "link", "address");

  /** Reads a table with an id and a title, and perhaps a description and an address. */
  public static List<Content> read(Source source) {
    List<Content> items = new ArrayList<>();
    try (TableReader table = new TableReader(source)) {
      Header header =
          table
              .header(row -> row.has(ID) && row.has(TITLE))
              .orElseThrow(
                  () ->
                      new InputException(
                          source.name() + " needs a header with the columns id and title"));
      int id = header.column(ID);
      int title = header.column(TITLE);
      int description = header.column(DESCRIPTION);
      int url = header.column(URL);
      table.forEach(
          row ->
              items.add(
                  new Content(
                      row.text(id, "id"), row.cell(title), row.cell(description), row.cell(url))));
    }
    return items;
  }

  public String text() {
    return title + "\n" + description;
  }
}
