package org.triptych.runner.claims;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Digits;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.statistics.Interval;

/**
 * The verdict on a claim, or on one of its cases: a row of {@code claims.csv}.
 *
 * @param claim the claim's id, without its case
 * @param paper the paper's figure
 * @param ours what the run measured
 * @param allowed the values that the claim allows, where they are known
 * @param tolerance the same in words
 * @param reason why a claim is not comparable
 */
public record Judgement(
    Origin origin,
    String claim,
    Optional<Case> which,
    String statement,
    String table,
    String headline,
    Optional<BigDecimal> paper,
    Ours ours,
    Optional<Interval> allowed,
    String tolerance,
    Verdict verdict,
    Optional<Reason> reason,
    List<String> notes) {

  /**
   * What made the figure.
   *
   * @param setting the point of a sweep, as in {@code k=10}
   * @param reusedFrom the date of a timing that an earlier run measured; else empty
   */
  public record Origin(
      String experiment, String setting, String data, String topology, String reusedFrom) {}

  /** One value of the column that a claim's {@code each} names. */
  public record Case(String column, String value) {
    public String label() {
      return column + "=" + value;
    }
  }

  /**
   * Our figure.
   *
   * @param interval its 95% interval
   * @param spread the standard deviation of one repeat
   * @param samples the fewest behind any of its rows: 1 for an exact figure, 0 for none; unknown in
   *     early runs
   */
  public record Ours(
      Optional<BigDecimal> value,
      Interval interval,
      Optional<BigDecimal> spread,
      OptionalInt samples) {}

  /** Names it among the verdicts of one sweep point. */
  public String id() {
    return claim + which.map(each -> "_" + each.value).orElse("");
  }

  /**
   * The figures beside which ours must be shown with enough digits: the paper's, and the claim's
   * limits.
   */
  List<BigDecimal> marks() {
    return Stream.concat(
            paper.stream(), allowed.stream().flatMap(limits -> limits.finiteEnds().stream()))
        .toList();
  }

  /** Our figure for people, with the digits that decided the verdict. */
  public Optional<String> oursInBrief() {
    return ours.value.map(value -> Digits.brief(value, marks()));
  }

  public Optional<String> paperInBrief() {
    return paper.map(
        value ->
            Digits.brief(
                value, Stream.concat(ours.value.stream(), marks().stream().skip(1)).toList()));
  }

  /** Our interval and samples for people, as in {@code 95% interval 1.2 to 1.9, 5 samples}. */
  public String evidence() {
    Function<BigDecimal, Optional<String>> brief =
        end ->
            Interval.finite(end)
                .map(
                    value ->
                        Digits.brief(
                            value, Stream.concat(marks().stream(), ours.value.stream()).toList()));
    Optional<String> low = brief.apply(ours.interval.low());
    Optional<String> high = brief.apply(ours.interval.high());
    String interval =
        low.equals(high)
            ? ours.spread
                .filter(any -> low.isEmpty())
                .map(spread -> "standard deviation " + Digits.brief(spread, List.of()))
                .orElse("")
            : "95% interval "
                + (low.isEmpty()
                    ? "up to " + high.orElseThrow()
                    : high.isEmpty() ? "from " + low.get() : low.get() + " to " + high.get());
    int count = ours.samples.orElse(0);
    return Stream.of(interval, count == 0 ? "" : count + (count == 1 ? " sample" : " samples"))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }

  /** The same with another value for its case, also where a note names that. */
  public Judgement withCase(Case other) {
    return new Judgement(
        origin,
        claim,
        Optional.of(other),
        statement,
        table,
        headline,
        paper,
        ours,
        allowed,
        tolerance,
        verdict,
        reason,
        notes.stream()
            .map(note -> which.map(old -> note.replace(old.label(), other.label())).orElse(note))
            .toList());
  }
}
