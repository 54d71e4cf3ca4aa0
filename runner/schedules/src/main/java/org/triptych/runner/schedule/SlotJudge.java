package org.triptych.runner.schedule;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;
import org.triptych.runner.history.Causes;
import org.triptych.runner.history.Change;
import org.triptych.runner.history.Diff;
import org.triptych.runner.history.FailOn;
import org.triptych.runner.history.Runs;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;

/** Gives a slot its outcome, from its run and the schedule's baseline. */
final class SlotJudge {
  /** Of each kind. A slot's record stays for long, and 'runs diff' lists them all. */
  private static final int MOST_CHANGES = 100;

  private final Schedules schedules;
  private final Schedule schedule;
  private final Runs runs;
  private final Slot slot;
  private final Masking masking;

  /** The slot as it ended, and whether the operator is to be told. */
  record Judged(Slot slot, boolean trouble) {}

  private record EarlierRun(String label, Run run) {}

  SlotJudge(Schedules schedules, Slot slot) throws IOException {
    this.schedules = schedules;
    this.slot = slot;
    // Read now, since the baseline may have changed while the slot ran.
    schedule = schedules.get(slot.schedule());
    runs = new Runs(schedules.installation());
    masking = new Masking(System.getenv());
  }

  /** Whatever goes wrong is a failure, since silence would mean that all is well. */
  Judged judge() {
    try {
      Optional<Run> run = runs.withId(slot.run());
      if (run.isEmpty()) {
        return failed(lastWords(), "the run did not start");
      }
      return run.get().provenance().status() == Provenance.Status.DONE
          ? compare(run.get())
          : failed(
              Objects.requireNonNullElse(
                  run.get().provenance().failure(), "the run was stopped before its end"),
              changesBefore(run.get()));
    } catch (IOException | RuntimeException e) {
      return failed(
          Objects.requireNonNullElse(e.getMessage(), e.toString()),
          "the run could not be compared with the baseline; 'triptych schedule baseline "
              + schedule.name()
              + " latest' chooses another");
    }
  }

  Judged failed(String failure, String why) {
    // It may quote what a step printed.
    String what = masking.apply(failure);
    Slot.Summary summary = new Slot.Summary("Failed: " + what, when(), why);
    return new Judged(slot.ended(Slot.Outcome.FAILED, what, summary, Slot.Results.NONE), true);
  }

  private String lastWords() throws IOException {
    Path log = schedules.file(slot, ".log");
    return (Files.exists(log) ? new String(Files.readAllBytes(log), UTF_8) : "")
        .lines()
        .filter(line -> line.startsWith("triptych: "))
        .findFirst()
        .orElse("the run did not start");
  }

  private String changesBefore(Run failed) throws IOException {
    Optional<EarlierRun> earlier = earlierRun();
    if (earlier.isEmpty()) {
      return "no earlier run shows what has changed";
    }
    List<String> causes =
        Comparison.causes(Causes.between(earlier.get().run().provenance(), failed.provenance()));
    return (causes.isEmpty()
            ? Comparison.UNCHANGED + " in "
            : String.join("; ", causes) + "; compared with ")
        + earlier.get().label();
  }

  private Judged compare(Run run) throws IOException {
    String id = schedule.baseline();
    if (id == null) {
      schedules.update(schedule.name(), stored -> stored.withBaseline(run.id()));
    }
    if (id == null || id.equals(run.id())) {
      Slot.Results results = results(run, run, List.of(), null);
      return new Judged(slot.ended(Slot.Outcome.BASELINE, "", null, results), false);
    }
    Run baseline =
        runs.withId(id)
            .orElseThrow(() -> new InputException("the baseline, run " + id + ", is gone"));
    Baselines.requireSameExperiments(baseline, run.experiments());
    Diff diff = new Diff(baseline, run, false);
    FailOn failOn = schedule.failOn();
    boolean trouble = diff.fails(failOn) || !diff.lost(failOn).isEmpty();
    Slot.Outcome outcome = outcome(diff);
    Comparison previous =
        earlierRun()
            .map(
                last ->
                    Comparison.of(last.label(), last.run(), run, new Diff(last.run(), run, false)))
            .orElse(null);
    if (outcome == Slot.Outcome.SAME) {
      Slot.Results results = results(run, baseline, List.of(), previous);
      return new Judged(slot.ended(outcome, diff.conclusion(failOn), null, results), false);
    }
    Comparison change = Comparison.of("the baseline", baseline, run, diff);
    Slot.Summary summary =
        new Slot.Summary(
            "Unlike in the baseline, " + String.join("; ", change.what()),
            when() + firstSeen(previous),
            String.join("; ", change.why()));
    String note =
        (diff.lost(FailOn.DRIFT).isEmpty() ? "" : "Results of the baseline are missing. ")
            + diff.conclusion(failOn);
    return new Judged(
        slot.ended(outcome, note, summary, results(run, baseline, diff.changes(), previous)),
        trouble);
  }

  /** Where both kinds of change are found, the one that the schedule fails on names the outcome. */
  private Slot.Outcome outcome(Diff diff) {
    return Stream.of(schedule.failOn(), FailOn.DRIFT, FailOn.VERDICT)
        .filter(kind -> !diff.changes(kind).isEmpty() || !diff.lost(kind).isEmpty())
        .findFirst()
        .map(kind -> kind == FailOn.DRIFT ? Slot.Outcome.DRIFT : Slot.Outcome.VERDICT)
        .orElse(Slot.Outcome.SAME);
  }

  private static Slot.Results results(
      Run run, Run baseline, List<Change> changes, @Nullable Comparison previous) {
    return new Slot.Results(
        baseline.id(),
        SlotResults.verdicts(run),
        (int) changes.stream().filter(Change::drift).count(),
        Stream.of(Change.Kind.values())
            .filter(kind -> kind != Change.Kind.TIMING)
            .flatMap(
                kind ->
                    changes.stream().filter(change -> change.kind() == kind).limit(MOST_CHANGES))
            .toList(),
        SlotResults.headlines(run),
        SlotResults.figures(run, baseline),
        previous);
  }

  private String when() {
    return "Schedule " + schedule.name() + ", " + slot.label() + ", started " + slot.started();
  }

  /** A change is reported until it is accepted, so a notice says whether it is news. */
  private String firstSeen(@Nullable Comparison previous) throws IOException {
    if (previous == null || !previous.what().isEmpty()) {
      return "";
    }
    return slotsWithResults().stream()
        .filter(earlier -> earlier.previous() != null && !earlier.previous().what().isEmpty())
        .findFirst()
        .map(first -> "; unchanged since " + first.label() + ", started " + first.started())
        .orElse("");
  }

  /** The newest first. */
  private List<Slot> slotsWithResults() throws IOException {
    return Lists.reverse(schedules.slots(schedule.name())).stream()
        .filter(earlier -> earlier.outcome().hasResults())
        .toList();
  }

  /** The run of the last slot that gave results, or the baseline if that has been pruned. */
  private Optional<EarlierRun> earlierRun() throws IOException {
    return slotsWithResults().stream()
        .findFirst()
        .flatMap(last -> runs.withId(last.run()).map(run -> new EarlierRun(last.label(), run)))
        .or(
            () ->
                Optional.ofNullable(schedule.baseline())
                    .flatMap(runs::withId)
                    .map(run -> new EarlierRun("the baseline", run)));
  }
}
