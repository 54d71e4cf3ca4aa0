package org.triptych.runner.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepOrderTest {
  /** Steps are written as a name, or as a name with a colon and the steps that it comes after. */
  @ParameterizedTest
  @CsvSource({
    "a b c, a: b:a c:b",
    "a b: c, a: b: c:b",
    "a b c:a, a: b:a c:a",
    "a:b b, b: a:b",
    "a b:d c d, a: d:a b:d c:b"
  })
  void aStepWithoutAfterFollowsTheNearestAboveItThatDoesNotWaitForIt(
      String listed, String ordered) {
    List<CommandStep> steps =
        Stream.of(listed.split(" "))
            .map(
                step ->
                    new CommandStep(
                        step.substring(0, 1),
                        "true",
                        step.length() == 1
                            ? null
                            : step.substring(2).chars().mapToObj(Character::toString).toList(),
                        List.of(),
                        List.of(),
                        null,
                        List.of(),
                        List.of(),
                        false,
                        null))
            .toList();
    assertThat(StepOrder.of(steps))
        .map(step -> step.name() + ":" + String.join("", step.comesAfter()))
        .containsExactly(ordered.split(" "));
  }
}
