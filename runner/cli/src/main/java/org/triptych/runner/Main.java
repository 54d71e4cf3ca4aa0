package org.triptych.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.triptych.commands.Execution;
import org.triptych.runner.cli.TriptychCommand;

/** The entry point. */
public final class Main {

  private static final int PIPE = 0x1000;
  private static final int SOCKET = 0xC000;

  private Main() {}

  public static void main(String[] args) {
    PrintWriter out =
        new PrintWriter(
            new BufferedWriter(
                new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8)));
    PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
    int status = run(out, err, args);
    if (out.checkError() && !printsIntoAPipe()) {
      err.println("triptych: the output could not be written; is the disk full?");
      status = Execution.FAILED;
    }
    System.exit(status);
  }

  /** A reader such as {@code head} may close its pipe early, which is no failure. */
  private static boolean printsIntoAPipe() {
    try {
      int kind = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & 0xF000;
      return kind == PIPE || kind == SOCKET;
    } catch (IOException closed) {
      return false;
    }
  }

  /** Runs a command and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    return Execution.run(TriptychCommand.commandLine(args), out, err, args);
  }
}
