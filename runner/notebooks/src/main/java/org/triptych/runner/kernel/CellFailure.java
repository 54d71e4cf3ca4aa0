package org.triptych.runner.kernel;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.InputException;

/** Why a cell did not reach its end. The message is all that the notebook shows. */
final class CellFailure extends Exception {
  private static final long serialVersionUID = 1L;
  private static final int MOST_FRAMES = 20;

  final String kind;

  CellFailure(String kind, String message) {
    super(message);
    this.kind = kind;
  }

  static CellFailure interrupted(boolean ended) {
    return new CellFailure(
        "Interrupted",
        ended
            ? "the cell was stopped. Its variables and those of earlier cells are kept."
            : "the cell could not be ended, and goes on in the background until you restart the"
                + " kernel.");
  }

  /** With the calls that led from the cell to it, unless its message was written for users. */
  static CellFailure of(Throwable thrown) {
    return thrown instanceof InputException
        ? new CellFailure("Error", String.valueOf(thrown.getMessage()))
        : new CellFailure(
            thrown.getClass().getName(),
            thrown.getMessage()
                + Stream.of(thrown.getStackTrace())
                    .takeWhile(frame -> !frame.getClassName().startsWith("REPL."))
                    .limit(MOST_FRAMES)
                    .map(frame -> "\n  at " + frame)
                    .collect(Collectors.joining())
                + (thrown.getCause() == null ? "" : "\nCaused by " + thrown.getCause()));
  }
}
