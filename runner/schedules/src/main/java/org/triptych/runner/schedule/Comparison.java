package org.triptych.runner.schedule;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.history.Change;
import org.triptych.runner.history.Diff;
import org.triptych.runner.history.FailOn;
import org.triptych.runner.results.Run;

/**
 * What changed between an earlier run and a slot's, and why, in a few sentences for people.
 *
 * @param with the slot or the baseline that it was compared with
 * @param what the changed headlines, verdicts and results, the weightiest first
 * @param why the changes in data, parameters, code and machine, each after its kind and a colon
 */
public record Comparison(String with, List<String> what, List<String> why) {
  private static final int MOST_LINES = 5;
  private static final int LONGEST_LINE = 240;
  private static final List<Change.Kind> CAUSES =
      List.of(Change.Kind.DATA, Change.Kind.PARAMETER, Change.Kind.CODE, Change.Kind.MACHINE);

  static Comparison of(String with, Run before, Run after, Diff diff) {
    Map<String, String> earlier =
        SlotResults.headlines(before).stream()
            .collect(Collectors.toMap(Slot.Headline::name, Slot.Headline::verdict, (a, b) -> a));
    List<String> what = new ArrayList<>();
    for (Slot.Headline now : SlotResults.headlines(after)) {
      String was = earlier.getOrDefault(now.name(), now.verdict());
      if (!was.equals(now.verdict())) {
        what.add("\"" + now.statement() + "\" was " + was + ", and is now " + now.verdict());
      }
    }
    Stream.of(Change.Kind.VERDICT, Change.Kind.RESULT)
        .flatMap(kind -> diff.changes().stream().filter(change -> change.kind() == kind))
        .forEach(
            change ->
                what.add(
                    (change.kind() == Change.Kind.VERDICT ? "the claim " : "")
                        + change.describe()
                        + (change.note().isEmpty() ? "" : " (" + change.note() + ")")));
    diff.lost(FailOn.DRIFT)
        .forEach(lost -> what.add(lost.name() + " is no longer among the results"));
    return new Comparison(with, brief(what), causes(diff.changes()));
  }

  /** The causes among these changes, in words. */
  static List<String> causes(List<Change> changes) {
    return brief(
        changes.stream()
            .filter(change -> CAUSES.contains(change.kind()))
            .sorted(Comparator.comparingInt(change -> CAUSES.indexOf(change.kind())))
            .map(change -> change.kind().name().toLowerCase(Locale.ROOT) + ": " + change.describe())
            .toList());
  }

  private static List<String> brief(List<String> lines) {
    return Stream.concat(
            lines.stream().limit(MOST_LINES).map(line -> Ascii.truncate(line, LONGEST_LINE, "...")),
            lines.size() > MOST_LINES
                ? Stream.of("and " + (lines.size() - MOST_LINES) + " more")
                : Stream.empty())
        .toList();
  }

  /** The causes, or that none is known. */
  List<String> explanation() {
    return why.isEmpty()
        ? List.of(
            "data, parameters, code and machine are as they were, so a timing varied or a step"
                + " depends on something else")
        : why;
  }
}
