package org.triptych.runner.history;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.triptych.formats.InputException;
import org.triptych.runner.claims.CombinedVerdicts;
import org.triptych.runner.claims.Verdicts;
import org.triptych.runner.experiment.Parameter;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;

/** Puts runs together that are repeats of one another, and so differ only in their timings. */
public final class Combination {
  private Combination() {}

  /** The first run, with the verdicts of them all. Nothing is written. */
  public static Run of(Run first, List<Run> others) {
    if (others.isEmpty()) {
      return first;
    }
    List<Run> all = Stream.concat(Stream.of(first), others.stream()).toList();
    InputException.require(
        all.stream().map(Run::id).distinct().count() == all.size(), "a run is named twice");
    for (Run run : all) {
      InputException.require(
          run.provenance().status() == Provenance.Status.DONE,
          "run " + run.id() + " did not finish, so it cannot be combined");
      InputException.require(
          run.others().isEmpty(),
          "run "
              + run.id()
              + " is already combined with others; name the runs that it was made from");
    }
    others.forEach(other -> requireRepeat(first, other));
    return first.with(
        others,
        Verdicts.joined(
            first.experiments().stream()
                .map(
                    name ->
                        CombinedVerdicts.of(
                            given(first, name),
                            others.stream()
                                .filter(other -> other.experiments().contains(name))
                                .map(other -> given(other, name))
                                .toList()))
                .toList()));
  }

  private static CombinedVerdicts.Given given(Run run, String experiment) {
    return new CombinedVerdicts.Given(
        run.id(),
        run.provenance().experiment(experiment).orElseThrow().definition(),
        run.verdicts().of(experiment));
  }

  private static void requireRepeat(Run first, Run other) {
    String refusal = "run " + other.id() + " cannot be combined with run " + first.id() + ": ";
    InputException.require(
        !Collections.disjoint(first.experiments(), other.experiments()),
        refusal + "they have no experiment in common");
    InputException.require(
        first.provenance().judged().rules() == other.provenance().judged().rules(),
        refusal + "they were judged by different rules; 'triptych runs judge' applies today's");
    // A diff lists the causes after the results, and a cause tells the user more.
    new Diff(first, other, false)
        .changes().stream()
            .filter(change -> makesAnotherExperiment(first, change))
            .reduce((result, cause) -> cause)
            .ifPresent(
                change -> {
                  throw new InputException(
                      refusal
                          + "it is no repeat, as "
                          + change.describe()
                          + ". See 'triptych runs diff'");
                });
  }

  private static boolean makesAnotherExperiment(Run first, Change change) {
    return switch (change.kind()) {
      case RESULT -> change.drift();
      case DATA -> true;
      case CODE, ENVIRONMENT -> Causes.isOfAScript(change);
      case PARAMETER ->
          first.provenance().experiment(change.experiment()).stream()
              .flatMap(
                  record ->
                      Stream.ofNullable(record.definition().parameters().get(change.subject())))
              .noneMatch(Parameter::effort);
      case CLAIM -> ClaimEdits.isOfThePapersTable(change);
      case VERDICT, TIMING, MACHINE, NOT_COMPARED -> false;
    };
  }
}
