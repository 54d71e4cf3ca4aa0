package org.triptych.runner.history;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.triptych.runner.claims.Verdict;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;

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
    otherNodes = before.provenance().topology().nodes() != after.provenance().topology().nodes();
    Map<String, Map<String, String>> later = claims(after, tables);
    claims(before, tables)
        .forEach(
            (claim, first) -> {
              Map<String, String> second = later.remove(claim);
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

  private Map<String, Map<String, String>> claims(Run run, Tables tables) {
    Map<String, Map<String, String>> claims = new LinkedHashMap<>();
    (unquoted ? new Table(new Unquoted(run).claims()) : run.claims())
        .where("experiment", experiment).rows().stream()
            .filter(row -> !tables.excluded().contains(row.getOrDefault("table", "")))
            .forEach(
                row ->
                    claims.put(
                        (row.get("claim") + " " + row.getOrDefault("setting", "")).strip(), row));
    return claims;
  }

  private void compare(
      String claim, Map<String, String> first, Map<String, String> second, Tables tables) {
    String was = first.getOrDefault("verdict", "");
    String now = second.getOrDefault("verdict", "");
    String table = second.getOrDefault("table", "");
    boolean undecided = List.of(was, now).contains(Verdict.NOT_COMPARABLE.label());
    // Two runs that both lack a claim's table agree on nothing.
    if (!was.equals(now)
        || tables.deterministic().contains(table)
        || tables.timed().contains(table)) {
      compared++;
    }
    if (was.equals(now)) {
      return;
    }
    boolean noise = "noise".equals(first.get("reason")) || "noise".equals(second.get("reason"));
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
            noise
                ? "too noisy to decide in one run"
                : tables.timed().contains(table) ? "rests on timings" : "",
            counts && tables.deterministic().contains(table));
    changes.add(change);
    if (counts) {
      decisive.add(change);
    }
  }
}
