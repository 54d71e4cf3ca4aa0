package org.triptych.wordnet.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.TextFiles;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.wordnet.content.Content;
import org.triptych.wordnet.content.ContentColumns;
import org.triptych.wordnet.content.ContentIndex;
import org.triptych.wordnet.content.HbaseAccess;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.StoreState;
import org.triptych.wordnet.store.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "index",
    description = "Add, replace or remove content in a store.",
    footer = "%nExample:  triptych wordnet index --content data/content-sample/content.tsv")
final class IndexCommand extends StoreCommand {
  private static final int LARGE = 50_000;

  @Option(
      names = "--content",
      paramLabel = "FILE",
      description =
          "A table with ID, TITLE, DESCRIPTION and URL. An item replaces one of the same id.")
  private @Nullable Path content;

  @Option(names = "--remove", paramLabel = "ID", description = "Remove this item. May be repeated.")
  private List<String> removed = List.of();

  @Option(names = "--id-column", paramLabel = "NAME", description = "Default: id, else url.")
  private @Nullable String id;

  @Option(names = "--title-column", paramLabel = "NAME", description = "Default: title or name.")
  private @Nullable String title;

  @Option(
      names = "--description-column",
      paramLabel = "NAME",
      description = "Default: description, text or summary.")
  private @Nullable String description;

  @Option(names = "--url-column", paramLabel = "NAME", description = "Default: url or link.")
  private @Nullable String url;

  @Option(
      names = "--mapreduce",
      description = "Index into HBase by a MapReduce job, as happens anyway from 50,000 items on.")
  private boolean mapReduce;

  @Mixin private TextFiles files;

  @Override
  void runOnStore() throws IOException {
    InputException.require(
        content != null || !removed.isEmpty(), "give --content FILE or --remove ID");
    InputException.require(!mapReduce || usesHbase(), "--mapreduce needs an HBase store");
    List<Content> items =
        content == null
            ? List.of()
            : ContentColumns.of(id, title, description, url).read(files.open(content));
    try (Store store = openLoaded(true)) {
      ContentIndex index = new ContentIndex(store);
      long gone =
          store.rows(Table.CONTENT, removed.stream().distinct().toList()).stream()
              .filter(row -> !row.isEmpty())
              .count();
      if (gone < Set.copyOf(removed).size()) {
        common.warn(
            "ids to remove that the store does not have: " + (Set.copyOf(removed).size() - gone));
      }
      long added;
      if (usesHbase() && (mapReduce || items.size() >= LARGE)) {
        index.remove(removed);
        HbaseAccess.Target target = target(false);
        added = index.change(() -> hbase().putByMapReduce(target, items)).items();
      } else {
        added = index.update(removed, items).items() + gone;
      }
      ResultTable table = new ResultTable("added", "replaced", "removed", "items");
      table.add(added, items.size() - added, gone, StoreState.of(store).items());
      output.print(table);
    }
  }
}
