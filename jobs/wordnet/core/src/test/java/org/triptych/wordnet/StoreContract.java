package org.triptych.wordnet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.triptych.wordnet.content.Content;
import org.triptych.wordnet.content.ContentIndex;
import org.triptych.wordnet.search.Search;
import org.triptych.wordnet.sqlite.Database;
import org.triptych.wordnet.sqlite.SqliteLookups;
import org.triptych.wordnet.sqlite.WnjpnReader;
import org.triptych.wordnet.store.Cell;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.StoredWordNet;
import org.triptych.wordnet.store.Table;

/**
 * What every store must do. Each test gets a store of its own, which it may open more than once.
 */
public abstract class StoreContract {
  static final Content BUS = new Content("a", "バスの旅", "東尋坊へ行く", "https://example.org/'a'");
  static final Content TRAIN = new Content("b\"; --", "電車", "", "");

  @TempDir protected Path folder;
  private Database database;
  WordNet wordNet;

  protected abstract Store open() throws IOException;

  @BeforeEach
  protected void readTheDatabase() {
    database = Database.read(OddDatabase.write(folder.resolve("odd.db")), "odd");
    wordNet = WnjpnReader.read(database);
  }

  @AfterEach
  protected void closeTheDatabase() {
    database.close();
  }

  protected Store loaded() throws IOException {
    Store store = open();
    new ContentIndex(store).load(wordNet, 2);
    return store;
  }

  /** Every cell that follows from the content. */
  protected static Set<List<Object>> contentCells(Store store) {
    Set<List<Object>> cells = new HashSet<>();
    Stream.of(Table.values())
        .filter(Table::followsContent)
        .forEach(
            table ->
                store.scan(
                    table,
                    (key, row) ->
                        row.stream()
                            .filter(cell -> !cell.qualifier().equals("load"))
                            .forEach(cell -> cells.add(List.of(table, key, cell)))));
    return cells;
  }

  @Test
  protected void answersAsSqliteDoesAfterReopening() throws IOException {
    loaded().close();
    try (Store store = open()) {
      Lookups expected = new SqliteLookups(database);
      Lookups actual = new StoredWordNet(store);
      for (String key :
          List.of("バス", "ﾊﾞｽ", "電車", "l'auto", "孤語", "vehicle", "thing", "bus", "absent", "")) {
        assertThat(actual.hypernyms(key)).isEqualTo(expected.hypernyms(key));
        assertThat(actual.hyponymWords(key)).isEqualTo(expected.hyponymWords(key));
        assertThat(actual.hyponymWords(key, "jpn")).isEqualTo(expected.hyponymWords(key, "jpn"));
        assertThat(actual.hyponymWords(key, "deu")).isEmpty();
      }
      assertThat(store.rows(Table.LOOKUP, List.of("バス", "", "absent", "バス")))
          .extracting(List::size)
          .containsExactly(2, 0, 0, 2);
    }
  }

  @Test
  protected void replacingAndRemovingLeaveNoStaleCell() throws IOException {
    try (Store store = loaded()) {
      ContentIndex index = new ContentIndex(store);
      Set<List<Object>> empty = contentCells(store);
      index.put(List.of(BUS));
      Set<List<Object>> onlyBus = contentCells(store);
      index.put(List.of(new Content("a", "電車", "孤語", ""), TRAIN));
      assertThat(new Search(store).find(List.of("電車"), Search.Method.PAPER, 0.9, 10))
          .extracting(hit -> hit.item().id())
          .containsExactly("a", TRAIN.id());
      assertThat(index.put(List.of(BUS)).items()).isZero();
      index.remove(List.of(TRAIN.id(), "absent"));
      assertThat(contentCells(store)).isEqualTo(onlyBus).isNotEqualTo(empty);
      index.remove(List.of("a"));
      assertThat(contentCells(store)).isEqualTo(empty);
    }
  }

  @Test
  protected void aLoadThatBreaksOffIsRefusedAndLoadingAgainKeepsTheContent() throws IOException {
    Set<List<Object>> whole;
    try (Store store = loaded()) {
      new ContentIndex(store).put(List.of(BUS));
      whole = contentCells(store);
      Store dying =
          (Store)
              Proxy.newProxyInstance(
                  getClass().getClassLoader(),
                  new Class<?>[] {Store.class},
                  (proxy, method, arguments) -> {
                    if (method.getName().equals("load") && arguments[0] == Table.WORD_SYN) {
                      throw new IllegalStateException("killed");
                    }
                    return method.getName().equals("loadAll")
                        ? InvocationHandler.invokeDefault(proxy, method, arguments)
                        : method.invoke(store, arguments);
                  });
      assertThatThrownBy(() -> new ContentIndex(dying).load(wordNet, 3)).hasMessage("killed");
      // The worst case, and HBase's only one: the half that was written lasts.
      store.commit();
    }
    try (Store store = open()) {
      assertThatThrownBy(() -> new Search(store)).hasMessageContaining("last load did not finish");
    }
    try (Store store = loaded()) {
      assertThat(contentCells(store)).isEqualTo(whole);
    }
  }

  @Test
  protected void aVeryWideRowIsReadWhole() throws IOException {
    try (Store store = open()) {
      List<Cell> cells =
          IntStream.range(0, 35_000)
              .mapToObj(i -> new Cell(i < 25_000 ? "1" : "2", "item" + i, "word"))
              .toList();
      store.load(Table.SYN_CON, Set.of("1", "2"), Map.of("entity", cells));
      store.commit();
      assertThat(Set.copyOf(store.row(Table.SYN_CON, "entity")).equals(Set.copyOf(cells))).isTrue();
      assertThat(store.rows(Table.SYN_CON, List.of("entity")).get(0).size()).isEqualTo(35_000);
      assertThat(store.row(Table.SYN_CON, "entity", "2").size()).isEqualTo(10_000);
    }
  }
}
