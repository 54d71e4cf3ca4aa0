package org.triptych.wordnet.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.triptych.commands.Action;
import org.triptych.commands.EngineProcess;
import org.triptych.commands.Output;
import org.triptych.formats.InputException;
import org.triptych.stack.StandingServices;
import org.triptych.system.Build;
import org.triptych.system.ServiceException;
import org.triptych.wordnet.content.ContentIndex;
import org.triptych.wordnet.content.HbaseAccess;
import org.triptych.wordnet.sqlite.SqliteStore;
import org.triptych.wordnet.store.EmbeddedStore;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.StoreState;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that works on a store: embedded, SQLite or HBase. */
abstract class StoreCommand extends Action {
  static final int USUAL_DEPTH = 2;
  static final String SQLITE = "sqlite:";

  @Option(
      names = "--store",
      paramLabel = "STORE",
      description =
          "A folder (default: one under TRIPTYCH_HOME), sqlite:FILE, or hbase for the one of"
              + " 'services start --hbase'.")
  private @Nullable String store;

  @Option(
      names = "--hbase-site",
      paramLabel = "FILE",
      description = "Use your own HBase, through its hbase-site.xml.")
  private @Nullable Path site;

  @Option(
      names = "--namespace",
      paramLabel = "NAME",
      description = "Of the HBase tables (default: triptych).")
  private String namespace = "triptych";

  @Mixin protected Output output;

  boolean usesHbase() {
    return site != null || "hbase".equalsIgnoreCase(store);
  }

  @Override
  protected final Optional<EngineProcess> engine() {
    return Optional.of(
            new EngineProcess(List.of(Build.COMMAND_LINE, "jobs/wordnet/hbase", "stack/hadoop")))
        .filter(any -> usesHbase());
  }

  abstract void runOnStore() throws IOException;

  @Override
  protected final void run() throws IOException {
    try {
      runOnStore();
    } catch (NumberFormatException | IndexOutOfBoundsException e) {
      // SQLite keeps no checksums, so an altered cell shows only when it is parsed.
      if (!usesSqlite()) {
        throw e;
      }
      throw new InputException(
          path()
              + " has a damaged cell; build the store again with 'triptych wordnet build --store "
              + store
              + "'",
          e);
    }
  }

  /** Opens a store that has a WordNet. The default one is built on its first use. */
  Store openLoaded(boolean writable) throws IOException {
    Store opened = open(writable);
    if (store == null && !usesHbase() && StoreState.of(opened).stage() == StoreState.Stage.EMPTY) {
      opened.close();
      common.say("Building the default store from the bundled WordNet; this happens once.");
      try (Store empty = openToLoad(true)) {
        new ContentIndex(empty).load(WordnetCommand.bundled(common, Optional.empty()), USUAL_DEPTH);
      }
      opened = open(writable);
    }
    try {
      StoreState.of(opened).requireLoaded();
    } catch (InputException e) {
      opened.close();
      throw e;
    }
    return opened;
  }

  private Store open(boolean writable) throws IOException {
    if (usesHbase()) {
      return hbase().open(target(true));
    }
    return usesSqlite() ? new SqliteStore(path(), writable) : new EmbeddedStore(path(), writable);
  }

  /** Opens a store to fill it, which is also how a damaged one is mended. */
  Store openToLoad(boolean bulk) throws IOException {
    if (usesHbase()) {
      return hbase().open(target(bulk));
    }
    return usesSqlite()
        ? SqliteStore.toLoad(path(), common::warn)
        : EmbeddedStore.toLoad(path(), common::warn);
  }

  private boolean usesSqlite() {
    return store != null && store.startsWith(SQLITE);
  }

  private Path path() {
    return store == null
        ? common.installation().home().resolve("wordnet")
        : Path.of(store.substring(usesSqlite() ? SQLITE.length() : 0));
  }

  static HbaseAccess hbase() {
    return ServiceLoader.load(HbaseAccess.class).findFirst().orElseThrow();
  }

  HbaseAccess.Target target(boolean bulk) throws IOException {
    InputException.require(
        store == null || store.equalsIgnoreCase("hbase"),
        "give either --store " + store + " or --hbase-site");
    Path file =
        site != null
            ? site
            : new StandingServices(common.installation())
                .hbase()
                .orElseThrow(
                    () ->
                        new ServiceException(
                            "our HBase is not running; start it with 'triptych services start"
                                + " --hbase'"))
                .siteFile();
    return new HbaseAccess.Target(file, namespace, bulk);
  }
}
