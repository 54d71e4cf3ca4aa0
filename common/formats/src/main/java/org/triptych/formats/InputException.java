package org.triptych.formats;

/** Input that cannot be used. The message is written for the user and needs no stack trace. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** A fault on one line of a file. */
  public static InputException at(String file, long line, String problem) {
    return new InputException(file + ", line " + line + ": " + problem);
  }

  /** The same fault of one row, with the option that would skip such rows. */
  public InputException withAdvice(String option) {
    return new InputException(getMessage() + " (" + option + " leaves such rows out)");
  }

  /** Refuses a setting unless the condition holds. */
  public static void require(boolean condition, String problem) {
    if (!condition) {
      throw new InputException(problem);
    }
  }
}
