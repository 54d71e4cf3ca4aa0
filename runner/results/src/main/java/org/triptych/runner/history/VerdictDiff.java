package org.triptych.runner.history;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.results.Run;

/** Compares the verdicts that two runs gave one experiment's claims. */
final class VerdictDiff {
  final List<Change> changes = new ArrayList<>();

  /** The changes that {@link FailOn#VERDICT} fails on. */
  final List<Change> decisive = new ArrayList<>();

  /** The claims that only the earlier run has. */
  final List<Change> lost = new ArrayList<>();

  int compared;

  private final String experiment;
  private final boolean otherNodes;
  private final boolean otherRules;
  private final boolean unquoted;

  /**
   * An experiment's tables, by what became of them.
   *
   * @param deterministic those that were compared figure by figure
   * @param excluded those whose claims are not to be compared
   */
  record Tables(Set<String> deterministic, Set<String> timed, Set<String> excluded) {}

  /** With {@code unquoted}, claims are named as in an export. */
  VerdictDiff(Run before, Run after, String experiment, Tables tables, boolean unquoted) {
    this.unquoted = unquoted;
    this.experiment = experiment;
    otherNodes =
        before.provenance().topologyOf(experiment).nodes()
            != after.provenance().topologyOf(experiment).nodes();
    otherRules = before.provenance().judged().rules() != after.provenance().judged().rules();
    Map<String, Judgement> later = claims(after, tables);
    claims(before, tables)
        .forEach(
            (claim, first) -> {
              Judgement second = later.remove(claim);
              if (second == null) {
                lost.add(Change.skipped(experiment, claim, "only the first run has this claim"));
              } else {
                compare(claim, first, second, tables);
              }
            });
    changes.addAll(lost);
    later
        .keySet()
        .forEach(
            claim ->
                changes.add(
                    Change.skipped(experiment, claim, "only the second run has this claim")));
  }

  private Map<String, Judgement> claims(Run run, Tables tables) {
    Map<String, Judgement> claims = new LinkedHashMap<>();
    (unquoted ? new Unquoted(run).verdicts() : run.verdicts())
        .of(experiment).claims().stream()
            .filter(claim -> !tables.excluded().contains(claim.table()))
            .forEach(
                claim -> claims.put((claim.id() + " " + claim.origin().setting()).strip(), claim));
    return claims;
  }

  private void compare(String claim, Judgement first, Judgement second, Tables tables) {
    String was = first.verdict().label();
    String now = second.verdict().label();
    String table = second.table();
    boolean undecided =
        first.verdict() == Verdict.NOT_COMPARABLE || second.verdict() == Verdict.NOT_COMPARABLE;
    // Two runs that both lack a claim's table agree on nothing.
    if (!was.equals(now)
        || tables.deterministic().contains(table)
        || tables.timed().contains(table)) {
      compared++;
    }
    if (was.equals(now)) {
      return;
    }
    // Under an edited margin, it is the edit that left the claim undecided.
    boolean noise =
        List.of(first.reason(), second.reason()).contains(Optional.of(Reason.NOISE))
            && limits(first).equals(limits(second));
    boolean counts = !noise && !(otherNodes && undecided);
    Change change =
        new Change(
            Change.Kind.VERDICT,
            experiment,
            claim,
            "",
            "",
            was,
            now,
            otherRules
                ? "judged by different rules; 'triptych runs judge' applies today's to the older"
                    + " run"
                : noise
                    ? "too noisy to decide in one run"
                    : tables.timed().contains(table) ? "rests on timings" : "",
            counts && !otherRules && tables.deterministic().contains(table));
    changes.add(change);
    if (counts) {
      decisive.add(change);
    }
  }

  private static List<Double> limits(Judgement claim) {
    return claim.allowed().stream()
        .flatMap(ends -> ends.finiteEnds().stream())
        .map(BigDecimal::doubleValue)
        .toList();
  }
}
