package org.triptych.wordnet.hbase;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.TableNotFoundException;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.BufferedMutator;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.filter.KeyOnlyFilter;
import org.apache.hadoop.hbase.regionserver.NoSuchColumnFamilyException;
import org.apache.hadoop.hbase.util.Bytes;
import org.triptych.formats.InputException;
import org.triptych.wordnet.store.Cell;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.Table;

/** The tables in one namespace of an HBase server. */
final class HbaseStore implements Store {
  /** A row is read in pages of this many cells a family, however many items a concept has. */
  static final int PAGE = 10_000;

  private static final int KEYS_A_BATCH = 1000;

  private final Connection connection;
  private final String namespace;
  private final boolean bulk;

  private interface Call {
    void run() throws IOException;
  }

  HbaseStore(Connection connection, String namespace, boolean bulk) {
    InputException.require(
        namespace.matches("\\w+") && !namespace.equals("hbase"),
        "a namespace has only letters, digits and _, and is not \"hbase\"");
    this.connection = connection;
    this.namespace = namespace;
    this.bulk = bulk;
  }

  @Override
  public void load(Table table, Set<String> families, Map<String, List<Cell>> rows) {
    if (bulk && rows.size() > KEYS_A_BATCH) {
      call(
          () ->
              new BulkLoad(connection.getConfiguration())
                  .run(name(table), rows, () -> call(() -> create(table, families))));
    } else {
      call(() -> create(table, families));
      put(table, rows);
    }
  }

  /** Much of a load is waiting for the server, so each table gets a thread. */
  @Override
  public void loadAll(List<Load> loads) {
    call(this::createNamespace);
    List<CompletableFuture<Void>> loading =
        loads.stream()
            .map(
                each ->
                    CompletableFuture.runAsync(
                        () -> load(each.table(), each.families(), each.rows().get()),
                        task -> new Thread(task).start()))
            .toList();
    try {
      CompletableFuture.allOf(loading.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private void createNamespace() throws IOException {
    try (Admin admin = connection.getAdmin()) {
      if (!List.of(admin.listNamespaces()).contains(namespace)) {
        admin.createNamespace(NamespaceDescriptor.create(namespace).build());
      }
    }
  }

  private void create(Table table, Set<String> families) throws IOException {
    createNamespace();
    try (Admin admin = connection.getAdmin()) {
      if (admin.tableExists(name(table))) {
        if (admin.isTableEnabled(name(table))) {
          admin.disableTable(name(table));
        }
        admin.deleteTable(name(table));
      }
      TableDescriptorBuilder descriptor = TableDescriptorBuilder.newBuilder(name(table));
      families.forEach(
          family -> descriptor.setColumnFamily(ColumnFamilyDescriptorBuilder.of(family)));
      admin.createTable(descriptor.build());
    }
  }

  @Override
  public void put(Table table, Map<String, List<Cell>> rows) {
    mutate(
        table,
        rows,
        (key, cells) -> {
          Put put = new Put(key);
          cells.forEach(
              cell ->
                  put.addColumn(
                      Bytes.toBytes(cell.family()),
                      Bytes.toBytes(cell.qualifier()),
                      Bytes.toBytes(cell.value())));
          return put;
        });
  }

  @Override
  public void delete(Table table, Map<String, List<Cell>> rows) {
    mutate(
        table,
        rows,
        (key, cells) -> {
          Delete delete = new Delete(key);
          cells.forEach(
              cell ->
                  delete.addColumns(Bytes.toBytes(cell.family()), Bytes.toBytes(cell.qualifier())));
          return delete;
        });
  }

  private void mutate(
      Table table,
      Map<String, List<Cell>> rows,
      BiFunction<byte[], List<Cell>, Mutation> mutation) {
    call(
        () -> {
          try (BufferedMutator writer = connection.getBufferedMutator(name(table))) {
            for (Map.Entry<String, List<Cell>> row : rows.entrySet()) {
              writer.mutate(mutation.apply(Bytes.toBytes(row.getKey()), row.getValue()));
            }
          }
        });
  }

  @Override
  public List<Cell> row(Table table, String key) {
    return get(table, key, get -> get);
  }

  @Override
  public List<Cell> row(Table table, String key, String family) {
    return get(table, key, get -> get.addFamily(Bytes.toBytes(family)));
  }

  private List<Cell> get(Table table, String key, UnaryOperator<Get> narrowed) {
    List<Cell> cells = new ArrayList<>();
    call(
        () -> {
          try (var reader = connection.getTable(name(table))) {
            for (int offset = 0, before = -PAGE;
                !key.isEmpty() && cells.size() - before >= PAGE;
                offset += PAGE) {
              before = cells.size();
              cells.addAll(
                  cells(
                      reader.get(
                          narrowed.apply(firstPage(key).setRowOffsetPerColumnFamily(offset)))));
            }
          } catch (NoSuchColumnFamilyException | TableNotFoundException absent) {
            cells.clear();
          }
        });
    return cells;
  }

  private static Get firstPage(String key) {
    return new Get(Bytes.toBytes(key)).setMaxResultsPerColumnFamily(PAGE);
  }

  @Override
  public List<List<Cell>> rows(Table table, List<String> keys) {
    List<String> wanted = keys.stream().filter(key -> !key.isEmpty()).toList();
    Map<String, List<Cell>> found = new HashMap<>();
    call(
        () -> {
          try (var reader = connection.getTable(name(table))) {
            for (int from = 0; from < wanted.size(); from += KEYS_A_BATCH) {
              List<String> batch =
                  wanted.subList(from, Math.min(wanted.size(), from + KEYS_A_BATCH));
              Result[] pages = reader.get(batch.stream().map(HbaseStore::firstPage).toList());
              for (int i = 0; i < pages.length; i++) {
                found.put(
                    batch.get(i),
                    pages[i].size() < PAGE ? cells(pages[i]) : row(table, batch.get(i)));
              }
            }
          }
        });
    return keys.stream().map(key -> found.getOrDefault(key, List.of())).toList();
  }

  private static List<Cell> cells(Result row) {
    List<Cell> cells = new ArrayList<>(row.size());
    for (int i = 0; i < row.size(); i++) {
      var cell = row.rawCells()[i];
      cells.add(
          new Cell(
              new String(
                  cell.getFamilyArray(), cell.getFamilyOffset(), cell.getFamilyLength(), UTF_8),
              new String(
                  cell.getQualifierArray(),
                  cell.getQualifierOffset(),
                  cell.getQualifierLength(),
                  UTF_8),
              new String(
                  cell.getValueArray(), cell.getValueOffset(), cell.getValueLength(), UTF_8)));
    }
    return cells;
  }

  @Override
  public void scan(Table table, BiConsumer<String, List<Cell>> action) {
    call(
        () -> {
          try (var reader = connection.getTable(name(table));
              ResultScanner rows = reader.getScanner(new Scan())) {
            rows.forEach(row -> action.accept(Bytes.toString(row.getRow()), cells(row)));
          }
        });
  }

  /** The server leaves the values out. */
  @Override
  public long countCells(Table table) {
    AtomicLong cells = new AtomicLong();
    call(
        () -> {
          try (var reader = connection.getTable(name(table));
              ResultScanner rows = reader.getScanner(new Scan().setFilter(new KeyOnlyFilter()))) {
            rows.forEach(row -> cells.addAndGet(row.size()));
          }
        });
    return cells.get();
  }

  @Override
  public void commit() {
    // Every change was flushed when it was made.
  }

  @Override
  public void close() {
    call(connection::close);
  }

  private TableName name(Table table) {
    return TableName.valueOf(namespace, table.label());
  }

  private static void call(Call call) {
    try {
      call.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
