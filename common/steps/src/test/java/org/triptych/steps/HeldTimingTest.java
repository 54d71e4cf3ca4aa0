package org.triptych.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

/**
 * Timing on held nodes: going on from a journal, and the check that the nodes do not slow each
 * other.
 */
@EnabledForJreRange(max = JRE.JAVA_21, disabledReason = "Hadoop needs JDK 17 or 21")
class HeldTimingTest {
  @TempDir Path folder;

  @Test
  void aSecondAttemptTakesOnlyTheTimingsThatTheFirstDidNotFinish() throws Exception {
    Journal journal = new Journal(Optional.of(new Location(folder.toUri().toString())));
    List<String> ran = new ArrayList<>();
    Map<String, Stopwatch.Work> contenders = new LinkedHashMap<>();
    contenders.put("a", () -> ran.add("a"));
    contenders.put(
        "b",
        () -> {
          ran.add("b");
          if (ran.size() == 3) {
            throw new IOException("cut off");
          }
        });
    assertThatThrownBy(() -> new LongRace(journal).run(7, contenders, name -> 2))
        .hasMessage("cut off");

    LongRace.Result result =
        new LongRace(journal).run(7, contenders, name -> name.equals("a") ? 3 : 2);

    assertThat(ran).containsExactly("a", "b", "b", "b", "a", "a");
    assertThat(result.seconds().get("a_s").values()).hasSize(3);
    assertThat(result.seconds().get("b_s").values()).hasSize(2);
  }

  @Test
  void theHostsLoadIsItsShareOfTimeThatWasNotIdle() {
    assertThat(
            HostLoad.of("cpu  160 0 20 115 5 0 0 0 50 0")
                .since(HostLoad.of("cpu  100 0 0 100 0 0 0 0 0 0")))
        .isEqualTo(0.8);
  }

  @Test
  void nodesThatShareOneResourceAreFoundToSlowEachOther() throws Exception {
    HeldNodes nodes = new HeldNodes();
    new picocli.CommandLine(nodes).parseArgs("--nodes=2");
    Semaphore shared = new Semaphore(1, true);
    Stopwatch.Work kernel =
        () -> {
          shared.acquire();
          Thread.sleep(5);
          shared.release();
        };
    ModelCheck check = new ModelCheck(folder.resolve("check").toUri().toString(), 0.15);

    ModelCheck.Result result = check.lead(nodes, kernel, () -> check.join("node2", kernel));

    assertThat(result.table().records())
        .extracting(row -> row.get("node"))
        .containsExactly("master", "worker 1");
    assertThat(result.interference()).isPositive();
  }
}
