package org.triptych.runner.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.triptych.formats.ResultRow;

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
    ResultRow claim =
        Judged.claim(
            "timed: true, repeats: round",
            "kind: value, column: alone, over: cluster",
            "expect: {above: 1}, slowed: {column: cluster, by: interference}",
            "t.csv",
            "round,alone,cluster,interference\n1,100,%d,%s\n2,100.1,%1$d,%2$s\n3,99.9,%1$d,%2$s\n"
                .formatted(cluster, interference));
    assertThat(claim).containsEntry("verdict", verdict).containsEntry("reason", reason);
  }

  @Test
  void aGuardIsNeverTurnedOffByATypoOrAGap() {
    Function<String, String> outcome =
        csv ->
            Judged.outcome(
                "keys: [k]",
                "kind: smallest, column: one, over: many",
                "expect: {above: 1}, slowed: {column: many, by: slow}",
                csv);

    assertThatThrownBy(() -> outcome.apply("k,one,many,slwo a,9,10,0.5"))
        .hasMessageContaining("unknown column \"slow\"");
    assertThat(outcome.apply("k,one,many,slow a,9,10,NA")).isEqualTo("not-comparable failed");
    assertThat(outcome.apply("k,one,many,slow a,9,10, b,9,10,0"))
        .isEqualTo("not-comparable failed");
    assertThat(outcome.apply("k,one,many,slow a,9,10,")).isEqualTo("not-reproduced");
  }
}
