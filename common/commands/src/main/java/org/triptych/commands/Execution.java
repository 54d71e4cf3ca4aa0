package org.triptych.commands;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.triptych.formats.InputException;
import org.triptych.system.ServiceException;
import picocli.CommandLine;

/** Runs a command line, and turns failures into messages and exit statuses. */
public final class Execution {
  public static final int FAILED = 1;
  private static final int WRONG_INPUT = 2;

  private Execution() {}

  /** Runs a command and returns its exit status. */
  public static int run(CommandLine commands, PrintWriter out, PrintWriter err, String... args) {
    CommandLine line =
        commands
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler(
                (wrong, arguments) -> {
                  err.println("triptych: " + wrong.getMessage());
                  CommandLine.UnmatchedArgumentException.printSuggestions(wrong, err);
                  err.println(
                      "See '"
                          + wrong.getCommandLine().getCommandSpec().qualifiedName()
                          + " --help'.");
                  return WRONG_INPUT;
                })
            .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, err));
    try {
      return line.execute(args);
    } catch (OutOfMemoryError e) {
      return outOfMemory(err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int outOfMemory(PrintWriter err) {
    err.println("triptych: out of memory; allow more, for example with TRIPTYCH_JAVA_OPTS=-Xmx8g");
    return FAILED;
  }

  private static int report(Exception failure, PrintWriter err) throws Exception {
    if (failure instanceof InterruptedException) {
      err.println("triptych: interrupted");
      return FAILED;
    }
    // Parallel streams and futures wrap what their threads throw.
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof OutOfMemoryError) {
        return outOfMemory(err);
      }
      if (cause instanceof InputException
          || cause instanceof ServiceException
          || cause instanceof IOException) {
        err.println("triptych: " + describe(cause));
        return cause instanceof InputException ? WRONG_INPUT : FAILED;
      }
    }
    throw failure;
  }

  private static String describe(Throwable failure) {
    if (failure instanceof FileSystemException problem && problem.getReason() == null) {
      String reason =
          problem instanceof AccessDeniedException
              ? "permission denied"
              : problem instanceof NoSuchFileException
                  ? "no such file or folder"
                  : "something is in the way";
      return problem.getMessage() + ": " + reason;
    }
    return String.valueOf(failure.getMessage());
  }
}
