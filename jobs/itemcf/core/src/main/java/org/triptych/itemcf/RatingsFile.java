package org.triptych.itemcf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.AtomicFile;
import org.triptych.formats.ResultTable;

/** Writes ratings as CSV that {@link RatingsLoader} reads back the same. */
public final class RatingsFile {
  private RatingsFile() {}

  /** The columns are user and item, then rating and time where they are wanted. */
  public static void write(Ratings ratings, boolean rated, boolean timed, Path file)
      throws IOException {
    AtomicFile.write(
        file,
        partial -> {
          try (CSVPrinter out = new CSVPrinter(Files.newBufferedWriter(partial), ResultTable.CSV)) {
            out.printRecord(row("user", "item", rated ? "rating" : null, timed ? "time" : null));
            for (int user = 0; user < ratings.users().size(); user++) {
              History history = ratings.histories().get(user);
              for (int at = 0; at < history.size(); at++) {
                out.printRecord(
                    row(
                        ratings.users().get(user),
                        ratings.items().get(history.items()[at]),
                        rated ? Ratings.text(history.values()[at]) : null,
                        timed ? Long.toString(history.time(at)) : null));
              }
            }
          }
        });
  }

  private static Stream<String> row(@Nullable String... cells) {
    return Arrays.stream(cells).filter(Objects::nonNull);
  }
}
