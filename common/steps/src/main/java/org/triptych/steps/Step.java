package org.triptych.steps;

import org.apache.hadoop.fs.FSError;
import org.triptych.formats.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** A workflow step: it reads its arguments, and writes only into the folder that it is given. */
public abstract class Step {
  @Option(names = "--out", required = true)
  protected Location out;

  /** Does the work; any exception fails the step. */
  protected abstract void run() throws Exception;

  /** Runs the step. A failure's message is its real cause, which is all that the caller sees. */
  public final void execute(String... arguments) {
    try {
      new CommandLine(this)
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .registerConverter(Location.class, Location::new)
          .parseArgs(arguments);
      run();
    } catch (Exception | OutOfMemoryError | LinkageError | FSError e) {
      throw new IllegalStateException(describe(e), e);
    }
  }

  private static String describe(Throwable failure) {
    Throwable cause = failure;
    while (!(cause instanceof InputException) && cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof OutOfMemoryError) {
      return "it ran out of memory; raise --set step_memory_mb";
    }
    return cause instanceof InputException ? String.valueOf(cause.getMessage()) : cause.toString();
  }
}
