package org.triptych.runner.claims;

import java.math.MathContext;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.triptych.runner.experiment.Claim;
import org.triptych.runner.experiment.Experiment;
import org.triptych.runner.experiment.Headline;
import org.triptych.runner.experiment.Reason;

/**
 * One experiment's verdicts from several runs. Another run only fills in what the first left
 * undecided, and a claim on which two runs disagree is undecided.
 */
public final class CombinedVerdicts {
  private static final String DISAGREE = "the runs disagree: ";

  /** A run keeps more digits of the paper's figure only where its own is very close. */
  private static final MathContext STORED = new MathContext(6);

  private final Given first;
  private final List<Given> others;

  /** The verdicts that one run gave, on the experiment as that run had it. */
  public record Given(String run, Experiment experiment, Verdicts verdicts) {
    private Optional<Claim> declared(Judgement judged) {
      return experiment.claims().stream()
          .filter(claim -> claim.id().equals(judged.claim()))
          .findFirst();
    }

    /**
     * All that must be equal for two verdicts to be on one claim. A table may have been renamed.
     */
    private List<Object> identity(Judgement judged) {
      return List.of(
          judged.id(),
          judged.origin().setting(),
          judged.statement(),
          judged.tolerance(),
          judged.paper().map(figure -> figure.round(STORED).stripTrailingZeros()),
          declared(judged).map(claim -> List.of(claim.measure().in(""), claim.needs())));
    }

    private Map<List<Object>, Judgement> byIdentity() {
      return verdicts.claims().stream()
          .collect(Collectors.toMap(this::identity, judged -> judged.with(run, judged.ruling())));
    }
  }

  private CombinedVerdicts(Given first, List<Given> others) {
    this.first = first;
    this.others = others;
  }

  public static Verdicts of(Given first, List<Given> others) {
    CombinedVerdicts runs = new CombinedVerdicts(first, others);
    List<Map<List<Object>, Judgement>> known =
        Stream.concat(Stream.of(first), others.stream()).map(Given::byIdentity).toList();
    List<Judgement> claims =
        first.verdicts.claims().stream()
            .map(first::identity)
            .map(claim -> known.stream().flatMap(run -> Stream.ofNullable(run.get(claim))).toList())
            .map(CombinedVerdicts::claim)
            .toList();
    return new Verdicts(
        claims,
        first.verdicts.headlines().stream().map(own -> runs.headline(own, claims)).toList(),
        first.verdicts.tables());
  }

  /** {@code all} has each run's verdict on one claim, from the first run's on. */
  private static Judgement claim(List<Judgement> all) {
    Judgement own = all.get(0);
    List<Judgement> decided = all.stream().filter(each -> !undecided(each)).toList();
    if (decided.stream().map(Judgement::verdict).distinct().count() > 1) {
      String disagreement =
          DISAGREE
              + decided.stream()
                  .map(
                      each ->
                          each.verdict().label() + " in run " + each.origin().run() + figure(each))
                  .collect(Collectors.joining(", "));
      // The first note of a claim on a whole table has its counts.
      return own.with(
          own.origin().run(),
          new Ruling(
              Verdict.NOT_COMPARABLE,
              Optional.of(Reason.NOISE),
              own.wholeTable()
                  ? List.of(own.notes().get(0), disagreement)
                  : List.of(disagreement)));
    }
    // The cells that the report marks are the first run's, so a whole table keeps its verdict.
    if (decided.isEmpty() || !undecided(own) || own.wholeTable()) {
      return own;
    }
    Judgement filling = decided.get(0);
    return filling.with(
        filling.origin().run(),
        filling
            .ruling()
            .noting(
                all.stream()
                    .filter(CombinedVerdicts::undecided)
                    .map(each -> couldNotDecide(each) + ": " + each.unquoted().grounds())));
  }

  private HeadlineVerdict headline(HeadlineVerdict own, List<Judgement> claims) {
    Headline declared =
        first.experiment.headlines().stream()
            .filter(each -> each.id().equals(own.id()))
            .findFirst()
            .orElseThrow();
    Map<String, List<Judgement>> byClaim = at(own.setting(), claims);
    List<Judgement> cases = HeadlineVerdict.deciding(declared, byClaim);
    List<Judgement> ofAnyReading =
        declared.readings().stream()
            .flatMap(List::stream)
            .distinct()
            .flatMap(id -> byClaim.getOrDefault(id, List.of()).stream())
            .toList();
    Judgement deciding = Collections.min(cases, HeadlineVerdict.BY_VERDICT);
    String disagreements =
        ofAnyReading.stream()
            .map(Judgement::grounds)
            .filter(grounds -> grounds.startsWith(DISAGREE))
            .map(grounds -> " But " + grounds + ".")
            .collect(Collectors.joining());
    Optional<Judgement> filled =
        ofAnyReading.stream()
            .filter(each -> each.isFromOtherThan(first.run) && each.verdict() == deciding.verdict())
            .findFirst();
    if (deciding.verdict() == own.verdict() || filled.isEmpty()) {
      return own.with(first.run, deciding.verdict(), own.explanation() + disagreements);
    }
    String run = filled.get().origin().run();
    Judgement open =
        first.verdicts.claims().stream()
            .filter(
                each ->
                    each.id().equals(filled.get().id())
                        && each.origin().setting().equals(own.setting()))
            .findFirst()
            .orElseThrow();
    return own.with(
        run,
        deciding.verdict(),
        explanation(run, own, deciding.verdict())
                .orElseGet(() -> HeadlineVerdict.inWords(cases) + ".")
            + " That is from run "
            + run
            + "; "
            + couldNotDecide(open.with(first.run, open.ruling()))
            + "."
            + disagreements);
  }

  /** Another run's own words, if it gave the headline this verdict. */
  private Optional<String> explanation(String run, HeadlineVerdict own, Verdict verdict) {
    return others.stream()
        .filter(other -> other.run.equals(run))
        .flatMap(other -> other.verdicts.headlines().stream())
        .filter(
            theirs ->
                theirs.statement().equals(own.statement())
                    && theirs.setting().equals(own.setting())
                    && theirs.verdict() == verdict)
        .map(HeadlineVerdict::explanation)
        .findFirst();
  }

  private static Map<String, List<Judgement>> at(String setting, List<Judgement> claims) {
    return claims.stream()
        .filter(claim -> claim.origin().setting().equals(setting))
        .collect(Collectors.groupingBy(Judgement::claim));
  }

  private static boolean undecided(Judgement claim) {
    return claim.verdict() == Verdict.NOT_COMPARABLE;
  }

  private static String couldNotDecide(Judgement claim) {
    return "run " + claim.origin().run() + figure(claim) + " could not decide it";
  }

  private static String figure(Judgement claim) {
    return claim.oursInBrief().map(ours -> " (which measured " + ours + ")").orElse("");
  }
}
