package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Column;
import org.triptych.formats.Digits;
import org.triptych.formats.ResultRow;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Expectation;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.statistics.Interval;

/** Verdicts as the rows of {@code claims.csv} and {@code headlines.csv}, and back. */
public final class VerdictTables {
  private static final String BETWEEN_NOTES = " | ";

  private static final String RUN = "run";
  private static final Column SETTING = new Column("setting", Column.Role.SETTING, "setting");
  private static final List<String> CLAIM_COLUMNS =
      List.of(
          "experiment",
          "claim",
          "paper",
          "measured",
          "verdict",
          "data",
          "note",
          "statement",
          "case",
          "tolerance",
          "topology",
          "spread",
          "table",
          "setting",
          "reused_from",
          "headline",
          "low",
          "high",
          "reason",
          "samples",
          RUN);

  private VerdictTables() {}

  private static ResultTable withoutEmpty(ResultTable table, String column) {
    return table.records().stream().allMatch(row -> row.text(column).isEmpty())
        ? table.without(List.of(column))
        : table;
  }

  /** The column {@code run} is there only where runs were combined. */
  public static ResultTable claims(List<Judgement> judgements) {
    ResultTable table = new ResultTable(CLAIM_COLUMNS);
    for (Judgement each : judgements) {
      Judgement.Origin origin = each.origin();
      Judgement.Ours ours = each.ours();
      // Ours keeps the digits that tell it from the paper's figure as that is written.
      Optional<BigDecimal> paper =
          each.paper()
              .map(
                  value ->
                      Digits.stored(
                          value,
                          Stream.concat(ours.value().stream(), each.marks().stream().skip(1))
                              .toList()));
      List<BigDecimal> marks = Stream.concat(each.marks().stream(), paper.stream()).toList();
      Function<Optional<BigDecimal>, Object> cell =
          figure ->
              figure
                  .flatMap(Interval::finite)
                  .<Object>map(value -> Digits.stored(value, marks))
                  .orElse("");
      table.add(
          origin.experiment(),
          each.id(),
          paper.<Object>map(value -> value).orElse(""),
          cell.apply(ours.value()),
          each.verdict().label(),
          origin.data(),
          String.join(BETWEEN_NOTES, each.notes()),
          each.statement(),
          each.which().map(Judgement.Case::label).orElse(""),
          each.tolerance(),
          origin.topology(),
          cell.apply(ours.spread()),
          each.table(),
          origin.setting(),
          origin.reusedFrom(),
          each.headline(),
          cell.apply(Optional.of(ours.interval().low())),
          cell.apply(Optional.of(ours.interval().high())),
          each.reason().map(Reason::label).orElse(""),
          ours.samples().isPresent() ? ours.samples().getAsInt() : "",
          origin.run());
    }
    return withoutEmpty(table, RUN)
        .withRoles(
            Stream.concat(
                    Stream.of(SETTING),
                    Stream.of(Column.DATA, Column.TOPOLOGY, Column.REUSED_FROM)
                        .map(Column::provenance))
                .toList());
  }

  /** The column {@code setting} is there only after a sweep. */
  public static ResultTable headlines(List<HeadlineVerdict> verdicts) {
    ResultTable table =
        new ResultTable(
            "experiment",
            "headline",
            "statement",
            "where",
            "verdict",
            "explanation",
            "setting",
            RUN);
    verdicts.forEach(
        each ->
            table.add(
                each.experiment(),
                each.id(),
                each.statement(),
                each.where(),
                each.verdict().label(),
                each.explanation(),
                each.setting(),
                each.run()));
    return withoutEmpty(withoutEmpty(table, "setting"), RUN).withRoles(List.of(SETTING));
  }

  /** {@code experiments} are those whose claims were judged. */
  public static Verdicts read(
      ResultTable claims, ResultTable headlines, ResultTable cells, List<Experiment> experiments) {
    Map<String, List<Claim>> declared =
        experiments.stream()
            .collect(Collectors.toMap(Experiment::name, Experiment::claims, (one, other) -> one));
    Map<List<String>, Claim> byId = new HashMap<>();
    declared.forEach(
        (experiment, all) ->
            all.forEach(claim -> byId.put(List.of(experiment, claim.id()), claim)));
    for (ResultTable table : List.of(claims, headlines)) {
      for (ResultRow row : table.records()) {
        if (!declared.containsKey(row.text("experiment"))) {
          throw table.fault(row, "the run has no experiment \"" + row.text("experiment") + "\"");
        }
      }
    }
    return new Verdicts(
        claims.records().stream()
            .map(
                row ->
                    judgement(
                        claims, row, requireNonNull(declared.get(row.text("experiment"))), byId))
            .toList(),
        headlines.records().stream()
            .map(
                row ->
                    new HeadlineVerdict(
                        row.text("experiment"),
                        row.text("setting"),
                        row.text("headline"),
                        row.text("statement"),
                        row.text("where"),
                        choice(headlines, row, "verdict", Verdict.values(), Verdict::label),
                        row.text("explanation"),
                        row.text(RUN)))
            .toList(),
        CheckedTable.read(cells));
  }

  private static Judgement judgement(
      ResultTable table, ResultRow row, List<Claim> declared, Map<List<String>, Claim> byId) {
    String id = row.text("claim");
    Optional<Judgement.Case> which =
        row.text("case").isEmpty()
            ? Optional.empty()
            : Stream.concat(
                    declared.stream().filter(each -> id.startsWith(each.id())).map(Claim::each),
                    Stream.of(List.of(row.text("case").split("=", 2)[0])))
                .flatMap(columns -> Judgement.Case.of(columns, row.text("case")).stream())
                .filter(each -> id.endsWith(each.suffix()))
                .findFirst();
    String claim =
        id.substring(0, id.length() - which.map(each -> each.suffix().length()).orElse(0));
    Optional<Expectation> expectation =
        Optional.ofNullable(byId.get(List.of(row.text("experiment"), claim))).map(Claim::expect);
    Optional<BigDecimal> paper = number(table, row, "paper");
    return new Judgement(
        new Judgement.Origin(
            row.text("experiment"),
            row.text("setting"),
            row.text("data"),
            row.text("topology"),
            row.text("reused_from"),
            row.text(RUN)),
        claim,
        which,
        row.text("statement"),
        row.text("table"),
        row.text("headline"),
        paper,
        new Judgement.Ours(
            number(table, row, "measured"),
            new Interval(
                number(table, row, "low").orElse(Interval.ANYTHING.low()),
                number(table, row, "high").orElse(Interval.ANYTHING.high())),
            number(table, row, "spread"),
            number(table, row, "samples").stream().mapToInt(BigDecimal::intValue).findFirst()),
        expectation.flatMap(expect -> expect.allowed(paper)),
        row.text("tolerance"),
        expectation.map(Expectation::asPrinted).isPresent(),
        choice(table, row, "verdict", Verdict.values(), Verdict::label),
        row.text("reason").isEmpty()
            ? Optional.empty()
            : Optional.of(choice(table, row, "reason", Reason.values(), Reason::label)),
        Stream.of(row.text("note").split(Pattern.quote(BETWEEN_NOTES)))
            .filter(note -> !note.isEmpty())
            .toList());
  }

  /** A spreadsheet may have saved 31850 as 31,850, which must not pass for no figure. */
  private static Optional<BigDecimal> number(ResultTable table, ResultRow row, String column) {
    Optional<BigDecimal> number = row.number(column);
    if (number.isEmpty() && row.text(column).chars().anyMatch(Character::isDigit)) {
      throw table.fault(
          row,
          "\"" + row.text(column) + "\" in " + column + " is not a number as the run wrote it");
    }
    return number;
  }

  private static <T> T choice(
      ResultTable table, ResultRow row, String column, T[] all, Function<T, String> label) {
    return Stream.of(all)
        .filter(each -> label.apply(each).equals(row.text(column)))
        .findFirst()
        .orElseThrow(() -> table.fault(row, "\"" + row.text(column) + "\" is no " + column));
  }
}
