package org.triptych.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.triptych.system.Build;

/** A workflow step that runs a command of Triptych's, which needs a class path of its own. */
public final class Relay {
  private Relay() {}

  /** Arguments: a file with the checkout's path, the home, then the command. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path root = Path.of(Files.readString(Path.of(args[0])));
    ProcessBuilder command = new Build(root).command(List.of(args).subList(2, args.length));
    UserEnvironment.restore(command);
    command.environment().put("TRIPTYCH_HOME", Path.of(args[1]).toRealPath().toString());
    command.environment().remove("TRIPTYCH_DATA");
    int status = command.inheritIO().start().waitFor();
    if (status != 0) {
      throw new IllegalStateException("triptych ended with status " + status);
    }
  }
}
