package org.triptych.runner.schedule;

import com.google.common.base.Ascii;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Digits;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.results.Run;
import org.triptych.runner.statistics.Interval;

/** How one claim's figure and verdict differ between two runs. */
record ClaimMove(Judgement before, Judgement after, boolean timed) {
  private static final int LONGEST_STATEMENT = 120;

  /** Those with another verdict, and then those with another figure that is no timing. */
  static List<ClaimMove> between(Run before, Run after) {
    Map<String, Judgement> earlier =
        before.verdicts().claims().stream()
            .collect(Collectors.toMap(SlotResults::name, claim -> claim, (one, other) -> one));
    return after.verdicts().claims().stream()
        .flatMap(
            claim ->
                Stream.ofNullable(earlier.get(SlotResults.name(claim)))
                    .map(was -> new ClaimMove(was, claim, SlotResults.isTimed(after, claim))))
        .filter(move -> move.flipped() || (!move.timed && move.moved()))
        .sorted(Comparator.comparing(move -> !move.flipped()))
        .toList();
  }

  boolean flipped() {
    return before.verdict() != after.verdict();
  }

  boolean moved() {
    return distance().filter(by -> by.signum() != 0).isPresent();
  }

  private Optional<BigDecimal> distance() {
    return after.ours().value().flatMap(now -> before.ours().value().map(now::subtract));
  }

  String describe() {
    String which = SlotResults.detail(after);
    return "\""
        + Ascii.truncate(after.statement(), LONGEST_STATEMENT, "...")
        + "\""
        + (which.isEmpty() ? "" : " [" + which + "]")
        + (flipped() ? " was " + before.verdict().label() + ", and is now " : " is still ")
        + after.verdict().label()
        + after.reason().map(reason -> " (" + reason.label() + ")").orElse("")
        + ": "
        + (after.wholeTable()
            ? after.notes().stream().findFirst().orElse("")
            : figure() + ", and the claim allows " + allowed());
  }

  private String figure() {
    if (after.ours().value().isEmpty()) {
      return "it has no figure now";
    }
    String evidence = after.evidence().startsWith("95%") ? " (" + after.evidence() + ")" : "";
    if (before.ours().value().isEmpty()) {
      return "its figure is " + brief(after.ours().value().get()) + evidence;
    }
    BigDecimal by = distance().orElseThrow();
    return "its figure "
        + (by.signum() == 0
            ? "stays at "
            : (by.signum() > 0 ? "rose by " : "fell by ")
                + Digits.brief(by.abs(), List.of())
                + " from "
                + brief(before.ours().value().get())
                + " to ")
        + brief(after.ours().value().get())
        + evidence;
  }

  /** With the digits that tell it from the other figure and from the limits. */
  private String brief(BigDecimal figure) {
    return Digits.brief(
        figure,
        Stream.of(
                before.ours().value().stream(),
                after.ours().value().stream(),
                after.allowed().stream().flatMap(ends -> ends.finiteEnds().stream()))
            .flatMap(marks -> marks)
            .filter(mark -> mark.compareTo(figure) != 0)
            .toList());
  }

  private String allowed() {
    return after
        .allowed()
        .map(Interval::finiteEnds)
        .filter(ends -> ends.size() == 2)
        .map(ends -> brief(ends.get(0)) + " to " + brief(ends.get(1)))
        .orElse("figures " + after.tolerance());
  }
}
