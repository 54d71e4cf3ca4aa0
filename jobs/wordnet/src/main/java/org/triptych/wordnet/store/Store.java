package org.triptych.wordnet.store;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps the tables. Cells come back in no particular order. */
public interface Store extends AutoCloseable {
  /** Replaces a table by these rows. Only the families named may be written to it later. */
  void load(Table table, Set<String> families, Map<String, List<Cell>> rows);

  /** Adds cells to rows, replacing those of the same family and qualifier. */
  void put(Table table, Map<String, List<Cell>> rows);

  /** A row's cells; none if there is no such row. */
  List<Cell> row(Table table, String key);

  /** A row's cells of one family; none if there is no such row or family. */
  List<Cell> row(Table table, String key, String family);

  long countCells(Table table);

  @Override
  void close();
}
