package org.triptych.wordnet.hbase;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.BufferedMutator;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.filter.KeyOnlyFilter;
import org.apache.hadoop.hbase.regionserver.NoSuchColumnFamilyException;
import org.apache.hadoop.hbase.util.Bytes;
import org.triptych.steps.Location;
import org.triptych.wordnet.store.Cell;
import org.triptych.wordnet.store.Store;
import org.triptych.wordnet.store.Table;

/** The tables in an HBase server. */
final class HbaseStore implements Store {
  private final Connection connection;
  private final Location staging;

  private interface Call<T> {
    T run() throws IOException;
  }

  /** {@code staging} is a folder for bulk loads, on a file system that the server can read. */
  HbaseStore(Location siteFile, Location staging) throws IOException {
    Configuration settings = HBaseConfiguration.create(Location.hadoopSettings());
    settings.addResource(siteFile.source().bytes(), siteFile.toString());
    this.connection = ConnectionFactory.createConnection(settings);
    this.staging = staging;
  }

  @Override
  public void load(Table table, Set<String> families, Map<String, List<Cell>> rows) {
    call(
        () -> {
          create(table, families);
          new BulkLoad(connection.getConfiguration(), staging.resolve(table.label()))
              .run(name(table), rows);
          return table;
        });
  }

  private void create(Table table, Set<String> families) throws IOException {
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
    call(
        () -> {
          try (BufferedMutator writer = connection.getBufferedMutator(name(table))) {
            for (Map.Entry<String, List<Cell>> row : rows.entrySet()) {
              Put put = new Put(Bytes.toBytes(row.getKey()));
              row.getValue()
                  .forEach(
                      cell ->
                          put.addColumn(
                              Bytes.toBytes(cell.family()),
                              Bytes.toBytes(cell.qualifier()),
                              Bytes.toBytes(cell.value())));
              writer.mutate(put);
            }
          }
          return table;
        });
  }

  @Override
  public List<Cell> row(Table table, String key) {
    return key.isEmpty() ? List.of() : get(table, new Get(Bytes.toBytes(key)));
  }

  @Override
  public List<Cell> row(Table table, String key, String family) {
    return key.isEmpty()
        ? List.of()
        : get(table, new Get(Bytes.toBytes(key)).addFamily(Bytes.toBytes(family)));
  }

  private List<Cell> get(Table table, Get get) {
    return call(
        () -> {
          try (var reader = connection.getTable(name(table))) {
            return cells(reader.get(get));
          } catch (NoSuchColumnFamilyException noSuchLanguage) {
            return List.of();
          }
        });
  }

  private static List<Cell> cells(Result row) {
    return row.isEmpty()
        ? List.of()
        : Arrays.stream(row.rawCells())
            .map(
                cell ->
                    new Cell(
                        Bytes.toString(CellUtil.cloneFamily(cell)),
                        Bytes.toString(CellUtil.cloneQualifier(cell)),
                        Bytes.toString(CellUtil.cloneValue(cell))))
            .toList();
  }

  @Override
  public long countCells(Table table) {
    return call(
        () -> {
          long cells = 0;
          try (var reader = connection.getTable(name(table));
              ResultScanner rows = reader.getScanner(new Scan().setFilter(new KeyOnlyFilter()))) {
            for (Result row : rows) {
              cells += row.size();
            }
          }
          return cells;
        });
  }

  @Override
  public void close() {
    call(
        () -> {
          connection.close();
          return connection;
        });
  }

  private static TableName name(Table table) {
    return TableName.valueOf(table.label());
  }

  private static <T> T call(Call<T> call) {
    try {
      return call.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
