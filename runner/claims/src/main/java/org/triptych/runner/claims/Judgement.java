package org.triptych.runner.claims;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.triptych.formats.Digits;
import org.triptych.formats.Literal;
import org.triptych.runner.experiment.Measure;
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
 * @param wholeTable whether it is about every cell, and so has its counts in the first note and no
 *     figure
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
    boolean wholeTable,
    Verdict verdict,
    Optional<Reason> reason,
    List<String> notes) {

  /**
   * What made the figure.
   *
   * @param setting the point of a sweep, as in {@code k=10}
   * @param reusedFrom the date of a timing that an earlier run measured; else empty
   * @param run the id of the run that gave the verdict, where several were combined; else empty
   */
  public record Origin(
      String experiment,
      String setting,
      String data,
      String topology,
      String reusedFrom,
      String run) {
    Origin in(String otherRun) {
      return new Origin(experiment, setting, data, topology, reusedFrom, otherRun);
    }
  }

  /** One value of each column that a claim's {@code each} names. */
  public record Case(List<String> columns, List<String> values) {
    public String label() {
      return IntStream.range(0, columns.size())
          .mapToObj(at -> columns.get(at) + "=" + values.get(at))
          .collect(Collectors.joining(" "));
    }

    /** From its {@link #label}. */
    static Optional<Case> of(List<String> columns, String label) {
      return Optional.of(
              Pattern.compile(
                      columns.stream()
                          .map(column -> Pattern.quote(column + "=") + "(.*)")
                          .collect(Collectors.joining(" ")),
                      Pattern.DOTALL)
                  .matcher(label))
          .filter(found -> !columns.isEmpty() && found.matches())
          .map(
              found ->
                  new Case(
                      columns,
                      IntStream.rangeClosed(1, columns.size()).mapToObj(found::group).toList()));
    }

    /** What follows the claim's id. */
    String suffix() {
      return "_" + String.join("_", values);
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
    return claim + which.map(Case::suffix).orElse("");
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

  /** Its claim's measure, of the rows of this case alone. */
  public Measure narrowing(Measure measure) {
    Measure narrow = measure;
    for (int at = 0; which.isPresent() && at < which.get().columns.size(); at++) {
      narrow =
          narrow.and(which.get().columns.get(at), Literal.unquoted(which.get().values.get(at)));
    }
    return narrow;
  }

  /** The note that decided the verdict. */
  public String grounds() {
    return notes.stream().skip(wholeTable ? 1 : 0).findFirst().orElse("");
  }

  /**
   * How far inside the claim's limits our figure lies, as a share of their size; negative outside
   * them.
   */
  double slack() {
    return ours.value
        .flatMap(
            value ->
                allowed.map(
                    limits -> {
                      double inside =
                          Math.min(
                              value.doubleValue() - limits.low().doubleValue(),
                              limits.high().doubleValue() - value.doubleValue());
                      return inside
                          / limits.finiteEnds().stream()
                              .mapToDouble(end -> Math.abs(end.doubleValue()))
                              .filter(size -> size > 0)
                              .max()
                              .orElse(1);
                    }))
        .orElse(0.0);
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

  /** The same without what a failed step printed. */
  public Judgement unquoted() {
    return with(which, notes.stream().filter(note -> !Failure.quotesAStep(note)).toList());
  }

  /** The same with another value for its case, also where a note names that. */
  public Judgement withCase(Case other) {
    return with(
        Optional.of(other),
        notes.stream()
            .map(note -> which.map(old -> note.replace(old.label(), other.label())).orElse(note))
            .toList());
  }

  Ruling ruling() {
    return new Ruling(verdict, reason, notes);
  }

  /** The same figure, from this run and with this verdict. */
  Judgement with(String run, Ruling ruling) {
    return with(origin.in(run), which, ruling);
  }

  /** Whether another run than this one gave the verdict. */
  public boolean isFromOtherThan(String run) {
    return !origin.run.isEmpty() && !origin.run.equals(run);
  }

  private Judgement with(Optional<Case> otherCase, List<String> otherNotes) {
    return with(origin, otherCase, new Ruling(verdict, reason, otherNotes));
  }

  private Judgement with(Origin otherOrigin, Optional<Case> otherCase, Ruling ruling) {
    return new Judgement(
        otherOrigin,
        claim,
        otherCase,
        statement,
        table,
        headline,
        paper,
        ours,
        allowed,
        tolerance,
        wholeTable,
        ruling.verdict(),
        ruling.reason(),
        ruling.notes());
  }
}
