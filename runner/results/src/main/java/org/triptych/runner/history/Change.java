package org.triptych.runner.history;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.ResultTable;

/**
 * One difference between two runs.
 *
 * @param subject the table, claim or setting
 * @param drift whether a deterministic result differs
 */
public record Change(
    Kind kind,
    String experiment,
    String subject,
    String row,
    String column,
    String before,
    String after,
    String note,
    boolean drift) {
  /** What differs. */
  public enum Kind {
    RESULT,
    VERDICT,
    TIMING,
    DATA,
    PARAMETER,
    CODE,
    /** The programs and packages that the code runs on. */
    ENVIRONMENT,
    MACHINE,
    /** What a claim says or allows, or the paper's figures. */
    CLAIM,
    NOT_COMPARED;

    /** Whether it can explain the changes of the other kinds. */
    public boolean isACause() {
      return this != RESULT && this != VERDICT && this != TIMING && this != NOT_COMPARED;
    }

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  static Change of(Kind kind, String experiment, String subject, String before, String after) {
    return new Change(kind, experiment, subject, "", "", before, after, "", false);
  }

  static Change skipped(String experiment, String subject, String why) {
    return new Change(Kind.NOT_COMPARED, experiment, subject, "", "", "", "", why, false);
  }

  /** What differs, down to its row and column. */
  public String name() {
    return Stream.of(experiment, subject, row.isEmpty() ? "" : "[" + row + "]", column)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" "));
  }

  /** The change in words. */
  public String describe() {
    return name()
        + " was "
        + (before.isEmpty() ? "not there" : before)
        + ", and is now "
        + (after.isEmpty() ? "gone" : after);
  }

  public static ResultTable table(List<Change> changes) {
    ResultTable table =
        new ResultTable(
            "kind", "experiment", "subject", "row", "column", "before", "after", "note", "drift");
    changes.forEach(
        change ->
            table.add(
                change.kind.label(),
                change.experiment,
                change.subject,
                change.row,
                change.column,
                change.before,
                change.after,
                change.note,
                change.drift ? "yes" : "no"));
    return table;
  }
}
