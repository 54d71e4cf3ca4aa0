package org.triptych.steps;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.Lines;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import picocli.CommandLine.Option;

/** How a step reads a file that comes from the user. */
public final class UsersFile {
  private enum BadRows {
    REFUSE,
    SKIP
  }

  @Option(names = "--file-encoding")
  private Charset encoding = UTF_8;

  @Option(names = "--bad-rows")
  private BadRows badRows = BadRows.REFUSE;

  @Option(names = "--columns-file")
  private String columnsFile = "";

  private long skipped;

  /** {@code usualNames} say which file to take from a zip archive that has several. */
  public Source open(Location file, List<String> usualNames) {
    List<String> columns =
        columnsFile.isEmpty()
            ? List.of()
            : Lines.all(new Location(columnsFile).source()).stream()
                .filter(line -> !line.equals("usual"))
                .flatMap(line -> Stream.of(line.split(",", -1)))
                .toList();
    return file.source()
        .encodedAs(encoding)
        .onBadRows(this::badRow)
        .withColumns(columns)
        .onNotes(System.err::println)
        .unzipped(usualNames);
  }

  private void badRow(InputException fault) {
    if (badRows == BadRows.REFUSE) {
      throw fault.withAdvice("--set bad_rows=skip");
    }
    skipped++;
    System.err.println("Skipped " + fault.getMessage());
  }

  /** Adds the count to a table of facts. */
  public void addSkippedTo(ResultTable facts) {
    facts.add("skipped_rows", skipped);
  }
}
