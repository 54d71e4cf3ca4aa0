package org.triptych.wordnet.sqlite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.sqlite.SQLiteErrorCode;
import org.triptych.formats.InputException;
import org.triptych.wordnet.store.Cell;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.Table;

/** The store in one SQLite file, with a table {@code triptych_NAME} of cells for each table. */
public final class SqliteStore implements Store {
  private final Database database;
  private final Set<String> present = new HashSet<>();
  private final Path file;

  /** A reader sees one state throughout; it and a writer wait for each other. */
  public SqliteStore(Path file, boolean writable) {
    this.file = file;
    try {
      database =
          writable
              ? Database.write(file, file.toString())
              : Database.snapshot(file, file.toString());
    } catch (InputException e) {
      throw advised(e);
    }
    try {
      query("SELECT name FROM sqlite_master", row -> present.add(row.getString(1)));
    } catch (InputException e) {
      database.close();
      throw e;
    }
  }

  /** Opens a file for a new WordNet. One that is damaged is set aside, and a new one begun. */
  public static SqliteStore toLoad(Path file, Consumer<String> warnings) throws IOException {
    if (Files.isRegularFile(file) && isDamaged(file)) {
      Path aside =
          Files.createTempFile(
              file.toAbsolutePath().getParent(), file.getFileName() + ".", ".damaged");
      Files.move(file, aside, StandardCopyOption.REPLACE_EXISTING);
      warnings.accept(
          "the store was damaged, and is now "
              + aside
              + "; add its content again with 'triptych wordnet index'");
    }
    return new SqliteStore(file, true);
  }

  /** Reads the whole file, where opening it reads only a little. */
  public static boolean isDamaged(Path file) {
    try (Database old = Database.snapshot(file, file.toString())) {
      return old.count("SELECT count(*) FROM pragma_quick_check WHERE quick_check <> 'ok'") > 0;
    } catch (InputException e) {
      return isDamage(e);
    }
  }

  private static boolean isDamage(InputException failure) {
    return failure.getCause() instanceof SQLException cause
        && cause.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code;
  }

  private InputException advised(InputException failure) {
    return isDamage(failure)
        ? new InputException(
            file
                + " is cut off or damaged; build the store again with 'triptych wordnet build"
                + " --store sqlite:"
                + file
                + "'",
            failure)
        : failure;
  }

  private void query(String sql, Database.RowHandler handler, Object... parameters) {
    try {
      database.query(sql, handler, parameters);
    } catch (InputException e) {
      throw advised(e);
    }
  }

  private void execute(String sql, Object... parameters) {
    try {
      database.execute(sql, parameters);
    } catch (InputException e) {
      throw advised(e);
    }
  }

  private static String name(Table table) {
    return "triptych_" + table.label();
  }

  @Override
  public void load(Table table, Set<String> families, Map<String, List<Cell>> rows) {
    execute(
        "CREATE TABLE IF NOT EXISTS "
            + name(table)
            + " (key TEXT, family TEXT, qualifier TEXT, value TEXT, PRIMARY KEY (key, family,"
            + " qualifier)) WITHOUT ROWID");
    execute("DELETE FROM " + name(table));
    present.add(name(table));
    put(table, rows);
  }

  @Override
  public void put(Table table, Map<String, List<Cell>> rows) {
    String insert = "INSERT OR REPLACE INTO " + name(table) + " VALUES (?, ?, ?, ?)";
    new TreeMap<>(rows)
        .forEach(
            (key, cells) ->
                cells.forEach(
                    cell -> execute(insert, key, cell.family(), cell.qualifier(), cell.value())));
  }

  @Override
  public void delete(Table table, Map<String, List<Cell>> rows) {
    String delete =
        "DELETE FROM " + name(table) + " WHERE key = ? AND family = ? AND qualifier = ?";
    rows.forEach(
        (key, cells) ->
            cells.forEach(cell -> execute(delete, key, cell.family(), cell.qualifier())));
  }

  @Override
  public List<Cell> row(Table table, String key) {
    List<Cell> cells = new ArrayList<>();
    if (present.contains(name(table))) {
      query(
          "SELECT family, qualifier, value FROM " + name(table) + " WHERE key = ?",
          row -> cells.add(new Cell(row.getString(1), row.getString(2), row.getString(3))),
          key);
    }
    return cells;
  }

  @Override
  public void scan(Table table, BiConsumer<String, List<Cell>> action) {
    if (present.contains(name(table))) {
      query(
          "SELECT DISTINCT key FROM " + name(table),
          found -> action.accept(found.getString(1), row(table, found.getString(1))));
    }
  }

  @Override
  public void commit() {
    database.commit();
  }

  @Override
  public void close() {
    database.close();
  }
}
