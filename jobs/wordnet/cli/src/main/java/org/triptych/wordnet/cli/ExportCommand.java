package org.triptych.wordnet.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.triptych.formats.IdOrder;
import org.triptych.formats.ResultTable;
import org.triptych.wordnet.content.Content;
import org.triptych.wordnet.content.IndexedContent;
import org.triptych.wordnet.search.Extension;
import org.triptych.wordnet.search.Extensions;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.Table;
import picocli.CommandLine.Command;

@Command(
    name = "export",
    description = "List each item's extended metadata: a row for each noun whose sense is clear.",
    footer = "%nExample:  triptych wordnet export --format csv > metadata.csv")
final class ExportCommand extends StoreCommand {
  @Override
  void runOnStore() throws IOException {
    ResultTable table =
        new ResultTable("id", "title", "url", "word", "concept", "gloss", "extended_metadata");
    try (Store store = openLoaded(false)) {
      RankingOptions.open(store);
      List<IndexedContent> items = new ArrayList<>();
      store.scan(Table.CONTENT, (id, row) -> items.add(IndexedContent.of(id, row)));
      items.sort(Comparator.comparing(item -> item.content().id(), IdOrder::compare));
      Extensions extensions = new Extensions(store);
      for (IndexedContent item : items) {
        List<Extension> found = extensions.of(item);
        Content content = item.content();
        (found.isEmpty() ? List.of(Extension.NONE) : found)
            .forEach(
                each ->
                    table.add(
                        content.id(),
                        content.title(),
                        content.url(),
                        each.word(),
                        each.concept(),
                        each.gloss(),
                        String.join(" ", each.words())));
      }
    }
    output.printGrouped(table, 3);
  }
}
