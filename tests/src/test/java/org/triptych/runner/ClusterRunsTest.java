package org.triptych.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.triptych.formats.ResultTable;
import org.triptych.formats.Source;
import org.triptych.formats.TestData;
import org.triptych.runner.claims.Judgement;
import org.triptych.runner.experiment.Profile;
import org.triptych.runner.experiment.Reason;
import org.triptych.runner.experiment.TableSpec;
import org.triptych.runner.results.Provenance;
import org.triptych.runner.results.Run;

/** The committed runs on the papers' clusters are whole, and agree with the reference run. */
class ClusterRunsTest {
  /** For each paper that has such a run, its claim of a speed-up. */
  static final Map<String, String> SPEED_UPS =
      Map.of("sentences", "cluster_wins_from_some_size", "itemcf", "spark_is_faster");

  private static final String STALE =
      "The cluster's run no longer matches. Make it again with results/clusters/refresh.";

  private final Run reference = Run.open(TestData.root().resolve("results/reference"));

  static Set<String> papers() {
    return SPEED_UPS.keySet();
  }

  static Run run(String paper) {
    return Run.open(TestData.root().resolve("results/clusters/" + paper));
  }

  @ParameterizedTest
  @MethodSource("papers")
  void theSpeedUpRestsOnMeasurementsOfTheRealData(String paper) {
    Run run = run(paper);
    Judgement claim =
        run.verdicts().claims().stream()
            .filter(each -> each.id().equals(SPEED_UPS.get(paper)))
            .findFirst()
            .orElseThrow();

    assertThat(run.provenance().status()).isEqualTo(Provenance.Status.DONE);
    assertThat(run.provenance().profile()).isEqualTo(Profile.PAPER);
    assertThat(claim.reason()).isIn(Optional.empty(), Optional.of(Reason.NOISE));
    assertThat(claim.origin().data()).doesNotContain("stand-in");
    assertThat(claim.origin().reusedFrom()).isEmpty();
    assertThat(claim.ours().samples().orElseThrow()).isGreaterThan(1);
  }

  @ParameterizedTest
  @MethodSource("papers")
  void itHasTheReferenceRunsSettingsAndDeterministicResults(String paper) {
    Run run = run(paper);
    ResultTable changes =
        ResultTable.read(
            Source.ofText("diff", Cli.csv("runs", "diff", "reference", run.folder().path()).out()));

    assertThat(run.provenance().experiment(paper).orElseThrow().parameters())
        .as(STALE)
        .isEqualTo(reference.provenance().experiment(paper).orElseThrow().parameters());
    // The cluster's table of other methods is from before rp3beta cut its columns too, and had
    // user_recall.
    assertThat(changes.records())
        .filteredOn(change -> change.get("kind").equals("result"))
        .as(STALE)
        .allMatch(
            change ->
                change.get("subject").equals("methods")
                    && (change.get("row").equals("method=rp3beta")
                        || change.get("column").startsWith("user_recall")));
    assertThat(changes.records()).anyMatch(change -> change.get("kind").equals("timing"));
  }

  @ParameterizedTest
  @MethodSource("papers")
  void everyTimedTableNamesTheScaleModelAndItsShare(String paper) {
    Run run = run(paper);

    assertThat(run.provenance().experiment(paper).orElseThrow().tables())
        .filteredOn(TableSpec::timed)
        .isNotEmpty()
        .allSatisfy(
            table ->
                assertThat(run.table(paper, table.name()).source())
                    .containsPattern("scale model with [0-9.]+ of a core"));
  }
}
