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
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Parameter;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.experiment.TableSpec;

/**
 * What keeps a run from testing a claim, whatever it measured: unmet conditions, and other settings
 * than the paper's.
 */
final class Obstacles {
  private final Plan plan;
  private final StepTables tables;
  private final Map<String, String> facts;
  private boolean hasStepsFacts;

  Obstacles(Plan plan, StepTables tables) {
    this.plan = plan;
    this.tables = tables;
    facts = plan.facts();
  }

  /** Nothing if the claim can be tested. */
  Optional<Ruling> to(Claim claim) {
    Experiment experiment = plan.experiment();
    Stream<Ruling> unmet =
        claim.needs().stream()
            .map(name -> requireNonNull(experiment.conditions().get(name)))
            .filter(condition -> !condition.holds(fact(condition.fact())))
            .map(
                condition ->
                    Ruling.undecided(condition.reasonIn(experiment), condition.otherwise()));
    Stream<Ruling> settings =
        plan
            .inputs()
            .getOrDefault(claim.measure().table(), List.copyOf(plan.settings().values().keySet()))
            .stream()
            .flatMap(name -> otherThanThePapers(name).stream());
    return Stream.concat(unmet, settings)
        .reduce((first, next) -> first.noting(next.notes().stream()));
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
                + "; --profile paper takes the paper's values"));
  }
}
