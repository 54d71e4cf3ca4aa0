package org.triptych.runner.vagrant;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.triptych.system.Programs;

/** Where Vagrant and Docker print: into a log, or else on the terminal. */
public record Transcript(Optional<Path> log) {
  public static final Transcript TERMINAL = new Transcript(Optional.empty());

  private ProcessBuilder attached(ProcessBuilder program) {
    return log.isEmpty()
        ? program.inheritIO()
        : program
            .redirectInput(new File("/dev/null"))
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.get().toFile()));
  }

  int run(ProcessBuilder program) throws IOException, InterruptedException {
    return Programs.await(attached(program));
  }

  /** The same, to its end even after Ctrl-C. */
  int finish(ProcessBuilder program) throws IOException {
    return Programs.finish(attached(program));
  }

  /** For a message. */
  String place() {
    return log.map(file -> "in " + file).orElse("above");
  }
}
