package org.triptych.runner.schedule;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.triptych.runner.history.Change;
import org.triptych.runner.run.Reproduction;

/**
 * One attempt at one slot of a schedule. It outlives its run, which may be pruned, and is what a
 * notice holds.
 *
 * @param summary of a failure or of a change from the baseline; first, so that a notice opens with
 *     it
 * @param action Oozie's id of the coordinator action
 * @param due the slot's own time
 * @param baseline the run that it was compared with; unknown before format 3
 * @param verdicts how many claims got each
 * @param drifted how many results differ from the baseline's
 * @param drift the first of those, with the likely causes
 * @param previous how it compares with the last run before it
 */
public record Slot(
    @Nullable Summary summary,
    int format,
    String schedule,
    int slot,
    int attempt,
    String action,
    String due,
    String started,
    String run,
    Outcome outcome,
    String note,
    @Nullable String baseline,
    Map<String, Integer> verdicts,
    int drifted,
    List<Change> drift,
    List<Headline> headlines,
    List<Measured> figures,
    @Nullable Comparison previous) {
  static final int FORMAT = 3;

  public Slot {
    // Format 1 has no count, but lists them all.
    drifted = Math.max(drifted, (int) drift.stream().filter(Change::drift).count());
  }

  /** How a slot ended. */
  public enum Outcome {
    RUNNING,
    BASELINE,
    SAME,
    DRIFT,
    /** A verdict differs from the baseline's. */
    VERDICT,
    FAILED,
    /** The services stopped under it, and another attempt follows. */
    INTERRUPTED;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }

    /** Whether the slot's run gave results. */
    boolean hasResults() {
      return this != RUNNING && this != FAILED && this != INTERRUPTED;
    }
  }

  /** What happened, in three lines. */
  public record Summary(String what, String when, String why) {}

  /** The verdict on one of the paper's main findings, or on a claim if it names none. */
  public record Headline(String name, String statement, String verdict) {}

  /**
   * A claim's measured value, with the ends of its interval and of what the claim allows, where it
   * has them.
   */
  public record Measured(
      String name,
      String data,
      double value,
      @Nullable Double low,
      @Nullable Double high,
      @Nullable Double lowestAllowed,
      @Nullable Double highestAllowed,
      boolean timed,
      boolean drifted) {}

  /** What a slot's run gave. */
  record Results(
      @Nullable String baseline,
      Map<String, Integer> verdicts,
      int drifted,
      List<Change> drift,
      List<Headline> headlines,
      List<Measured> figures,
      @Nullable Comparison previous) {
    static final Results NONE =
        new Results(null, Map.of(), 0, List.of(), List.of(), List.of(), null);
  }

  /** An attempt that starts now. An empty {@code due} means now too. */
  static Slot starting(String schedule, int slot, int attempt, String action, String due) {
    String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    return new Slot(
        null,
        FORMAT,
        schedule,
        slot,
        attempt,
        action,
        due.isEmpty() ? now : due,
        now,
        Reproduction.newId(),
        Outcome.RUNNING,
        "",
        null,
        Map.of(),
        0,
        List.of(),
        List.of(),
        List.of(),
        null);
  }

  Slot ended(Outcome how, String why) {
    return ended(how, why, null, Results.NONE);
  }

  Slot ended(Outcome how, String why, @Nullable Summary brief, Results results) {
    return new Slot(
        brief,
        FORMAT,
        schedule,
        slot,
        attempt,
        action,
        due,
        started,
        run,
        how,
        why,
        results.baseline,
        results.verdicts,
        results.drifted,
        results.drift,
        results.headlines,
        results.figures,
        results.previous);
  }

  Slot noting(String more) {
    return ended(
        outcome,
        (note + " " + more).strip(),
        summary,
        new Results(baseline, verdicts, drifted, drift, headlines, figures, previous));
  }

  /** As in {@code slot 3} or {@code slot 3, attempt 2}. */
  String label() {
    return "slot " + slot + (attempt == 1 ? "" : ", attempt " + attempt);
  }
}
