package org.triptych.runner.run;

import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;

/** Says on standard error which step is under way. On a terminal, its clock keeps running. */
public final class Progress {
  private final PrintWriter err;
  private final boolean terminal = Boolean.getBoolean("triptych.terminal");
  private final Instant start = Instant.now();
  private String current = "";

  public Progress(PrintWriter err) {
    this.err = err;
  }

  void stage(String name) {
    done();
    current = name;
    err.print(line() + (terminal ? "" : "\n"));
    err.flush();
  }

  /**
   * On a terminal it takes the place of a line about the same subject. A log gets only the {@code
   * last}.
   */
  void update(String subject, String text, boolean last) {
    if (terminal && current.startsWith(subject + ":")) {
      current = text;
      tick();
    } else if (last) {
      stage(text);
    }
  }

  void tick() {
    if (terminal && !current.isEmpty()) {
      err.print("\r" + line());
      err.flush();
    }
  }

  void done() {
    if (terminal && !current.isEmpty()) {
      err.println();
    }
    current = "";
  }

  private String line() {
    Duration elapsed = Duration.between(start, Instant.now());
    return String.format(
        Locale.ROOT, "[%2d:%02d] %s", elapsed.toMinutes(), elapsed.toSecondsPart(), current);
  }
}
