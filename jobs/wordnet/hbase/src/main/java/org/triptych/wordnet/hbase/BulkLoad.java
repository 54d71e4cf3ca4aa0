package org.triptych.wordnet.hbase;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.KeyValue;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.io.hfile.CacheConfig;
import org.apache.hadoop.hbase.io.hfile.HFileContextBuilder;
import org.apache.hadoop.hbase.regionserver.StoreFileWriter;
import org.apache.hadoop.hbase.tool.BulkLoadHFiles;
import org.apache.hadoop.hbase.util.Bytes;
import org.triptych.steps.Location;
import org.triptych.wordnet.store.Cell;

/** Fills a table by writing HBase's own sorted files, which the server then takes over. */
record BulkLoad(Configuration settings) {
  /** A new folder on HBase's own file system, where the server can read it. */
  static Location stagingFolder(Configuration settings) {
    return new Location(
            new org.apache.hadoop.fs.Path(
                new org.apache.hadoop.fs.Path(settings.get("hbase.rootdir")),
                settings.get("hbase.fs.tmp.dir", HConstants.DEFAULT_TEMPORARY_HDFS_DIRECTORY)))
        .resolve("triptych-" + UUID.randomUUID());
  }

  /** The files need no table, so the server makes it while they are written. */
  void run(TableName table, Map<String, List<Cell>> rows, Runnable createTable) throws IOException {
    CompletableFuture<Void> created = CompletableFuture.runAsync(createTable);
    long now = System.currentTimeMillis();
    List<Map.Entry<byte[], List<Cell>>> sorted = new ArrayList<>(rows.size());
    rows.forEach((key, cells) -> sorted.add(Map.entry(Bytes.toBytes(key), cells)));
    sorted.sort((a, b) -> Arrays.compareUnsigned(a.getKey(), b.getKey()));
    Location folder = stagingFolder(settings);
    try {
      write(sorted, now, folder);
      created.join();
      BulkLoadHFiles.create(settings).bulkLoad(table, folder.path());
    } finally {
      folder.delete();
    }
  }

  /**
   * One file for each family. The rows are in order already, so only each row's cells need sorting.
   */
  private void write(List<Map.Entry<byte[], List<Cell>>> rows, long now, Location folder)
      throws IOException {
    Map<String, StoreFileWriter> writers = new HashMap<>();
    try {
      for (Map.Entry<byte[], List<Cell>> row : rows) {
        List<Map.Entry<byte[], Cell>> cells = new ArrayList<>(row.getValue().size());
        row.getValue().forEach(cell -> cells.add(Map.entry(Bytes.toBytes(cell.qualifier()), cell)));
        cells.sort((a, b) -> Arrays.compareUnsigned(a.getKey(), b.getKey()));
        for (Map.Entry<byte[], Cell> cell : cells) {
          String family = cell.getValue().family();
          StoreFileWriter writer = writers.get(family);
          if (writer == null) {
            writer =
                new StoreFileWriter.Builder(
                        settings, CacheConfig.DISABLED, folder.path().getFileSystem(settings))
                    .withOutputDir(folder.resolve(family).path())
                    .withFileContext(new HFileContextBuilder().build())
                    .build();

            writers.put(family, writer);
          }
          writer.append(
              new KeyValue(
                  row.getKey(),
                  family.getBytes(UTF_8),
                  cell.getKey(),
                  now,
                  cell.getValue().value().getBytes(UTF_8)));
        }
      }
      for (StoreFileWriter writer : writers.values()) {
        writer.appendTrackedTimestampsToMetadata();
      }
    } finally {
      for (StoreFileWriter writer : writers.values()) {
        writer.close();
      }
    }
  }
}
