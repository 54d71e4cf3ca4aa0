package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Interference can only hurt the cluster. */
class InterferenceTest {
  @ParameterizedTest
  @CsvSource({
    "80,0.3,reproduced,''",
    "110,0.2,not-comparable,hardware",
    "130,0.2,not-reproduced,''",
    "110,0,not-reproduced,''"
  })
  void aLossStandsOnlyIfItIsLargerThanTheInterference(
      int cluster, double interference, String verdict, String reason) {
    Map<String, String> claim =
        Judged.claim(
            "timed: true, repeats: round",
            "kind: value, column: alone, over: cluster",
            "expect: {above: 1}, slowed: {column: cluster, by: interference}",
            "t.csv",
            "round,alone,cluster,interference\n1,100,%d,%s\n2,100.1,%1$d,%2$s\n3,99.9,%1$d,%2$s\n"
                .formatted(cluster, interference));
    assertThat(claim).containsEntry("verdict", verdict).containsEntry("reason", reason);
  }
}
