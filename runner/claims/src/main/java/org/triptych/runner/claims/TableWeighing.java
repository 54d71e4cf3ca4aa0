package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.triptych.runner.comparison.Comparison;
import org.triptych.runner.comparison.Outcome;
import org.triptych.runner.comparison.Tally;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Published;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.experiment.TableSpec;

/** Weighs a whole table of ours against the printed one. */
record TableWeighing(TableSpec spec, List<Comparison.Entry> entries, List<String> remarks) {
  private static final double UNLIKELY = 0.05;

  /** A table of means is checked by its samples, as far as they go. */
  static TableWeighing of(Experiment experiment, TableSpec spec, StepTables tables) {
    Published paper = requireNonNull(spec.published());
    Comparison own = new Comparison(paper.layout(), tables.table(spec), paper.pairing(spec));
    List<Comparison.Entry> sampled =
        Optional.ofNullable(spec.samples())
            .map(experiment::table)
            .map(
                samples ->
                    new Comparison(paper.layout(), tables.table(samples), paper.pairing(samples))
                        .entries())
            .orElse(own.entries());
    return new TableWeighing(
        spec,
        IntStream.range(0, sampled.size())
            .mapToObj(
                at ->
                    (sampled.get(at).figure().outcome() == Outcome.MISSING
                                && !sampled.get(at).failed()
                            ? own.entries()
                            : sampled)
                        .get(at))
            .toList(),
        spec.quoted().isEmpty() ? own.remarks() : List.of());
  }

  /**
   * A hint on a missing figure may quote a label of ours, which a table of others' text must not.
   */
  Tally tally() {
    return new Tally(
        entries.stream()
            .map(Comparison.Entry::figure)
            .map(
                figure ->
                    figure.outcome() == Outcome.MISSING && !spec.quoted().isEmpty()
                        ? figure.withHint("")
                        : figure)
            .toList());
  }

  /** Its first note has the counts. */
  Ruling ruling(Claim claim, Optional<Ruling> obstacle) {
    Ruling ruling = obstacle.orElseGet(() -> decide(claim));
    return new Ruling(ruling.verdict(), ruling.reason(), List.of(tally().summary()))
        .noting(ruling.notes().stream())
        .noting(remarks.stream().map(remark -> remark.replaceFirst("\\.$", "")));
  }

  private Ruling decide(Claim claim) {
    List<Comparison.Entry> failing =
        entries.stream()
            .filter(entry -> entry.figure().fails(claim.expect().worstAllowed()))
            .toList();
    List<Comparison.Entry> differing =
        failing.stream().filter(entry -> entry.figure().outcome() != Outcome.MISSING).toList();
    String limit = "must be " + claim.expect().describe() + ": " + claim.why();
    if (differing.stream().anyMatch(isBeyondNoise())) {
      return Ruling.decided(Verdict.NOT_REPRODUCED, limit);
    }
    if (failing.size() > differing.size()) {
      return failing.stream().anyMatch(Comparison.Entry::failed)
          ? Ruling.undecided(Reason.FAILED, "the code gave no figure for some cells")
          : Ruling.undecided(
              Reason.SETTINGS,
              "the table "
                  + spec.name()
                  + " lacks figures that the paper prints; if it has them under other labels, give"
                  + " those under rename: in published");
    }
    if (!differing.isEmpty()) {
      return Ruling.undecided(
          Reason.NOISE,
          "noise could explain the differences; "
              + (differing.stream().anyMatch(entry -> entry.samples() < 5)
                  ? "take 5 repeats or more, and name their column with repeats: in the table "
                      + spec.name()
                  : claim.expect().worstAllowed().compareTo(Outcome.WITHIN_NOISE) < 0
                      ? "figures that vary from run to run need as_printed: within-noise"
                      : "one figure in twenty lies outside its interval by chance, so more repeats"
                          + " would have to decide it"));
    }
    return claim.searched()
        ? Ruling.undecided(Reason.SETTINGS, Weighing.SEARCHED)
        : Ruling.decided(Verdict.REPRODUCED, limit);
  }

  /**
   * Of many figures that vary, some lie far off by chance, so each must be as much less likely
   * (Bonferroni).
   */
  private Predicate<Comparison.Entry> isBeyondNoise() {
    long sampled = entries.stream().filter(entry -> entry.samples() > 1).count();
    boolean varies = spec.timed() || spec.repeats() != null || spec.samples() != null;
    return entry -> entry.samples() > 1 ? entry.chance() < UNLIKELY / sampled : !varies;
  }
}
