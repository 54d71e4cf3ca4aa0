package org.triptych.formats;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the bundled data, and the outside data that some tests need. */
public final class TestData {
  private TestData() {}

  public static Path root() {
    return Path.of(System.getProperty("triptych.root"));
  }

  public static Path bundled(String file) {
    return root().resolve("data").resolve(file);
  }

  /** A file under {@code TRIPTYCH_DATA}; the test is skipped, and says so, where it is absent. */
  public static Path outside(String file) {
    Path path = Path.of(System.getenv().getOrDefault("TRIPTYCH_DATA", "no-data"), file);
    if (!Files.exists(path)) {
      System.err.println("Skipping a test: it needs " + file + " under TRIPTYCH_DATA");
    }
    assumeTrue(Files.exists(path), "needs " + file + " under TRIPTYCH_DATA");
    return path;
  }

  /** A file of independently computed answers, in the folder {@code expected} beside the data. */
  public static Source expected(String file) {
    return Source.of(outside("../expected/" + file));
  }

  /** The rows below the header of such a file. */
  public static List<Row> expectedRows(String file) {
    List<Row> rows = new ArrayList<>();
    try (TableReader table = new TableReader(expected(file))) {
      table.header(first -> true);
      table.forEach(rows::add);
    }
    return rows;
  }
}
