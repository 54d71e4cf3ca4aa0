package org.triptych.runner.history;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.Run;
import org.triptych.runner.results.Table;

/** How two runs differ: results and verdicts, and beside them the likely causes. */
public final class Diff {
  private static final int MOST_NAMED = 4;

  private final Run before;
  private final Run after;
  private final boolean sameData;
  private final List<Change> changes = new ArrayList<>();
  private final List<Change> changedVerdicts = new ArrayList<>();
  private final List<Change> lostTables = new ArrayList<>();
  private final List<Change> lostClaims = new ArrayList<>();
  private boolean unquoted;
  private int results;
  private int facts;
  private int tables;
  private int timedTables;
  private int verdicts;

  /** With {@code sameData}, a table that the two runs made from different data is only listed. */
  public Diff(Run before, Run after, boolean sameData) {
    this.before = before;
    this.after = after;
    this.sameData = sameData;
    Stream.concat(before.experiments().stream(), after.experiments().stream())
        .distinct()
        .forEach(this::compare);
    changes.addAll(Causes.between(before.provenance(), after.provenance()));
    changes.sort(Comparator.comparing(Change::kind));
  }

  private void compare(String name) {
    Optional<ExperimentRecord> first = before.provenance().experiment(name);
    Optional<ExperimentRecord> second = after.provenance().experiment(name);
    if (first.isEmpty() || second.isEmpty()) {
      changes.add(Change.skipped(name, "all tables", "only one run has this experiment"));
      return;
    }
    Map<String, TableSpec> specs = new LinkedHashMap<>();
    Stream.concat(first.get().tables().stream(), second.get().tables().stream())
        .forEach(spec -> specs.merge(spec.name(), spec, (a, b) -> b.timed() ? b : a));
    VerdictDiff.Tables seen =
        new VerdictDiff.Tables(new HashSet<>(), new HashSet<>(), new HashSet<>());
    specs.values().forEach(spec -> compare(first.get(), second.get(), spec, seen));
    VerdictDiff claims = new VerdictDiff(before, after, name, seen, unquoted);
    changes.addAll(claims.changes);
    changedVerdicts.addAll(claims.decisive);
    lostClaims.addAll(claims.lost);
    verdicts += claims.compared;
  }

  private void compare(
      ExperimentRecord first, ExperimentRecord second, TableSpec spec, VerdictDiff.Tables seen) {
    String name = first.name();
    Optional<ResultTable> a = table(before, first, spec);
    Optional<ResultTable> b = table(after, second, spec);
    Optional<String> otherData = otherData(first, second, spec);
    otherData.ifPresent(why -> seen.excluded().add(spec.name()));
    if (spec.optional() && (a.isEmpty() || b.isEmpty())) {
      return;
    }
    if (a.isEmpty() || b.isEmpty()) {
      Change lacking = Change.skipped(name, spec.name(), "a run lacks it");
      changes.add(lacking);
      if (a.isPresent() && !spec.timed()) {
        lostTables.add(lacking);
      }
      return;
    }
    if (otherData.isPresent()) {
      changes.add(Change.skipped(name, spec.name(), otherData.get()));
      return;
    }
    // An export lacks quoted text, so the other run is compared without it too.
    boolean exported =
        !a.get().columns().containsAll(spec.quoted())
            || !b.get().columns().containsAll(spec.quoted());
    unquoted |= exported;
    List<String> hidden = exported ? spec.quoted() : List.of();
    TableDiff found = new TableDiff(name, spec, a.get().without(hidden), b.get().without(hidden));
    changes.addAll(found.changes);
    if (spec.timed()) {
      seen.timed().add(spec.name());
      timedTables++;
    } else {
      seen.deterministic().add(spec.name());
      tables += found.compared > 0 ? 1 : 0;
      results += found.compared;
      facts += spec.name().equals(TableSpec.FACTS.name()) ? found.compared : 0;
    }
  }

  private static Optional<ResultTable> table(Run run, ExperimentRecord experiment, TableSpec spec) {
    return experiment.tables().stream().anyMatch(own -> own.name().equals(spec.name()))
        ? run.results(experiment.name(), spec.name())
        : Optional.empty();
  }

  /** A profile decides how much of the data is read, so the sizes that it sets count as data. */
  private Optional<String> otherData(
      ExperimentRecord first, ExperimentRecord second, TableSpec spec) {
    if (!sameData) {
      return Optional.empty();
    }
    List<String> inputs = first.inputs().getOrDefault(spec.name(), List.of());
    List<String> data =
        inputs.stream().filter(input -> !Causes.sameData(first, second, input)).toList();
    List<String> sizes =
        inputs.stream()
            .filter(
                input ->
                    before.provenance().profile() != after.provenance().profile()
                        && first.definition().parameter(input).paper() != null)
            .filter(
                input ->
                    !Objects.equals(
                        first.parameters().values().get(input),
                        second.parameters().values().get(input)))
            .toList();
    if (!data.isEmpty()) {
      return Optional.of("other data: " + String.join(", ", data));
    }
    return sizes.isEmpty()
        ? Optional.empty()
        : Optional.of("the profiles differ in " + String.join(", ", sizes));
  }

  public List<Change> changes() {
    return changes;
  }

  public Table table() {
    return new Table(Change.table(changes));
  }

  /** The changes that may explain the others. */
  public Table causes() {
    return new Table(
        Change.table(changes.stream().filter(change -> change.kind().isACause()).toList()));
  }

  public boolean drifted() {
    return changes.stream().anyMatch(Change::drift);
  }

  /** The changes of this kind. */
  public List<Change> changes(FailOn kind) {
    return kind == FailOn.DRIFT ? changes.stream().filter(Change::drift).toList() : changedVerdicts;
  }

  /** The claims, and for drift the deterministic tables, that the second run no longer has. */
  public List<Change> lost(FailOn kind) {
    return kind == FailOn.DRIFT
        ? Stream.concat(lostTables.stream(), lostClaims.stream()).toList()
        : lostClaims;
  }

  /**
   * Whether there is a change of this kind.
   *
   * @throws InputException if the runs have nothing in common that could have shown one
   */
  public boolean fails(FailOn kind) {
    if (nothingInCommon(kind)) {
      throw new InputException(conclusion(kind));
    }
    return !changes(kind).isEmpty();
  }

  /** Equal facts about the data say nothing of what was computed from it. */
  private boolean nothingInCommon(FailOn kind) {
    return changes(kind).isEmpty() && verdicts == 0 && (kind == FailOn.VERDICT || results == facts);
  }

  /** Whether there is drift, what was compared, and what was left out. */
  public String conclusion() {
    return conclusion(FailOn.DRIFT);
  }

  /** Whether there is a change of this kind, what was compared, and what was left out. */
  public String conclusion(FailOn kind) {
    if (nothingInCommon(kind)) {
      return "Nothing could be compared: runs "
          + before.id()
          + " and "
          + after.id()
          + " have no "
          + (kind == FailOn.DRIFT ? "result or " : "")
          + "verdict in common."
          + leftOut();
    }
    return (kind == FailOn.DRIFT
            ? drift() + (changedVerdicts.isEmpty() ? "" : " " + verdictChange())
            : verdictChange() + (drifted() ? " " + drift() : ""))
        + " Compared: "
        + count(results, "result")
        + " in "
        + count(tables, "deterministic table")
        + ", and "
        + count(verdicts, "verdict")
        + "."
        + leftOut();
  }

  private String drift() {
    int count = changes(FailOn.DRIFT).size();
    return count == 0
        ? "No drift."
        : count == 1
            ? "Drift: 1 deterministic result or verdict differs."
            : "Drift: " + count + " deterministic results or verdicts differ.";
  }

  private String verdictChange() {
    long all = changes.stream().filter(change -> change.kind() == Change.Kind.VERDICT).count();
    return (changedVerdicts.isEmpty() ? "No verdict" : count(changedVerdicts.size(), "verdict"))
        + " changed"
        + (all == changedVerdicts.size()
            ? "."
            : ", apart from "
                + (all - changedVerdicts.size())
                + " that noise or the number of nodes left undecided in one run.");
  }

  private String leftOut() {
    List<Change> skipped =
        changes.stream().filter(change -> change.kind() == Change.Kind.NOT_COMPARED).toList();
    List<String> parts =
        skipped.stream()
            .limit(MOST_NAMED)
            .map(change -> change.name() + " (" + change.note() + ")")
            .collect(Collectors.toCollection(ArrayList::new));
    if (skipped.size() > MOST_NAMED) {
      parts.add(skipped.size() - MOST_NAMED + " more");
    }
    if (timedTables > 0) {
      parts.add("the figures of " + count(timedTables, "timed table"));
    }
    return " Left out: " + (parts.isEmpty() ? "nothing" : String.join("; ", parts)) + ".";
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  @Override
  public String toString() {
    return conclusion();
  }
}
