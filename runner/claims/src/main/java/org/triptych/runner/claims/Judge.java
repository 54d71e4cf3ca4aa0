package org.triptych.runner.claims;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.triptych.formats.Digits;
import org.triptych.formats.InputException;
import org.triptych.formats.Literal;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.Reduction;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.statistics.Interval;

/**
 * Gives a verdict on each claim and headline of one sweep point. docs/verdicts.md has the rules.
 */
public final class Judge {
  /**
   * The version of those rules, which a run records. Raise it when the same tables may get another
   * verdict.
   */
  public static final int RULES = 2;

  private final Plan plan;
  private final StepTables tables;
  private final Function<TableSpec, String> reusedFrom;
  private final Obstacles obstacles;
  private final ProseFigures prose;
  private final Map<String, PaperRows> papers = new HashMap<>();
  private final Map<String, CheckedTable> checked = new LinkedHashMap<>();
  private final Map<String, String> headlines = new HashMap<>();

  private Judge(Plan plan, StepTables tables, Function<TableSpec, String> reusedFrom) {
    this.plan = plan;
    this.tables = tables;
    this.reusedFrom = reusedFrom;
    obstacles = new Obstacles(plan, tables);
    prose =
        new ProseFigures(
            plan.experiment(),
            spec ->
                tables
                    .ifMade(spec)
                    .map(table -> RunTable.of(spec, List.of(new RunTable.Part(plan, table, "")))));
    plan.experiment()
        .headlines()
        .forEach(
            headline ->
                headline
                    .readings()
                    .forEach(
                        reading ->
                            reading.forEach(claim -> headlines.putIfAbsent(claim, headline.id()))));
  }

  /**
   * {@code reusedFrom} dates a table of timings that an earlier run measured, and is empty for any
   * other.
   */
  public static Verdicts judge(
      Plan plan, StepTables tables, Function<TableSpec, String> reusedFrom) {
    Judge judge = new Judge(plan, tables, reusedFrom);
    Map<String, List<Judgement>> byClaim = new LinkedHashMap<>();
    Set<String> ids = new HashSet<>();
    for (Claim claim : plan.experiment().claims()) {
      try {
        List<Judgement> cases =
            claim.measure().kind() == Reduction.CELLS
                ? List.of(judge.wholeTable(claim))
                : judge.cases(claim);
        cases.forEach(
            each ->
                InputException.require(
                    ids.add(each.id()),
                    "it and another would both be named " + each.id() + "; give one another id"));
        byClaim.put(claim.id(), cases);
      } catch (InputException e) {
        throw new InputException("claim " + claim.id() + ": " + e.getMessage());
      }
    }
    ShownColumns.check(plan.experiment(), tables);
    return new Verdicts(
        byClaim.values().stream().flatMap(List::stream).toList(),
        plan.experiment().headlines().stream()
            .map(headline -> HeadlineVerdict.of(plan, headline, byClaim, judge.prose))
            .toList(),
        List.copyOf(judge.checked.values()));
  }

  private PaperRows paperOf(TableSpec spec) {
    return papers.computeIfAbsent(
        spec.name(),
        any ->
            PaperRows.of(
                spec,
                () ->
                    ClaimCase.ifUsable(() -> tables.table(spec))
                        .filter(table -> !table.records().isEmpty())));
  }

  private List<Judgement> cases(Claim claim) {
    TableSpec spec = plan.experiment().table(claim.measure().table());
    PaperRows paper = paperOf(spec);
    Optional<Ruling> obstacle = obstacles.to(claim);
    Optional<Measurements> ours =
        obstacle.isPresent()
            ? ClaimCase.ifUsable(() -> tables.measurements(spec, paper))
            : Optional.of(tables.measurements(spec, paper));
    ours.ifPresent(
        measurements ->
            Stream.of(
                    claim.columns(),
                    paper.keys(),
                    spec.keys().stream().filter(any -> spec.repeats() != null).toList(),
                    claim.slowed() == null || obstacle.isPresent()
                        ? List.<String>of()
                        : List.of(claim.slowed().by()))
                .flatMap(List::stream)
                .forEach(measurements.table::requireColumn));
    ours.ifPresent(measurements -> claim.measure().figures().forEach(measurements::unit));
    return values(claim.measure(), claim.each(), paper, ours).stream()
        .map(
            values -> {
              Measure measure = claim.measure();
              for (int at = 0; at < values.size(); at++) {
                measure = measure.and(claim.each().get(at), values.get(at));
              }
              return judge(
                  claim,
                  measure,
                  Optional.of(
                          new Judgement.Case(
                              claim.each().subList(0, values.size()),
                              values.stream().map(Literal::text).toList()))
                      .filter(any -> !values.isEmpty()),
                  ours,
                  obstacle);
            })
        .toList();
  }

  /**
   * Each case's values in these columns: the paper's, or else ours. A case stops at a column that
   * has none.
   */
  private static List<List<Literal>> values(
      Measure measure, List<String> each, PaperRows paper, Optional<Measurements> ours) {
    if (each.isEmpty()) {
      return List.of(List.of());
    }
    String column = each.get(0);
    Stream<Literal> values =
        paper.has(column)
            ? paper.matching(measure).stream().map(row -> PaperRows.cell(row, column))
            : ours.stream()
                .flatMap(measurements -> measurements.cases(measure, column).stream())
                .map(Literal::text);
    List<List<Literal>> cases =
        values
            .distinct()
            .flatMap(
                value ->
                    values(measure.and(column, value), each.subList(1, each.size()), paper, ours)
                        .stream()
                        .map(rest -> Stream.concat(Stream.of(value), rest.stream()).toList()))
            .toList();
    return cases.isEmpty() ? List.of(List.of()) : cases;
  }

  private Judgement wholeTable(Claim claim) {
    TableSpec spec = plan.experiment().table(claim.measure().table());
    Optional<Ruling> obstacle = obstacles.to(claim);
    Supplier<TableWeighing> weigh = () -> TableWeighing.of(plan.experiment(), spec, tables);
    Optional<TableWeighing> weighing =
        obstacle.isPresent() ? ClaimCase.ifUsable(weigh) : Optional.of(weigh.get());
    weighing.ifPresent(
        found ->
            checked.put(
                spec.name(),
                new CheckedTable(
                    plan.experiment().name(), plan.swept().label(), spec.name(), found.tally())));
    Ruling ruling =
        weighing
            .map(found -> found.ruling(claim, obstacle))
            .orElseGet(
                () ->
                    obstacle
                        .map(
                            why ->
                                new Ruling(
                                        why.verdict(),
                                        why.reason(),
                                        List.of("no figure was compared"))
                                    .noting(why.notes().stream()))
                        .orElseThrow());
    return new Judgement(
        origin(spec),
        claim.id(),
        Optional.empty(),
        claim.statement(),
        spec.name(),
        headlines.getOrDefault(claim.id(), ""),
        Optional.empty(),
        new Judgement.Ours(
            Optional.empty(), Interval.ANYTHING, Optional.empty(), OptionalInt.empty()),
        Optional.empty(),
        claim.expect().describe(),
        true,
        ruling.verdict(),
        ruling.reason(),
        ruling.noting(obstacles.shortfall(spec)).notes());
  }

  private Judgement.Origin origin(TableSpec spec) {
    return new Judgement.Origin(
        plan.experiment().name(),
        plan.swept().label(),
        plan.dataOf(spec),
        plan.nodes().label(),
        reusedFrom.apply(spec),
        "");
  }

  private Judgement judge(
      Claim claim,
      Measure measure,
      Optional<Judgement.Case> which,
      Optional<Measurements> ours,
      Optional<Ruling> obstacle) {
    TableSpec spec = plan.experiment().table(measure.table());
    ClaimCase judged = new ClaimCase(plan, claim, measure, paperOf(spec), ours, obstacle);
    Ruling ruling = judged.ruling();
    boolean unmeasured =
        ruling.verdict() == Verdict.NOT_COMPARABLE
            && (obstacle.isPresent() || judged.ours().value().isEmpty());
    return new Judgement(
        origin(spec),
        claim.id(),
        which,
        claim.statement(),
        spec.name(),
        headlines.getOrDefault(claim.id(), ""),
        judged.paperToShow(),
        judged.ours(),
        judged.allowed(),
        claim.expect().describe(),
        false,
        ruling.verdict(),
        ruling.reason(),
        ruling
            .noting(unmeasured ? prediction(claim) : Stream.empty())
            .noting(obstacles.shortfall(spec))
            .notes());
  }

  private Stream<String> prediction(Claim claim) {
    return Stream.ofNullable(claim.prediction())
        .flatMap(measure -> prose.value(measure).stream())
        .map(
            value ->
                "prediction from this run's costs, not a measurement: "
                    + Digits.brief(value, List.of()));
  }
}
