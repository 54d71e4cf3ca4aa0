package org.triptych.runner.claims;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.formats.Spelling;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Condition;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Parameter;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.experiment.Unit;

/**
 * What keeps a run from testing a claim, whatever it measured: unmet conditions, and other settings
 * than the paper's.
 */
final class Obstacles {
  private static final String USE_THE_PROFILE = "; --profile paper takes the paper's values";
  private static final String UNSET = "; leave it out of --set";
  private final Failures failures;
  private final Plan plan;
  private final StepTables tables;
  private final Map<String, String> facts;
  private boolean hasStepsFacts;

  Obstacles(Plan plan, StepTables tables) {
    this.plan = plan;
    this.tables = tables;
    facts = plan.facts();
    failures = plan.failures();
  }

  /** Nothing if the claim can be tested. */
  Optional<Ruling> to(Claim claim) {
    TableSpec table = plan.experiment().table(claim.measure().table());
    Stream<String> needed =
        Stream.of(
                Stream.of(table.from()),
                Stream.ofNullable(table.samples())
                    .map(samples -> plan.experiment().table(samples).from()),
                claim.needs().isEmpty()
                    ? Stream.<String>empty()
                    : plan.experiment().facts().stream())
            .flatMap(files -> files);
    return needed
        .flatMap(file -> failures.against(Unit.stepOf(file)).stream())
        .findFirst()
        .or(() -> unlikeThePaper(claim));
  }

  /** Whether these notes give no other obstacle than the values of swept parameters. */
  static boolean areOnlySwept(List<String> notes, List<String> swept) {
    List<String> settings =
        notes.stream()
            .filter(note -> note.endsWith(USE_THE_PROFILE) || note.endsWith(UNSET))
            .toList();
    return !settings.isEmpty()
        && notes.get(0).equals(settings.get(0))
        && settings.stream().allMatch(note -> swept.contains(note.split(" ")[0]));
  }

  private Optional<Ruling> unlikeThePaper(Claim claim) {
    Experiment experiment = plan.experiment();
    Stream<Ruling> unmet =
        claim.needs().stream()
            .map(name -> requireNonNull(experiment.conditions().get(name)))
            .filter(condition -> !condition.holds(fact(condition.fact())))
            .map(
                condition ->
                    Ruling.undecided(
                        condition.reasonIn(experiment),
                        condition.otherwise()
                            + (isMetByThePapersValue(condition) ? advice() : "")));
    Stream<Ruling> settings =
        plan
            .inputs()
            .getOrDefault(claim.measure().table(), List.copyOf(plan.settings().values().keySet()))
            .stream()
            .flatMap(name -> otherThanThePapers(name).stream());
    return Stream.concat(unmet, settings)
        .reduce((first, next) -> first.noting(next.notes().stream()));
  }

  private String advice() {
    return plan.profile() == Profile.PAPER ? UNSET : USE_THE_PROFILE;
  }

  private boolean isMetByThePapersValue(Condition condition) {
    Parameter parameter = plan.experiment().parameters().get(condition.fact());
    return parameter != null
        && parameter.effort()
        && parameter.paper() != null
        && condition.equalTo() != null
        && condition.holds(parameter.paper());
  }

  private String fact(String name) {
    if (!facts.containsKey(name) && !hasStepsFacts) {
      tables
          .table(TableSpec.FACTS)
          .records()
          .forEach(row -> facts.put(row.text("fact"), row.text("value")));
      hasStepsFacts = true;
    }
    return Optional.ofNullable(facts.get(name))
        .orElseThrow(() -> new InputException(Spelling.unknown("fact", name, facts.keySet())));
  }

  private Optional<Ruling> otherThanThePapers(String name) {
    Parameter parameter = plan.experiment().parameter(name);
    String used = plan.settings().get(name);
    if (parameter.isAsInThePaper(name, used)) {
      return Optional.empty();
    }
    // The note may be exported, so it names no whole path.
    UnaryOperator<String> shown =
        value ->
            parameter.type() == Parameter.Type.DATA ? Parameter.shortName(value).toString() : value;
    return Optional.of(
        Ruling.undecided(
            Reason.SETTINGS,
            name
                + " is "
                + shown.apply(used)
                + ", where the paper has "
                + shown.apply(parameter.valueFor(Profile.PAPER))
                + advice()));
  }

  /** How few units a claim that can be tested rests on, if some failed. */
  Stream<String> shortfall(TableSpec table) {
    return failures.against(table.step()).isPresent()
        ? Stream.empty()
        : failures.shortfall(table.step()).stream();
  }
}
