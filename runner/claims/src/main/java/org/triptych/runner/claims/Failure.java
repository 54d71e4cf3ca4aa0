package org.triptych.runner.claims;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.experiment.CommandStep;
import org.triptych.runner.experiment.Experiment;

/**
 * A step or a unit that gave no output.
 *
 * @param cause the one that failed: itself, or one that it comes after
 * @param printed the line in which that said what was wrong; an export lacks it
 */
public record Failure(String step, String cause, String why, @Nullable String printed) {
  private static final String PRINTED = "it printed: ";

  /** Whether a claim's note quotes what a step printed. */
  public static boolean quotesAStep(String note) {
    return note.startsWith(PRINTED);
  }

  /** The same failure, as that of a step which could not run for it. */
  public Failure stopping(String later) {
    return new Failure(later, cause, why, null);
  }

  public Failure unquoted() {
    return stopping(step);
  }

  /** Whether the experiment lets the other units count without it. */
  public boolean isAllowedBy(Experiment experiment) {
    return experiment.command(cause).filter(CommandStep::mayFail).isPresent();
  }

  Stream<String> notes() {
    return Stream.concat(
        Stream.of("the step " + cause + " failed: " + why),
        Stream.ofNullable(printed).map(line -> PRINTED + line));
  }
}
