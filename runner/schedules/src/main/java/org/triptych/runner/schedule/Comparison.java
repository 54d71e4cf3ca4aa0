package org.triptych.runner.schedule;

import com.google.common.base.Ascii;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.claims.HeadlineVerdict;
import org.triptych.runner.history.Change;
import org.triptych.runner.history.Diff;
import org.triptych.runner.history.FailOn;
import org.triptych.runner.results.Run;

/**
 * What changed between an earlier run and a slot's, and why, in a few sentences for people.
 *
 * @param with the slot or the baseline that it was compared with
 * @param what the changed headlines, claims and results, the weightiest first
 * @param why the causes, each after its kind and a colon; or a sentence that says there is none
 */
public record Comparison(String with, List<String> what, List<String> why) {
  /** Of each kind, so that many of one do not hide another. */
  private static final int MOST_LINES = 3;

  private static final int LONGEST_LINE = 400;

  static final String UNCHANGED =
      "data, parameters, code, environment, machine and claims are as they were";

  static Comparison of(String with, Run before, Run after, Diff diff) {
    List<ClaimMove> moves = ClaimMove.between(before, after);
    List<Change> results =
        diff.changes().stream().filter(change -> change.kind() == Change.Kind.RESULT).toList();
    List<Change> lost = diff.lost(FailOn.DRIFT);
    List<String> what =
        Stream.of(
                headlines(before, after),
                moves.stream().map(ClaimMove::describe),
                results.stream()
                    .map(
                        change ->
                            change.describe()
                                + (change.note().isEmpty() ? "" : " (" + change.note() + ")")),
                lost.stream().map(gone -> gone.name() + " is no longer among the results"))
            .flatMap(lines -> brief(lines.toList()))
            .toList();
    List<String> why = causes(what.isEmpty() ? diff.changes() : explaining(diff, results, moves));
    if (why.isEmpty() && !what.isEmpty()) {
      why =
          List.of(
              UNCHANGED
                  + (results.isEmpty()
                          && lost.isEmpty()
                          && moves.stream().allMatch(ClaimMove::timed)
                      ? ", so a timing varied"
                      : ", so a step has no fixed seed, or reads what no run records, such as the"
                          + " clock, a variable or a file whose path it computes"));
    }
    return new Comparison(with, what, why);
  }

  private static Stream<String> headlines(Run before, Run after) {
    Map<List<String>, HeadlineVerdict> earlier =
        before.verdicts().headlines().stream()
            .collect(Collectors.toMap(Comparison::key, each -> each, (one, other) -> one));
    return after.verdicts().headlines().stream()
        .flatMap(
            now ->
                Stream.ofNullable(earlier.get(key(now)))
                    .filter(was -> was.verdict() != now.verdict())
                    .map(
                        was ->
                            "the headline \""
                                + now.statement()
                                + "\" was "
                                + was.verdict().label()
                                + ", and is now "
                                + now.verdict().label()));
  }

  private static List<String> key(HeadlineVerdict headline) {
    return List.of(headline.experiment(), headline.id(), headline.setting());
  }

  /**
   * Leaves out what cannot have had an effect: changes in an experiment whose results are the same,
   * and edits of code and data where a claim was edited and no figure differs.
   */
  private static List<Change> explaining(Diff diff, List<Change> results, List<ClaimMove> moves) {
    Set<String> measuredOtherwise =
        Stream.concat(
                results.stream().map(Change::experiment),
                moves.stream()
                    .filter(move -> move.timed() && move.moved())
                    .map(move -> move.after().origin().experiment()))
            .collect(Collectors.toSet());
    Set<String> judgedOtherwise =
        Stream.concat(
                moves.stream().map(move -> move.after().origin().experiment()),
                diff.lost(FailOn.DRIFT).stream().map(Change::experiment))
            .collect(Collectors.toSet());
    Set<String> edited =
        diff.changes().stream()
            .filter(change -> change.kind() == Change.Kind.CLAIM)
            .map(Change::experiment)
            .collect(Collectors.toSet());
    Set<String> unexplained =
        Sets.union(measuredOtherwise, Sets.difference(judgedOtherwise, edited));
    return diff.changes().stream()
        .filter(
            change ->
                switch (change.kind()) {
                  case CLAIM -> true;
                  // A claim's conditions read these.
                  case PARAMETER ->
                      measuredOtherwise.contains(change.experiment())
                          || judgedOtherwise.contains(change.experiment());
                  default ->
                      change.experiment().isEmpty()
                          ? !unexplained.isEmpty()
                          : unexplained.contains(change.experiment());
                })
        .toList();
  }

  /** The causes among these changes, in words. */
  static List<String> causes(List<Change> changes) {
    return Stream.of(Change.Kind.values())
        .filter(Change.Kind::isACause)
        .flatMap(
            kind ->
                brief(
                    changes.stream()
                        .filter(change -> change.kind() == kind)
                        .map(change -> kind.label() + ": " + change.describe())
                        .toList()))
        .toList();
  }

  private static Stream<String> brief(List<String> lines) {
    return Stream.concat(
        lines.stream().limit(MOST_LINES).map(line -> Ascii.truncate(line, LONGEST_LINE, "...")),
        lines.size() > MOST_LINES
            ? Stream.of("and " + (lines.size() - MOST_LINES) + " more")
            : Stream.empty());
  }
}
