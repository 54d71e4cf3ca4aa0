package org.triptych.steps;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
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

  private long skipped;

  public Source open(Location file) {
    Source source = file.source().encodedAs(encoding);
    return badRows == BadRows.REFUSE
        ? source
        : source.onBadRows(
            fault -> {
              skipped++;
              System.err.println("Skipped " + fault.getMessage());
            });
  }

  /** Adds the count to a table of facts. */
  public void addSkippedTo(ResultTable facts) {
    facts.add("skipped_rows", skipped);
  }
}
