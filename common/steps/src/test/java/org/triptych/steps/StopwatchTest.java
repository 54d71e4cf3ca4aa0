package org.triptych.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.formats.Samples;

/** On a clock that only the work moves. */
class StopwatchTest {
  private long now;
  private final List<String> calls = new ArrayList<>();

  private Stopwatch stopwatch(int leastRounds, double budget) {
    return new Stopwatch(leastRounds, budget, () -> now);
  }

  /** Work whose nth call takes these seconds. */
  private Stopwatch.Work work(String name, java.util.function.IntToDoubleFunction seconds) {
    return () -> {
      now += Math.round(1e9 * seconds.applyAsDouble(Collections.frequency(calls, name)));
      calls.add(name);
    };
  }

  private Map<String, Samples> race(Stopwatch stopwatch, Stopwatch.Work a, Stopwatch.Work b)
      throws Exception {
    return stopwatch.race(1, new TreeMap<>(Map.of("a", a, "b", b)), () -> {});
  }

  @Test
  void theWarmUpLastsUntilTheTimesStopFallingAndIsKept() throws Exception {
    Stopwatch stopwatch = stopwatch(3, 100);
    assertThat(stopwatch.warmUp("a", 1, work("a", call -> Math.max(1, 10 * Math.pow(0.8, call)))))
        .isTrue();
    assertThat(calls.size()).isBetween(12, 30);
    assertThat(stopwatch.samples().records())
        .hasSameSizeAs(calls)
        .allMatch(row -> row.get("work").equals("a (warm-up)"));
    assertThat(stopwatch(3, 20).warmUp("b", 1, work("b", call -> 10 * Math.pow(0.8, call))))
        .isFalse();
  }

  @Test
  void contendersTakeTurnsAndSteadyOnesStopEarly() throws Exception {
    race(stopwatch(3, 1000), work("a", call -> 1), work("b", call -> 2));
    assertThat(calls).containsExactly("a", "b", "b", "a", "a", "b");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 1, 10})
  void whoWinsDoesNotChangeWhenItStops(double ratio) throws Exception {
    // Times that alternate 10% around their mean are known to 5% after 19 rounds.
    assertThat(
            race(
                    stopwatch(3, 1000),
                    work("a", call -> ratio * (call % 2 == 0 ? 0.9 : 1.1)),
                    work("b", call -> 1))
                .get("a")
                .values())
        .hasSize(19);
  }

  @Test
  void theBudgetEndsANoisyRaceButNotBeforeTheLeastRounds() throws Exception {
    assertThat(
            race(stopwatch(2, 15), work("a", call -> 1 + 2 * (call % 2)), work("b", call -> 1))
                .get("a")
                .values())
        .hasSize(6);
    assertThat(race(stopwatch(4, 0), work("a", call -> 1), work("b", call -> 1)).get("a").values())
        .hasSize(4);
  }

  @Test
  void roundsThatWereStillFallingCountAsWarmUp() throws Exception {
    Stopwatch stopwatch = stopwatch(3, 1000);
    Map<String, Samples> kept =
        race(
            stopwatch,
            work("a", call -> Math.max(1, 8 * Math.pow(0.7, call))),
            work("b", call -> 1));
    assertThat(kept.get("a").mean()).isLessThan(1.1);
    assertThat(stopwatch.samples().records())
        .hasSameSizeAs(calls)
        .anyMatch(row -> row.get("work").equals("a (warm-up)") && row.get("seconds").equals("8"));
  }
}
