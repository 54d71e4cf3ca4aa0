package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.formats.Figures;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Condition;
import org.triptych.runner.experiment.Expectation;
import org.triptych.runner.experiment.Measure;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.experiment.Slowed;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.statistics.Figure;
import org.triptych.runner.statistics.Interval;

/** Gives a verdict on each claim, from the whole 95% interval of its figure. */
final class Judge {
  private final Plan plan;
  private final StepOutputs outputs;

  private record Ruling(Verdict verdict, Optional<Reason> reason, String note) {
    Ruling(Verdict verdict, String note) {
      this(verdict, Optional.empty(), note);
    }

    Ruling(Reason reason, String note) {
      this(Verdict.NOT_COMPARABLE, Optional.of(reason), note);
    }
  }

  Judge(Plan plan, StepOutputs outputs) {
    this.plan = plan;
    this.outputs = outputs;
  }

  List<Judgement> judgements() {
    List<Judgement> all = new ArrayList<>();
    for (Claim claim : plan.experiment().claims()) {
      try {
        all.addAll(judge(claim));
      } catch (InputException e) {
        throw new InputException("claim " + claim.id() + ": " + e.getMessage());
      }
    }
    return all;
  }

  /** The conditions of a claim that this run does not meet. */
  private List<Condition> obstacles(Claim claim) {
    return claim.needs().stream()
        .map(name -> requireNonNull(plan.experiment().conditions().get(name)))
        .filter(
            condition ->
                !condition.holds(
                    plan.facts().containsKey(condition.fact()) ? plan.facts() : allFacts()))
        .toList();
  }

  private Map<String, String> allFacts() {
    Map<String, String> facts = new HashMap<>(plan.facts());
    outputs.facts().rows().forEach(row -> facts.put(row.get(0).toString(), row.get(1).toString()));
    return facts;
  }

  private List<Judgement> judge(Claim claim) {
    List<Condition> obstacles = obstacles(claim);
    Optional<Measurements> ours =
        strictly(obstacles.isEmpty(), () -> Optional.of(measurements(claim)));
    String each = claim.each();
    if (each == null) {
      return List.of(judge(claim, claim.measure(), "", ours, obstacles));
    }
    List<String> cases =
        published(claim)
            .filter(paper -> paper.table().columns().contains(each))
            .or(() -> ours)
            .stream()
            .flatMap(measurements -> measurements.table().where(claim.measure().where()).stream())
            .map(line -> line.cell(each))
            .distinct()
            .toList();
    return cases.isEmpty()
        ? List.of(judge(claim, claim.measure(), "", ours, obstacles))
        : cases.stream()
            .map(value -> judge(claim, claim.measure().and(each, value), value, ours, obstacles))
            .toList();
  }

  /** A run that cannot test a claim need not have measured it. Any other must have. */
  private static <T> Optional<T> strictly(boolean testable, Supplier<Optional<T>> reading) {
    try {
      return reading.get();
    } catch (InputException e) {
      if (testable) {
        throw e;
      }
      return Optional.empty();
    }
  }

  private Measurements measurements(Claim claim) {
    Measurements measurements = outputs.measurements(claim.measure().table());
    InputException.require(
        !measurements.table().lines().isEmpty(), measurements.table().name() + " has no rows");
    return measurements;
  }

  private Optional<Measurements> published(Claim claim) {
    TableSpec spec = plan.experiment().table(claim.measure().table());
    return Optional.ofNullable(spec.published())
        .map(
            paper ->
                new Measurements(
                    MeasuredTable.of(spec.name(), paper.toTable()),
                    spec.keys(),
                    false,
                    Optional.empty(),
                    Optional.empty()));
  }

  private Judgement judge(
      Claim claim,
      Measure measure,
      String value,
      Optional<Measurements> ours,
      List<Condition> obstacles) {
    ours.ifPresent(
        measurements ->
            Stream.concat(measure.columns().stream(), Stream.ofNullable(claim.each()))
                .forEach(measurements.table()::requireColumn));
    Optional<Figure> own =
        strictly(false, () -> published(claim).flatMap(paper -> paper.figure(measure)));
    OptionalDouble claimed =
        claim.paper() != null
            ? OptionalDouble.of(claim.paper())
            : own.stream().mapToDouble(Figure::value).filter(Double::isFinite).findFirst();
    InputException.require(
        claimed.isPresent() || !claim.expect().needsThePapersFigure(),
        "within and factor need the paper's value, and its published rows give none; give it as"
            + " paper:");
    Function<Interval, Verdict> test = interval -> verdict(claim.expect(), interval, claimed);
    Optional<Figure> refuting =
        own.filter(figure -> test.apply(figure.interval()) == Verdict.NOT_REPRODUCED);
    Optional<Figure> measured =
        strictly(
            obstacles.isEmpty() && refuting.isEmpty(),
            () -> ours.flatMap(measurements -> measurements.figure(measure)));
    Ruling ruling;
    if (refuting.isPresent()) {
      ruling =
          new Ruling(
              Verdict.CONTRADICTORY,
              "the paper's own table gives " + inWords(refuting.get()) + "; " + claim.why());
    } else if (!obstacles.isEmpty()) {
      ruling =
          new Ruling(
              obstacles.get(0).reasonIn(plan.experiment()),
              obstacles.stream()
                      .map(Condition::otherwise)
                      .collect(Collectors.joining(Verdict.BETWEEN_REASONS))
                  + prediction(claim));
    } else if (measured.isEmpty()) {
      ruling = new Ruling(Reason.SETTINGS, lacking(measure) + prediction(claim));
    } else {
      ruling =
          despiteInterference(
              weigh(claim, measured.get(), test), claim, ours.orElseThrow(), measure, test);
    }
    return new Judgement(
        claim,
        value.isEmpty() ? claim.id() : claim.id() + "_" + value,
        value.isEmpty() ? "" : claim.each() + "=" + value,
        claimed,
        measured,
        ruling.verdict(),
        ruling.reason(),
        ruling.note());
  }

  private static Verdict verdict(Expectation expect, Interval interval, OptionalDouble claimed) {
    Expectation.Side side = expect.sideOf(interval.low(), claimed);
    if (side != expect.sideOf(interval.high(), claimed)) {
      return Verdict.NOT_COMPARABLE;
    }
    return side == Expectation.Side.INSIDE ? Verdict.REPRODUCED : Verdict.NOT_REPRODUCED;
  }

  private Ruling weigh(Claim claim, Figure figure, Function<Interval, Verdict> test) {
    Verdict verdict = test.apply(figure.interval());
    boolean never = Double.isInfinite(figure.value());
    // A turning point may lie beyond the last row that was measured.
    if (never && test.apply(figure.atBest()) != Verdict.NOT_REPRODUCED) {
      return new Ruling(
          Reason.SETTINGS,
          "the figure never exceeds 1, but the table "
              + claim.measure().table()
              + " ends too early; measure further along "
              + claim.measure().along());
    }
    if (verdict == Verdict.NOT_COMPARABLE) {
      return new Ruling(Reason.NOISE, noise(claim, figure, test));
    }
    if (verdict == Verdict.REPRODUCED && claim.searched()) {
      return new Ruling(
          Reason.SETTINGS,
          "a search found a fit, which does not show that the authors worked that way; only their"
              + " own settings would decide it");
    }
    return new Ruling(
        verdict,
        (never ? "the figure never exceeds 1; " : "")
            + "must be "
            + claim.expect().describe()
            + ": "
            + claim.why());
  }

  private static Ruling despiteInterference(
      Ruling ruling,
      Claim claim,
      Measurements ours,
      Measure measure,
      Function<Interval, Verdict> test) {
    Slowed slowed = claim.slowed();
    if (slowed == null
        || ruling.verdict() == Verdict.NOT_COMPARABLE
        || ours.without(slowed)
            .figure(measure)
            .filter(figure -> test.apply(figure.interval()) != ruling.verdict())
            .isEmpty()) {
      return ruling;
    }
    return new Ruling(
        Reason.HARDWARE,
        "the nodes slowed each other by "
            + Figures.inProse(100 * ours.interference(slowed))
            + "%, which is enough to change the verdict; give each a smaller share with"
            + " --cpus-per-node, or use more cores");
  }

  private static String noise(Claim claim, Figure figure, Function<Interval, Verdict> test) {
    int repeats = figure.repeats().orElse(0);
    if (repeats < 2) {
      return "one sample does not show how much the figure varies, or its divisor may be 0; take"
          + " about 5 repeats, and name their column with repeats: in the table "
          + claim.measure().table();
    }
    OptionalInt needed =
        figure.repeatsFor(interval -> test.apply(interval) != Verdict.NOT_COMPARABLE);
    return "the 95% interval of "
        + repeats
        + " repeats lies on both sides of the limit ("
        + claim.expect().describe()
        + "); "
        + (needed.isPresent()
            ? "about " + needed.getAsInt() + " repeats would decide it"
            : "the figure is so close to it that not even 100,000 repeats would decide it");
  }

  private static String inWords(Figure figure) {
    return Double.isInfinite(figure.value())
        ? "no value above 1"
        : ResultTable.text(figure.value());
  }

  private String lacking(Measure measure) {
    return "the table "
        + measure.table()
        + " lacks rows that the claim is about"
        + (measure.where().isEmpty()
            ? ""
            : " (" + Figures.naming(measure.where(), List.copyOf(measure.where().keySet())) + ")")
        + (plan.differsFromPaperProfile() ? "; --profile paper runs the paper's own sizes" : "");
  }

  private String prediction(Claim claim) {
    return Stream.ofNullable(claim.prediction())
        .flatMapToDouble(measure -> outputs.value(measure).stream())
        .mapToObj(
            value ->
                Verdict.BETWEEN_REASONS
                    + "prediction from this run's costs, not a measurement: "
                    + Figures.brief(value))
        .collect(Collectors.joining());
  }
}
