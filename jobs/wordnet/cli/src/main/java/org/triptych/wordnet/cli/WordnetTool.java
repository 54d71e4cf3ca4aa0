package org.triptych.wordnet.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.Route;
import org.triptych.commands.TextFiles;
import org.triptych.commands.Tool;
import org.triptych.formats.InputException;
import org.triptych.wordnet.search.Search;
import org.triptych.wordnet.sqlite.SqliteStore;
import org.triptych.wordnet.store.EmbeddedStore;
import picocli.CommandLine.Option;

/** Serves the search of a store's content. */
public final class WordnetTool implements Tool<SharedSearch> {
  @Option(
      names = "--store",
      paramLabel = "STORE",
      description = "A folder or sqlite:FILE from 'wordnet index', for /search.")
  private @Nullable String store;

  @Override
  public String name() {
    return "store";
  }

  private boolean usesSqlite() {
    return store != null && store.startsWith(StoreCommand.SQLITE);
  }

  @Override
  public Optional<Path> source() {
    InputException.require(
        !"hbase".equalsIgnoreCase(store),
        "serve uses no engine, so its store is a folder or sqlite:FILE, and not HBase");
    return Optional.ofNullable(store)
        .map(name -> Path.of(name.substring(usesSqlite() ? StoreCommand.SQLITE.length() : 0)));
  }

  @Override
  public SharedSearch load(Path copy, CommonOptions common, TextFiles files) throws IOException {
    InputException.require(!usesSqlite() || !SqliteStore.isDamaged(copy), copy + " is damaged");
    SharedSearch loaded =
        usesSqlite()
            ? new SharedSearch(new SqliteStore(copy, false), 1)
            : new SharedSearch(new EmbeddedStore(copy, false), Integer.MAX_VALUE);
    // The first client should not wait for dictionaries.
    loaded.use(search -> search.find(List.of("きょうとの古い寺"), Search.Method.TUNED, 0, 1));
    return loaded;
  }

  @Override
  public String describe(SharedSearch loaded) {
    return loaded.itemCount() + " items";
  }

  @Override
  public List<Route<SharedSearch>> routes() {
    return List.of(
        new Route<>(
            "search",
            "wordnet search",
            SearchQuestion::new,
            new Route.Page(
                "Search Japanese content",
                List.of("q", "method", "top"),
                "ja",
                "{title|id}",
                List.of(),
                List.of(),
                List.of(
                    "{match=literal}It has {word}, which you searched for.",
                    "{match=reading}It has {word}, which is read as {keyword} is.",
                    "{match=concept}It has {word}, which WordNet puts close to {keyword}.",
                    "{match=related}It has {word}, which is typical of the items that match"
                        + " {keyword} best.",
                    "Here that means: {gloss}",
                    "Other words for it: {extended_metadata}"))));
  }
}
