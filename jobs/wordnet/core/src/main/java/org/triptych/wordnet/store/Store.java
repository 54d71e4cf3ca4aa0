package org.triptych.wordnet.store;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * Keeps the tables. Cells come back in no particular order, and a table that was never loaded is
 * empty. A change is sure to last once it is committed; HBase keeps it at once.
 */
public interface Store extends AutoCloseable {
  /** Replaces a table by these rows. Only the families named may be written to it later. */
  void load(Table table, Set<String> families, Map<String, List<Cell>> rows);

  /** A table to load, whose rows are made when they are needed. */
  record Load(Table table, Set<String> families, Supplier<Map<String, List<Cell>>> rows) {}

  /** Loads several tables, at once if the store can. */
  default void loadAll(List<Load> loads) {
    loads.forEach(each -> load(each.table(), each.families(), each.rows().get()));
  }

  /** Adds cells to rows, replacing those of the same family and qualifier. */
  void put(Table table, Map<String, List<Cell>> rows);

  /** Removes the cells with these families and qualifiers. */
  void delete(Table table, Map<String, List<Cell>> rows);

  /** A row's cells; none if there is no such row. */
  List<Cell> row(Table table, String key);

  /** A row's cells of one family. */
  default List<Cell> row(Table table, String key, String family) {
    return row(table, key).stream().filter(cell -> cell.family().equals(family)).toList();
  }

  /** Several rows, in the order of the keys. */
  default List<List<Cell>> rows(Table table, List<String> keys) {
    return keys.stream().map(key -> row(table, key)).toList();
  }

  /** Hands over every row that has a cell. */
  void scan(Table table, BiConsumer<String, List<Cell>> action);

  void commit();

  @Override
  void close();

  default long countCells(Table table) {
    AtomicLong cells = new AtomicLong();
    scan(table, (key, row) -> cells.addAndGet(row.size()));
    return cells.get();
  }
}
