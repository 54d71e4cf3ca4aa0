package org.triptych.wordnet.hbase;

import java.io.IOException;
import org.triptych.formats.Lines;
import org.triptych.formats.ResultTable;
import org.triptych.steps.Location;
import org.triptych.wordnet.search.Content;
import org.triptych.wordnet.search.ContentSearch;
import org.triptych.wordnet.sqlite.Database;
import org.triptych.wordnet.sqlite.WnjpnReader;
import org.triptych.wordnet.store.Store;
import picocli.CommandLine.Option;

/** Indexes content in HBase and searches it by keyword. */
public final class SearchContent extends DatabaseStep {
  @Option(names = "--content", required = true)
  private Location content;

  @Option(names = "--keywords", required = true)
  private Location keywords;

  @Option(names = "--threshold", required = true)
  private double threshold;

  public static void main(String[] args) {
    new SearchContent().execute(args);
  }

  @Override
  void runOn(Database indexed, Store hbase) throws IOException {
    ContentSearch search = new ContentSearch(hbase, WnjpnReader.read(indexed));
    search.index(Content.read(content.source()));
    ResultTable table =
        new ResultTable(
            "keyword",
            "rank",
            "id",
            "score",
            "word",
            "concept",
            "gloss",
            "extended_metadata",
            "url");
    for (String keyword : String.join(",", Lines.all(keywords.source())).split("\\s*[,、]\\s*")) {
      int rank = 0;
      for (ContentSearch.Hit hit : search.search(keyword, threshold)) {
        table.add(
            keyword,
            ++rank,
            hit.id(),
            hit.score(),
            hit.word(),
            hit.concept().id(),
            hit.concept().gloss(),
            String.join(" ", hit.extension()),
            hit.url());
      }
    }
    out.resolve("search.csv").write(table);
  }
}
