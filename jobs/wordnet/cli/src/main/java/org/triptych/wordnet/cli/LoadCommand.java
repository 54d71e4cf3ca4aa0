package org.triptych.wordnet.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.wordnet.WordNet;
import org.triptych.wordnet.content.ContentIndex;
import org.triptych.wordnet.sqlite.Database;
import org.triptych.wordnet.sqlite.WnjpnReader;
import org.triptych.wordnet.sqlite.WnjpnWriter;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.StoreState;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Fills a store with a WordNet. Content that the store has is kept, and indexed again. */
abstract class LoadCommand extends StoreCommand {
  @Option(
      names = "--depth",
      paramLabel = "N",
      description =
          "The greatest distance stored: 1 is a word's own synset, 2 (the default) its parent.")
  private int depth = USUAL_DEPTH;

  @Option(
      names = "--no-bulk",
      description = "Fill HBase by puts, which needs no access to its file system.")
  private boolean noBulk;

  abstract WordNet read() throws IOException;

  @Override
  final void runOnStore() throws IOException {
    try (Store store = openToLoad(!noBulk)) {
      WordNet wordNet = read();
      new ContentIndex(store).load(wordNet, depth);
      ResultTable table = new ResultTable("words", "synsets", "depth", "items");
      table.add(wordNet.words().size(), wordNet.synsetCount(), depth, StoreState.of(store).items());
      output.print(table);
    }
  }

  @Command(
      name = "build",
      description = "Fill a store from the bundled Japanese lemmas and WordNet 3.0.",
      footer = "%nExample:  triptych wordnet build --store my-store --depth 3")
  static final class Build extends LoadCommand {
    @Option(
        names = "--wnjpn",
        paramLabel = "FILE",
        description = "Also write them as a new file with the schema of wnjpn.db.")
    private @Nullable Path database;

    @Option(
        names = "--glosses",
        paramLabel = "FILE",
        description =
            "Japanese WordNet's wn-data-jpn.tab, for glosses in Japanese (default: that of the data"
                + " folder, if any).")
    private @Nullable Path glosses;

    @Override
    WordNet read() throws IOException {
      if (database != null) {
        InputException.require(!Files.exists(database), database + " exists already");
        WnjpnWriter.build(WordnetCommand.lemmas(common), database);
      }
      return WordnetCommand.bundled(common, Optional.ofNullable(glosses));
    }
  }

  @Command(
      name = "load",
      description = "Fill a store from a wnjpn.db.",
      footer = "%nExample:  triptych wordnet load --database wnjpn.db --store sqlite:store.db")
  static final class Load extends LoadCommand {
    @Option(
        names = "--database",
        required = true,
        paramLabel = "FILE",
        description = "A file with the schema of wnjpn.db, compressed or not, or wnjpn-official.")
    private String database;

    @Override
    WordNet read() throws IOException {
      Source source = Source.of(common.dataFinder().find(database, Optional.empty()).path());
      Path copy = Files.createTempFile("wnjpn", ".db");
      try (InputStream in = source.bytes()) {
        Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
        try (Database opened = Database.read(copy, database)) {
          return WnjpnReader.read(opened);
        }
      } finally {
        Files.deleteIfExists(copy);
      }
    }
  }
}
